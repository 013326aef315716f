import { HOUR_MS, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { installation } from '@/lib/base/db/installation'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Account } from '@/lib/base/generated/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { digestOf } from '@/lib/base/secrets/digest'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { signLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { isTheCode } from './organizer-links'

const LASTS_MS = HOUR_MS

export function resetToken({ id, passwordVersion, resetKey }: Account): string {
  return signLink('reset', { token: resetKey }, [id, passwordVersion, nowMs() + LASTS_MS].join('-'))
}

/** Only for someone who has shown that she controls the server. */
export async function operatorResetToken(): Promise<string | null> {
  const operator = await db().account.findFirst({ where: { isOperator: true } })
  return operator && resetToken(operator)
}

export function accountToReset(token: string): Promise<AccountRecord | null> {
  return openLink(token, 'reset-password')
}

/** The operator's way back in with no mail: whoever can change the site's settings is its owner. Each code works once. */
export async function resetTokenFor(typed: string): Promise<string | null> {
  const { resetCode } = runtime().settings
  const token = isTheCode(typed, resetCode) && (await operatorResetToken())
  if (!token) return null
  const digest = digestOf(resetCode?.toLowerCase())
  const { count } = await db().installation.updateMany({
    where: { id: (await installation()).id, NOT: { spentResetCodes: { has: digest } } },
    data: { spentResetCodes: { push: digest } },
  })
  if (count === 0)
    throw new Refusal(
      'dead-link',
      'That code has been used. Change RESET_CODE to a new one at your host.',
      'code',
    )
  return token
}
