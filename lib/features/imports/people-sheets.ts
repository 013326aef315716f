import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { columnsOf, commonest, isMostly } from '@/lib/base/spreadsheets/columns'
import {
  bestDelimiter,
  type Grid,
  gridOf,
  type Sheet,
  type Source,
  tidyCell,
  widthOf,
  linesOf,
  withoutSeparatorHint,
} from '@/lib/base/spreadsheets/grid'
import { contactsInVcards, isVcard } from '@/lib/base/text/vcard'
import type { OpenSheet } from './corrections'
import { isPeopleHeading } from './people-columns'
import { findPeopleHeader } from './people-table'

export const MOST_LINES = 10 * LIMITS.playersInGroup
export const TOO_LONG = `That is too long. A group can have ${LIMITS.playersInGroup} players.`

const MOST_TYPED = 400 * LIMITS.playersInGroup

/** The columns that vCards are laid out in. */
export const CONTACT_COLUMNS = ['Name', 'E-mail', 'Phone', 'Address']

function contactRows(text: string): Grid {
  const rows: Grid = []
  for (const { name, email, phone, address } of contactsInVcards(text))
    if (rows.push([name, email ?? '', phone ?? '', address].map(tidyCell)) > MOST_LINES)
      throw new Refusal('over-limit', TOO_LONG)
  return rows
}

/** Rows of one length, with a column of names and a column of something else. */
function isRegular(rows: Grid): boolean {
  const body = rows.filter((cells) => cells.filter(Boolean).length > 1).slice(0, MOST_LINES)
  const columns = columnsOf([], body)
  const has = (...kinds: Parameters<typeof isMostly>[1][]): boolean =>
    columns.some((column) => isMostly(column, ...kinds))
  return (
    body.length > 1 &&
    commonest(body.map(({ length }) => length)).count === body.length &&
    columns.every(
      (column) => !isMostly(column, 'text') || column.values.every((value) => !/@|\d{4}/.test(value)),
    ) &&
    has('name') &&
    has('email', 'phone', 'address', 'timestamp', 'date', 'month', 'answer')
  )
}

/** Whatever holds the people, as rows that she can correct. A typed list has one cell to a line. */
export function peopleSheets(source: Source): { sheets: Sheet[]; unit: OpenSheet['unit'] } {
  if ('sheets' in source) return { sheets: source.sheets, unit: 'Row' }
  const text = withoutSeparatorHint(source.text)
  if (isVcard(text)) return { sheets: [{ name: '', rows: contactRows(text) }], unit: 'Contact' }

  const delimiter = bestDelimiter(text, isPeopleHeading)
  const rows = gridOf(text, delimiter)
  // People put a space after a comma, and spreadsheets do not.
  const isSaved = delimiter !== ',' || /,(?! )./.test(text)
  const isTable = widthOf(rows) > 1 && (findPeopleHeader(rows) >= 0 || (isSaved && isRegular(rows)))
  if (!isTable && text.length > MOST_TYPED) throw new Refusal('over-limit', TOO_LONG)
  return {
    sheets: [{ name: '', rows: isTable ? rows : linesOf(text).map((line) => [line]) }],
    unit: isTable ? 'Row' : 'Line',
  }
}
