import { Refusal } from '@/lib/base/errors/refusal'
import { JsonTooLarge, parseByRows } from '@/lib/base/text/json-rows'
import {
  type Archive,
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  ARCHIVED,
  type ArchiveRow,
  type ArchiveTables,
} from './archive-format'
import { CHECKED_TABLES, hasRightCount, rowSchemaOf } from './archive-schema'
import { upToDate } from './archive-upgrade'

/** The archive, its tables, a table's rows, a row's columns, and what is stored in them. */
const WIDTHS = [100, 200, 1_000_000, 200, 2000, 500, 500, 500]

const NEWER = 'That archive is from a newer Head Table. This site needs updating first.'

function damagedAt(...path: PropertyKey[]): Refusal {
  return new Refusal('damaged', `That archive is damaged or over a limit, at ${path.join(' ')}.`)
}

/** Photos are most of a large archive, so each stays in the file until it is stored. */
function withoutItsPhoto(row: unknown, source: () => Blob): unknown {
  return Object.hasOwn(row as object, 'jpeg') ? { ...(row as object), jpeg: source() } : row
}

export async function withItsPhoto(row: ArchiveRow): Promise<ArchiveRow> {
  return row.jpeg instanceof Blob ? { ...row, jpeg: JSON.parse(await row.jpeg.text()).jpeg } : row
}

async function parsed(file: Blob): Promise<Partial<Archive> | null> {
  try {
    return (await parseByRows(
      file,
      { widths: WIDTHS, rowDepth: 3 },
      withoutItsPhoto,
    )) as Partial<Archive> | null
  } catch (error) {
    if (error instanceof SyntaxError) return null
    throw error instanceof JsonTooLarge
      ? new Refusal(
          'unreadable',
          'That isn’t a Head Table archive, or it has more rows or nesting than one can.',
        )
      : error
  }
}

/** Row by row, so that it stops at the first that is wrong. */
function checkedRows(table: string, rows: unknown): ArchiveRow[] {
  if (!Array.isArray(rows)) throw damagedAt(table)
  const schema = rowSchemaOf(table)
  for (const [index, row] of rows.entries()) {
    const { data, error } = schema.safeParse(row)
    if (error) throw damagedAt(table, index, ...(error.issues[0]?.path ?? []))
    rows[index] = data
  }
  if (!hasRightCount(table, rows)) throw damagedAt(table)
  return rows
}

/** The tables of an archive of this or any earlier version, checked and brought up to date. */
export async function tablesIn(file: Blob | string): Promise<ArchiveTables> {
  const archive = await parsed(typeof file === 'string' ? new Blob([file]) : file)
  if (archive?.format !== ARCHIVE_FORMAT)
    throw new Refusal('unreadable', 'That isn’t a Head Table archive, or it was cut short.')
  const { version = 0, tables } = archive
  if (!Number.isInteger(version) || version < 1) throw damagedAt('its version')
  if (version > ARCHIVE_VERSION) throw new Refusal('newer-release', NEWER)
  if (typeof tables !== 'object' || tables === null || Array.isArray(tables)) throw damagedAt('its tables')
  if (Object.keys(tables).some((table) => !Object.hasOwn(ARCHIVED, table)))
    throw new Refusal('newer-release', NEWER)
  const names = [...new Set([...CHECKED_TABLES, ...Object.keys(tables)])]
  return upToDate(
    Object.fromEntries(names.map((table) => [table, checkedRows(table, tables[table])])),
    version,
  )
}
