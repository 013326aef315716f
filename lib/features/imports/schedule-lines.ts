import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { shareWhere, wordsIn } from '@/lib/base/spreadsheets/columns'
import { isOnlyDate, isOnlyMonth, looksLikeDate } from '@/lib/base/spreadsheets/dates'
import { type Grid, linesOf, type Sheet, type Source } from '@/lib/base/spreadsheets/grid'
import { nameClue } from './name-columns'
import { sheetsOf } from './results'
import { isDated } from './results-headers'

const MOST_LINES = LIMITS.nightsInGroup
const LONGEST_LINE = 500
const ROWS_UNDER_DATES = 10
const OVER_HOSTESSES = /^host\w*( names?)?$/i

function isHeader(cells: string[]): boolean {
  const filled = cells.filter(Boolean)
  const hasNames = filled.some((cell) => nameClue(wordsIn(cell)) > 1)
  const isOfHosting = (cell: string): boolean => (hasNames ? /\bhost/i : OVER_HOSTESSES).test(cell)
  return filled.length > 1 && filled.some(isOfHosting) && !/\d/.test(`${filled}`)
}

/** The date comes first, and then each other cell after its heading. */
function linesOfTable(rows: Grid, header: number): string[] {
  const headings = rows[header] ?? []
  const body = rows.slice(header + 1)
  const dates = headings.map((heading, column) => {
    if (/host/i.test(heading)) return shareWhere(body, (cells) => isDated(cells[column] ?? '')) > 0.5
    return /date|month|day|night|when|year|time|^$/i.test(heading) && !/birth|stamp/i.test(heading)
  })
  const isOfDate = (column: number): boolean => dates[column] ?? true
  // Where the column about hosting holds months, the hostess is under "Name".
  const hasHostess = headings.some((heading, column) => OVER_HOSTESSES.test(heading) && !dates[column])
  const labelOf = (heading = ''): string =>
    !hasHostess && nameClue(wordsIn(heading)) > 0 ? 'Hostess' : heading
  return rows.map((cells, row) => {
    if (header < 0 || row < header) return cells.join('\t')
    if (`${cells}` === `${headings}`) return ''
    const others = cells.flatMap((cell, column) =>
      cell && !isOfDate(column) ? `${labelOf(headings[column])}: ${cell}` : [],
    )
    const when = cells.filter((_, column) => isOfDate(column))
    // Beside a whole date, a column of months adds nothing.
    const needed = when.some(looksLikeDate) ? when.filter((cell) => !isOnlyMonth(cell)) : when
    return [needed.join(' '), ...others].join('; ')
  })
}

/** Dates that run across a row, with the hostesses under them, are turned into a line each. */
function withDatesDown(rows: Grid): Grid {
  const isOnlyWhen = (cell: string): boolean => isOnlyDate(cell) || isOnlyMonth(cell)
  const across = rows.findIndex((cells) => cells.filter(Boolean).length > 2)
  const below = rows.slice(across, across + ROWS_UNDER_DATES)
  if (across < 0 || !below[0]?.slice(1).every(isOnlyWhen) || below[1]?.some(isOnlyDate)) return rows
  return [
    ...rows.slice(0, across),
    ...below[0].map((_, column) => below.map((cells) => cells[column] ?? '')),
    ...rows.slice(across + ROWS_UNDER_DATES),
  ]
}

/** A year is often printed in two halves, side by side, under the same headings. */
function withHalvesStacked(rows: Grid): Grid {
  const header = rows.findIndex(isHeader)
  const headings = rows[header] ?? []
  const second = headings[0] ? headings.indexOf(headings[0], 1) : -1
  if (second < 0 || headings[second + 1] !== headings[1]) return rows
  return [
    ...rows.map((cells, row) => (row < header ? cells : cells.slice(0, second))),
    ...rows.slice(header + 1).map((cells) => cells.slice(second)),
  ]
}

function tidied(line: string, index: number): string {
  if (line.trim().length > LONGEST_LINE)
    throw new Refusal(
      'over-limit',
      `Line ${index + 1} is over the limit of ${LONGEST_LINE} characters. Put each night on its own line.`,
    )
  return line
    .trim()
    .normalize('NFC')
    .replace(/"|[,;]+$/g, '')
    .replace(/[^\S\t]+/g, ' ')
    .trim()
}

/** Of a workbook, those with a heading about hosting. With none, all but the birthdays. */
function sheetsOfHosting(sheets: Sheet[]): Sheet[] {
  const headed = sheets.filter(({ rows }) => rows.some(isHeader))
  if (headed.length > 0) return headed
  return sheets.filter(({ name, rows }) => sheets.length === 1 || !/birth/i.test(`${name} ${rows[0]}`))
}

/** Her list as tidy lines, whether it was typed or is a table, and the names of the sheets that are not part of it. */
export function scheduleLines(source: Source): { lines: string[]; otherSheets: string[] } {
  const sheets = sheetsOf(source)
  const used = sheetsOfHosting(sheets)
  const saved = used.flatMap((sheet) => sheet.rows)
  const rows = withHalvesStacked(withDatesDown(saved))
  const header = rows.findIndex(isHeader)
  const lines =
    'text' in source && header < 0 && rows === saved ? linesOf(source.text) : linesOfTable(rows, header)
  if (lines.filter((line) => line.trim()).length > MOST_LINES)
    throw new Refusal('over-limit', `That is over the limit of ${MOST_LINES.toLocaleString('en')} lines.`)
  const others = sheets.filter((sheet) => !used.includes(sheet) && sheet.rows.length > 0)
  return { lines: lines.map(tidied), otherSheets: others.map(({ name }) => name) }
}
