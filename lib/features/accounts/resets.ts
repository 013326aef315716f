import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { signed, verified } from '@/lib/base/secrets/tokens'
import { type AccountRecord, findAccount } from '@/lib/core/access/accounts'
import { type AccountGrant, NO_GRANTS } from '@/lib/core/access/grants'

const PURPOSE = 'reset-password'
const LASTS_MS = 3_600_000

/** It names the password that it replaces, and so works once. */
export function resetToken({ id, passwordVersion }: AccountGrant): string {
  return signed(PURPOSE, [id, passwordVersion, nowMs() + LASTS_MS].join('-'))
}

/** Only for someone who has shown that she controls the server. */
export async function operatorResetToken(): Promise<string | null> {
  const operator = await db().account.findFirst({ where: { isOperator: true } })
  return operator && resetToken(operator)
}

export async function accountToReset(token: string): Promise<AccountRecord | null> {
  const [id, version, expiresAt] = verified(PURPOSE, token)?.split('-') ?? []
  if (!id || Number(expiresAt) < nowMs()) return null
  return findAccount({ ...NO_GRANTS, account: { id, passwordVersion: Number(version) } })
}
