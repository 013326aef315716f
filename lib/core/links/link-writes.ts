// What is written through a link is noted with what it replaced, so that a wrong name can be taken back.
import type { Transaction } from '@/lib/base/db/client'
import type { LinkWrite } from '@/lib/base/generated/client'
import type { MessageWay } from './kinds'

/** What a write is to. `features/joining/taking-back.ts` has a way to take back each. */
export type Thing =
  | 'player'
  | 'night'
  | 'status'
  | 'rules'
  | 'tables'
  | 'scorekeeper'
  | 'seat'
  | 'card'
  | 'payment'
  | 'hand-over'
  | 'request'
  | 'swap'
  | 'absence'
  | 'announcement'
  | 'dish'
  | 'paid'
  | 'way'

type Writer = { groupId: string; linkId: string | null }

/** `was` has the value that each field had. A link that writes twice running keeps the first. */
export async function noteWrite(
  tx: Transaction,
  { groupId, linkId }: Writer,
  thing: Thing,
  rowId: string,
  was: Record<string, unknown> = { added: null },
): Promise<void> {
  const fields = Object.keys(was)
  if (fields.length === 0) return
  if (linkId === null)
    await tx.linkWrite.deleteMany({ where: { groupId, thing, rowId, field: { in: fields } } })
  else
    await tx.$executeRaw`
      INSERT INTO "LinkWrite" ("groupId", thing, "rowId", field, depth, "linkId", was)
      SELECT ${groupId}, ${thing}, ${rowId}, key, coalesce(last.depth, 0) + 1, ${linkId}, nullif(value, 'null')
      FROM jsonb_each(${JSON.stringify(was)}::text::jsonb) LEFT JOIN LATERAL (
        SELECT depth, "linkId" FROM "LinkWrite"
        WHERE "groupId" = ${groupId} AND thing = ${thing} AND "rowId" = ${rowId} AND field = key
        ORDER BY depth DESC LIMIT 1) last ON true
      WHERE last."linkId" IS DISTINCT FROM ${linkId}
      ON CONFLICT DO NOTHING`
}

/** Her messages may now have reached whoever has this phone, whatever is saved later. */
export async function noteWay(tx: Transaction, writer: Writer, way: MessageWay): Promise<void> {
  if (writer.linkId !== null) await noteWrite(tx, writer, 'way', writer.linkId, { [way]: null })
}

/** Of `after`'s fields, those that differ, with the values that they had. */
export function changedFrom<T extends object>(before: T, after: Partial<T>): Partial<T> {
  const fields = Object.keys(after) as (keyof T)[]
  const changed = fields.filter(
    (field) => after[field] !== undefined && JSON.stringify(after[field]) !== JSON.stringify(before[field]),
  )
  return Object.fromEntries(changed.map((field) => [field, before[field]])) as Partial<T>
}

export async function wroteLast(
  client: Transaction,
  { groupId, linkId }: Writer,
  thing: Thing,
  rowId: string,
  field: string,
): Promise<boolean> {
  const last = await client.linkWrite.findFirst({
    where: { groupId, thing, rowId, field },
    orderBy: { depth: 'desc' },
  })
  return last?.linkId === linkId
}

/**
 * Forgets these links' writes, and answers with each thing that still stands as one of them left it, and what it was.
 * Where someone else has written since, hers stays, and is noted as having replaced what was there before them.
 */
export async function takeOutWrites(
  tx: Transaction,
  groupId: string,
  linkIds: string[],
): Promise<LinkWrite[]> {
  const theirs = { groupId, linkId: { in: linkIds } }
  const rowIds = (await tx.linkWrite.findMany({ where: theirs })).map(({ rowId }) => rowId)
  const writes = await tx.linkWrite.findMany({
    where: { groupId, rowId: { in: rowIds } },
    orderBy: [{ rowId: 'asc' }, { field: 'asc' }, { depth: 'asc' }],
  })
  const standing = new Map<string, LinkWrite>()
  for (const write of writes) {
    const { thing, rowId, field, depth } = write
    const key = [thing, rowId, field].join(' ')
    const first = standing.get(key)
    if (linkIds.includes(write.linkId)) standing.set(key, first ?? write)
    else if (first) {
      await tx.$executeRaw`UPDATE "LinkWrite" SET was = nullif(${JSON.stringify(first.was)}::text::jsonb, 'null')
        WHERE ("groupId", thing, "rowId", field, depth) = (${groupId}, ${thing}, ${rowId}, ${field}, ${depth}::int)`
      standing.delete(key)
    }
  }
  await tx.linkWrite.deleteMany({ where: theirs })
  return [...standing.values()]
}
