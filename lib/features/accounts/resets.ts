import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Account } from '@/lib/base/generated/client'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { signLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'

const LASTS_MS = 3_600_000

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
