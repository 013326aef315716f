import { rowsAtOnce } from '@/lib/base/db/batches'
import { type Batch, readAtOneMoment, type Selection } from '@/lib/base/db/one-moment'
import { runtime } from '@/lib/base/runtime/runtime'
import { batchesOf, endTurn, mapInTurns } from '@/lib/base/runtime/turns'
import type { Access } from '@/lib/core/access/access'
import {
  type Archive,
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  ARCHIVED,
  type ArchiveRow,
  type ArchiveTables,
} from './archive-format'

/** The first two are restored in order, and photos are too large to sort by what they hold. */
const ORDER: Record<string, string> = { PlayEvent: 'sequence', HistoryEntry: 'id', Photo: 'id' }

const ROWS_AT_ONCE = 1000

function selectionOf(groupId: string, [table, leftOut]: [string, string[]]): Selection {
  return {
    table,
    json: `(to_jsonb(t) - '{${[...leftOut, 'groupId']}}'::text[])::text`,
    where: `"${table === 'Group' ? 'id' : 'groupId'}" = $1`,
    values: [groupId],
    order: ORDER[table],
  }
}

async function parsed(batches: AsyncIterable<Batch>): Promise<ArchiveTables> {
  const tables: ArchiveTables = Object.fromEntries(Object.keys(ARCHIVED).map((table) => [table, []]))
  for await (const [table, rows] of batches) {
    tables[table]?.push(...rows.map((row): ArchiveRow => JSON.parse(row)))
    await endTurn()
  }
  return tables
}

/** Only so that the same group gives the same archive. The database would keep everyone waiting while it sorted. */
async function sorted(rows: ArchiveRow[]): Promise<ArchiveRow[]> {
  const keyed = await mapInTurns(rows, (row) => ({ row, key: JSON.stringify(row) }))
  return keyed.sort((one, other) => (one.key < other.key ? -1 : 1)).map(({ row }) => row)
}

export async function makeArchive({ groupId }: Access<'manage-group'>): Promise<Archive> {
  const choose = async (): Promise<Selection[]> =>
    Object.entries(ARCHIVED).map((each) => selectionOf(groupId, each))
  const tables = await readAtOneMoment(runtime().connection, choose, parsed)
  for (const [table, rows] of Object.entries(tables)) if (!ORDER[table]) tables[table] = await sorted(rows)
  return { format: ARCHIVE_FORMAT, version: ARCHIVE_VERSION, tables }
}

/** The same text as `JSON.stringify`, made a piece at a time. */
export async function toArchiveFile({ tables, ...header }: Archive): Promise<Blob> {
  const parts: (Blob | string)[] = [`${JSON.stringify(header).slice(0, -1)},"tables":{`]
  for (const [index, [table, rows]] of Object.entries(tables).entries()) {
    const batches = await mapInTurns(
      batchesOf(rows, rowsAtOnce(table, ROWS_AT_ONCE)),
      (batch) => new Blob([batch[0] === rows[0] ? '' : ',', JSON.stringify(batch).slice(1, -1)]),
    )
    parts.push(`${index > 0 ? ',' : ''}"${table}":[`, ...batches, ']')
  }
  return new Blob([...parts, '}}'])
}
