import Papa from 'papaparse'
import { tidyLine } from '@/lib/base/text/names'
import { checkGridSize } from './limits'

/** Rows of cells, as text with no space around it. Rows can differ in length. */
export type Grid = string[][]

export type Sheet = {
  name: string
  rows: Grid
  /** For typed lines that have been laid out in columns, and so have no header of their own. */
  headings?: string[]
  /** Its workbook counts days from 1904, as Excel for the Mac once did. */
  from1904?: boolean
  /** The addresses of cells that lie far outside any table, and are not in `rows`. */
  strays?: string[]
  /** The rows that the spreadsheet does not show. */
  hiddenRows?: number[]
}

export type Place = { row: number; column: number }

/** What a file holds, before anyone has said whether it is people or results. */
export type Source = { text: string } | { sheets: Sheet[] }

const DELIMITERS = [',', '\t', ';', '|']

/** A phone wraps what is copied from it in these. After an emoji, or in another script, they are part of the spelling. */
function withoutInvisibles(text: string): string {
  return text.replace(/(^|[\0-\u024F\p{P}])\p{Default_Ignorable_Code_Point}+/gu, '$1')
}

export function linesOf(text: string): string[] {
  return withoutInvisibles(text).split(/\r\n|[\r\n\u2028]/)
}

/** Takes off what keeps a cell as text in a spreadsheet: the apostrophe before a formula, or `="…"`. Its lines stay apart. */
export function tidyCell(cell: string): string {
  if (/^\w*$|^\w+([ -]\w+){1,2}$/.test(cell)) return cell
  return withoutInvisibles(cell)
    .split('\n')
    .map(tidyLine)
    .filter(Boolean)
    .join('\n')
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=['=+\-@\d])/, '')
}

function countOf(character: string, text: string): number {
  let count = 0
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++
  return count
}

/** A spreadsheet saves every row that was ever formatted, though there is nothing in it. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length
  while (end > 0 && `${delimiter}\n `.includes(text.charAt(end - 1))) end--
  const lineEnd = text.indexOf('\n', end)
  return lineEnd < 0 ? text : text.slice(0, lineEnd)
}

export function gridOf(text: string, delimiter: string): Grid {
  const lines = withoutEmptyEnd(text.replace(/\r\n?/g, '\n'), delimiter)
  checkGridSize('rows', countOf('\n', lines) + 1)
  checkGridSize('cells', Math.max(countOf(delimiter, lines), countOf('"', lines) / 2))
  const tightened = lines.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"')
  const rows = Papa.parse<string[]>(tightened, { delimiter, newline: '\n' }).data
  checkGridSize('columns', widthOf(rows))
  return rows.map((row) => row.map(tidyCell))
}

export function widthOf(rows: Grid): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0)
}

/** The separator that gives the row with the most headings, and failing that, the most rows of one length. */
export function bestDelimiter(text: string, isHeading: (cell: string) => boolean): string {
  // Too few characters for more columns than the limit, whichever separator is tried.
  const start = text.slice(0, 3999)
  const merits = DELIMITERS.map((delimiter) => {
    const rows = gridOf(start, delimiter).filter(({ length }) => length > 1)
    const rowsOfLength = new Map<number, number>()
    for (const { length } of rows) rowsOfLength.set(length, (rowsOfLength.get(length) ?? 0) + 1)
    const headings = Math.max(1, ...rows.map((row) => row.filter(isHeading).length))
    return 1e6 * headings + 1e3 * Math.max(0, ...rowsOfLength.values()) + Math.min(999, widthOf(rows))
  })
  return DELIMITERS[merits.indexOf(Math.max(...merits))] ?? ','
}

/** Excel may name the separator in a first line of its own. */
export function withoutSeparatorHint(text: string): string {
  return text.replace(/^"?sep=."?(?=\r?\n)/i, '')
}

/** "A", "B", … "AA". */
export function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  )
}
