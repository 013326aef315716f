import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { runtime } from '@/lib/base/runtime/runtime'
import { hashPassword } from '@/lib/base/secrets/passwords'
import { newToken } from '@/lib/base/secrets/tokens'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { postConfirmation } from './confirming'
import { accountFormValues } from './form-values'
import { awaitsSetUpCode, spendOrganizerLink, takeUpOrganizerLink } from './organizer-links'
import type { NewAccount } from './schema'

const EMAIL_TAKEN = 'There is already an account with this e-mail.'

/** Answers with the group that the invitation was for, if any. */
export async function createAccount(
  { name, email, password, invitation }: NewAccount,
  submission: string | null,
): Promise<string | null> {
  const { openSignup } = runtime().settings
  if (invitation === null && (!openSignup || (await awaitsSetUpCode())))
    throw new Refusal('not-invited', 'Accounts here are by invitation.')
  const passwordHash = await hashPassword(password)

  return oncePerSubmission(submission, async (tx) => {
    // The link comes first, so that a made-up one cannot be used to learn who has an account.
    const groupId = invitation === null ? null : await spendOrganizerLink(tx, invitation)
    const [account] = await tx.account.createManyAndReturn({
      // Where anyone may sign up, anyone may also invite, so an invitation vouches for nobody.
      data: { name, email, passwordHash, confirmed: !openSignup, createdAt: now() },
      skipDuplicates: true,
    })
    if (!account) throw new Refusal('taken', `${EMAIL_TAKEN} Sign in instead.`, 'email')
    if (invitation !== null) await takeUpOrganizerLink(tx, groupId, account)
    if (!account.confirmed) await postConfirmation(tx, account.id)
    return groupId
  })
}

export async function updateAccount(
  { id }: AccountRecord,
  details: Pick<AccountRecord, 'name' | 'email'>,
): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Account" WHERE id = ${id} FOR NO KEY UPDATE`
    const account = await tx.account.findUniqueOrThrow({ where: { id } })
    mergeWithStored(accountFormValues(account))
    if (await tx.account.count({ where: { email: details.email, id: { not: id } } }))
      throw new Refusal('taken', EMAIL_TAKEN, 'email')
    // A reset link that went to the old address ends with it.
    const resetKey = details.email === account.email ? undefined : newToken()
    await tx.account.update({ where: { id }, data: { ...details, resetKey } })
  })
}

/** Signs the account out on every device. False when there is no such account. */
export async function setPassword(email: string, password: string): Promise<boolean> {
  const [account] = await db().account.updateManyAndReturn({
    where: { email: email.trim().toLowerCase() },
    data: { passwordHash: await hashPassword(password), passwordVersion: { increment: 1 } },
  })
  for (const { groupId } of await db().organizer.findMany({ where: { accountId: account?.id ?? '' } }))
    await announceAccessChange(db(), groupId)
  return account !== undefined
}
