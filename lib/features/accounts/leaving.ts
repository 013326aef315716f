import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { revokeLinks } from '@/lib/core/links/end-link'

/** Those that nobody else organizes. */
export async function groupsOnlyHers(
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
    const left = (await groupsOnlyHers(account, tx)).find(({ id }) => !withGroups.includes(id))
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
