import { db } from '@/lib/base/db/client'
import { installation } from '@/lib/base/db/installation'
import { Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { digestOf } from '@/lib/base/secrets/digest'
import { isTheCode } from './organizer-links'
import { operatorResetToken } from './resets'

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
