import { insertRows } from '@/lib/base/db/batches'
import type { Transaction } from '@/lib/base/db/client'

export type StoredRow = Record<string, unknown>

type Table = 'Player' | 'Seat' | 'Host' | 'Answer'

/** Deletes the group's rows that have these values, and answers with them as they were. */
export async function setAside(
  tx: Transaction,
  table: Table,
  groupId: string,
  values: object[],
): Promise<StoredRow[]> {
  const rows = await tx.$queryRawUnsafe<{ json: string }[]>(
    `DELETE FROM "${table}" t WHERE "groupId" = $1
     AND to_jsonb(t) @> ANY(ARRAY(SELECT jsonb_array_elements($2::text::jsonb))) RETURNING to_jsonb(t)::text AS json`,
    groupId,
    JSON.stringify(values),
  )
  return rows.map(({ json }) => JSON.parse(json))
}

/** Only the columns that a row had, so that any added since take their defaults. One that is there again stays as it is. */
export async function putBack(tx: Transaction, table: Table, rows: StoredRow[]): Promise<void> {
  await insertRows(tx, table, rows, { skipDuplicates: true })
}
