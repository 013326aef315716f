import { now } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { runtime } from '@/lib/base/runtime/runtime'
import { hashPassword } from '@/lib/base/secrets/passwords'
import { newToken } from '@/lib/base/secrets/tokens'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { revokeLinks } from '@/lib/core/links/end-link'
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

/** Those that nobody else organizes. */
export async function groupsWithNoOtherOrganizer(
  { id: accountId }: AccountRecord,
  client: Transaction = db(),
): Promise<Person[]> {
  const groups = await client.group.findMany({
    where: { organizers: { some: { accountId }, every: { accountId } } },
    select: PERSON_FIELDS,
  })
  return groups.sort(byName)
}

/** `withGroups` are the ids that she was shown and agreed to lose. */
export function deleteAccount(account: AccountRecord, withGroups: string[]): Promise<void> {
  const { id: accountId, name } = account
  return db().$transaction(async (tx) => {
    // Two organizers who leave at once must not each leave the group to the other.
    const groups = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Group" WHERE id IN (SELECT "groupId" FROM "Organizer" WHERE "accountId" = ${accountId}) ORDER BY id FOR UPDATE`
    if (
      (await tx.account.count({ where: { id: accountId, isOperator: true } })) &&
      (await tx.account.count()) > 1
    )
      throw new Refusal(
        'needs-successor',
        'You run this site, and others use it. Hand it over first, under Running the site.',
      )
    const left = (await groupsWithNoOtherOrganizer(account, tx)).find(({ id }) => !withGroups.includes(id))
    if (left)
      throw new Refusal(
        'needs-successor',
        `Nobody else organizes ${left.name}. Tick it to delete it too, or invite another organizer first.`,
      )

    await tx.group.deleteMany({ where: { organizers: { some: { accountId }, every: { accountId } } } })
    // She could see every open invitation, and one of them would let her back in.
    for (const { id: groupId } of groups) {
      await revokeLinks(tx, { groupId, kind: 'organizer' })
      await announceAccessChange(tx, groupId)
    }
    for (const { groupId } of await tx.organizer.findMany({ where: { accountId } }))
      await recordHistory(tx, { groupId, actor: name }, { subject: 'Organizers', after: `${name} left` })
    await tx.organizer.deleteMany({ where: { accountId } })
    await tx.notice.deleteMany({ where: { groupId: null, key: { contains: accountId } } })
    await tx.account.deleteMany({ where: { id: accountId } })
  })
}
