import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Ask } from '@/lib/base/forms/question'
import type { Operator } from '@/lib/core/access/access'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { confirmAccount } from '@/lib/features/accounts/confirming'

const GONE = 'That is no longer on this site.'

export function setGroupSuspended(
  _operator: Operator,
  groupId: string,
  suspended: boolean,
  ask?: Ask,
): Promise<void> {
  return db().$transaction(async (tx) => {
    const [group] = await tx.group.updateManyAndReturn({ where: { id: groupId }, data: { suspended } })
    if (!group) throw new Refusal('gone', GONE)
    if (suspended)
      ask?.({
        title: `Suspend ${group.name}?`,
        consequences: ['Its pages and links stop working, and nothing is sent. Nothing is deleted.'],
        yes: 'Yes, suspend it',
      })

    await announceAccessChange(tx, groupId)
    await recordHistory(
      tx,
      { groupId, actor: 'Whoever runs the site' },
      { subject: 'Group', after: suspended ? 'suspended' : 'no longer suspended' },
    )
  })
}

export async function setAccountSuspended(
  _operator: Operator,
  id: string,
  suspended: boolean,
  ask?: Ask,
): Promise<void> {
  const where = { id, isOperator: false }
  const account = await db().account.findFirst({ where })
  if (!account) throw new Refusal('gone', GONE)
  if (suspended)
    ask?.({
      title: `Suspend ${account.name}?`,
      consequences: ['She is signed out, and groups that only she organizes send no mail or texts.'],
      yes: 'Yes, suspend her',
    })
  await db().$transaction(async (tx) => {
    await tx.account.updateMany({ where, data: { suspended } })
    for (const { groupId } of await tx.organizer.findMany({ where: { accountId: id } }))
      await announceAccessChange(tx, groupId)
  })
}

export async function markTrusted(_operator: Operator, id: string, ask: Ask): Promise<void> {
  const account = await db().account.findUnique({ where: { id } })
  if (!account) throw new Refusal('gone', GONE)
  ask({
    title: `Do you know ${account.name}?`,
    consequences: ['She will be able to send mail and texts without confirming her e-mail.'],
    yes: 'Yes, I know her',
  })
  await confirmAccount(id)
}

export function handOverSite(operator: Operator, id: string, ask?: Ask): Promise<void> {
  return db().$transaction(async (tx) => {
    const gaveUp = await tx.account.updateMany({
      where: { id: operator.id, isOperator: true },
      data: { isOperator: false },
    })
    if (gaveUp.count === 0) throw new Refusal('not-hers', 'You no longer run this site.')
    const [successor] = await tx.account.updateManyAndReturn({
      where: { id, confirmed: true, suspended: false },
      data: { isOperator: true },
    })
    if (!successor)
      throw new Refusal('not-confirmed', 'Choose an account that is confirmed, and not suspended.')
    ask?.({
      title: `Hand the site over to ${successor.name}?`,
      consequences: ['She will run this site, and you no longer will.'],
      yes: 'Yes, hand it over',
    })
  })
}

/** Tables come from the catalog, so that none is forgotten, and one at a time, so that other work gets its turn. */
export async function measureGroups(): Promise<void> {
  const tables = await db().$queryRaw<{ name: string }[]>`
    SELECT quote_ident(table_name) AS name FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_name = 'groupId'`
  const bytes = new Map<string, number>()
  for (const { name } of tables)
    for (const { groupId, size } of await db().$queryRawUnsafe<{ groupId: string; size: number }[]>(
      `SELECT "groupId", sum(pg_column_size(t.*))::float8 AS size FROM ${name} t WHERE "groupId" IS NOT NULL GROUP BY 1`,
    ))
      bytes.set(groupId, (bytes.get(groupId) ?? 0) + size)

  // A group that is being changed is left for next time.
  const sizes = JSON.stringify([...bytes].map(([id, size]) => ({ id, kb: Math.ceil(size / 1024) })))
  await db().$executeRaw`
    UPDATE "Group" SET "storedKb" = changed.kb FROM (
      SELECT id, kb FROM "Group" JOIN json_to_recordset(${sizes}::text::json) AS measured(id text, kb int) USING (id)
      WHERE "storedKb" <> kb FOR NO KEY UPDATE OF "Group" SKIP LOCKED
    ) changed WHERE "Group".id = changed.id`
}
