import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { matchesHash } from '@/lib/base/secrets/passwords'
import type { AccountGrant, Grants } from './grants'

export type AccountRecord = {
  id: string
  name: string
  email: string
  isOperator: boolean
  confirmed: boolean
}

const ACCOUNT_SUSPENDED = 'This account has been suspended. Ask whoever runs this site.'

/** Only a claim that is still good matches this. */
export function accountWith(grant: AccountGrant): AccountGrant & { suspended: false } {
  return { ...grant, suspended: false }
}

export async function findAccount({ account }: Grants): Promise<AccountRecord | null> {
  return (
    account &&
    db().account.findFirst({
      where: accountWith(account),
      select: { id: true, name: true, email: true, isOperator: true, confirmed: true },
    })
  )
}

export async function checkPassword(email: string, password: string): Promise<AccountGrant | null> {
  const account = await db().account.findUnique({ where: { email: email.toLowerCase() } })
  const matches = await matchesHash(password, account?.passwordHash)
  if (!account || !matches) return null
  if (account.suspended) throw new Refusal('suspended', ACCOUNT_SUSPENDED)
  return { id: account.id, passwordVersion: account.passwordVersion }
}

export async function siteHasAccounts(): Promise<boolean> {
  return (await db().account.findFirst({ select: { id: true } })) !== null
}

export async function siteHasOperator(): Promise<boolean> {
  return (await db().account.count({ where: { isOperator: true } })) > 0
}
