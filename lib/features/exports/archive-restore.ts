import { rowsAtOnce, WHOLE_GROUP_TIMEOUT } from '@/lib/base/db/batches'
import { db, type Transaction } from '@/lib/base/db/client'
import { reasonFor } from '@/lib/base/errors/fatal'
import { Refusal } from '@/lib/base/errors/refusal'
import { batchesOf } from '@/lib/base/runtime/turns'
import { newToken } from '@/lib/base/secrets/tokens'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { onRoster } from '@/lib/core/roster/queries'
import { ARCHIVED, type ArchiveRow, type ArchiveTables } from './archive-format'
import { tablesIn, withItsPhoto } from './archive-read'

/** These two keep the ids that the phones made, which are unique only within their night. */
const KEEPS_IDS = ['PlayEvent', 'CardOperation']

const ROWS_AT_ONCE = 1000

/** Ids begin with the time, and some lists are shown in their order, so the new ones keep both. */
function newIdsFor(tables: ArchiveTables): Map<unknown, string> {
  const salt = newToken().slice(0, 10).toUpperCase()
  const ids = Object.entries(tables).flatMap(([table, rows]) =>
    KEEPS_IDS.includes(table) ? [] : rows.flatMap(({ id }) => (typeof id === 'string' ? id : [])),
  )
  return new Map(
    ids
      .sort()
      .map((id, index) => [
        id,
        id.replace(/\W/g, '').slice(0, 10) + salt + index.toString(36).toUpperCase().padStart(6, '0'),
      ]),
  )
}

async function restoreTable(
  tx: Transaction,
  table: string,
  rows: ArchiveRow[],
  groupId: string,
  newIds: Map<unknown, string>,
): Promise<void> {
  const fresh = (row: ArchiveRow): ArchiveRow => ({
    ...Object.fromEntries(Object.entries(row).filter(([column]) => !ARCHIVED[table]?.includes(column))),
    // Whatever the file says, every row is in the new group.
    ...(table !== 'Group' && { groupId }),
  })
  const known = await tx.$queryRaw<
    { name: string }[]
  >`SELECT attname::text AS name FROM pg_attribute WHERE attrelid = ${`"${table}"`}::regclass AND attnum > 0 AND NOT attisdropped`
  // Only the columns that the archive has, so that any added since take their defaults.
  const first = fresh(rows[0] ?? {})
  const columns = known.flatMap(({ name }) => (name in first ? `"${name}"` : [])).join()
  for (const batch of batchesOf(rows, rowsAtOnce(table, ROWS_AT_ONCE))) {
    const whole = await Promise.all(batch.map(withItsPhoto))
    const json = JSON.stringify(whole.map(fresh), (_key, value) => newIds.get(value) ?? value)
    await tx.$executeRawUnsafe(
      `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb)`,
      json,
    )
  }
}

/** Answers with the new group's id. */
export async function restoreArchive(account: AccountRecord, file: Blob | string): Promise<string> {
  const tables = await tablesIn(file)
  const newIds = newIdsFor(tables)
  const groupId = newIds.get(tables.Group?.[0]?.id) ?? ''
  return db().$transaction(async (tx) => {
    try {
      for (const table of Object.keys(ARCHIVED))
        await restoreTable(tx, table, tables[table] ?? [], groupId, newIds)
      await tx.$executeRaw`SET CONSTRAINTS ALL IMMEDIATE`
    } catch (error) {
      // Postgres's classes 22 and 23 are bad values and broken constraints.
      throw /Code: `2[23]/.test(reasonFor(error))
        ? new Refusal('damaged', 'That archive is damaged: its parts don’t fit together.')
        : error
    }
    const herself = await tx.player.findFirst({ where: { ...onRoster(groupId), email: account.email } })
    await tx.organizer.create({ data: { groupId, accountId: account.id, playerId: herself?.id } })
    return groupId
  }, WHOLE_GROUP_TIMEOUT)
}
