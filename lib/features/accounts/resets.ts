import { nowMs } from '@/lib/base/clock'
import { signed, verified } from '@/lib/base/secrets/tokens'
import { type AccountRecord, findAccount } from '@/lib/core/access/accounts'
import { type AccountGrant, NO_GRANTS } from '@/lib/core/access/grants'

const PURPOSE = 'reset-password'
const LASTS_MS = 3_600_000

/** It names the password that it replaces, and so works once. */
export function resetToken({ id, passwordVersion }: AccountGrant): string {
  return signed(PURPOSE, [id, passwordVersion, nowMs() + LASTS_MS].join('-'))
}

export async function accountToReset(token: string): Promise<AccountRecord | null> {
  const [id, version, expiresAt] = verified(PURPOSE, token)?.split('-') ?? []
  if (!id || Number(expiresAt) < nowMs()) return null
  return findAccount({ ...NO_GRANTS, account: { id, passwordVersion: Number(version) } })
}
