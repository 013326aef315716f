import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { type Grid, type Source, linesOf } from '@/lib/base/spreadsheets/grid'
import { sheetsOf } from './results'

const MOST_LINES = LIMITS.nightsInGroup
const LONGEST_LINE = 500

function isHeader(cells: string[]): boolean {
  const filled = cells.filter(Boolean)
  return (
    filled.length > 1 && filled.some((cell) => /^host\w*( names?)?$/i.test(cell)) && !/\d/.test(`${filled}`)
  )
}

/** The date comes first, and then each other cell after its heading. */
function linesOfTable(rows: Grid, header: number): string[] {
  const headings = rows[header] ?? []
  const isOfDate = (column: number): boolean =>
    /date|month|day|night|when|year|time|^$/i.test(headings[column] ?? '')
  return rows.map((cells, row) => {
    if (header < 0 || row < header) return cells.join('\t')
    if (`${cells}` === `${headings}`) return ''
    const others = cells.flatMap((cell, column) =>
      cell && !isOfDate(column) ? `${headings[column]}: ${cell}` : [],
    )
    return [cells.filter((_, column) => isOfDate(column)).join(' '), ...others].join('; ')
  })
}

/** Her list as tidy lines, whether it was typed or is a table. */
export function scheduleLines(source: Source): string[] {
  const rows = sheetsOf(source).flatMap((sheet) => sheet.rows)
  const header = rows.findIndex(isHeader)
  const lines = 'text' in source && header < 0 ? linesOf(source.text) : linesOfTable(rows, header)
  if (lines.filter((line) => line.trim()).length > MOST_LINES)
    throw new Refusal('over-limit', `That is over the limit of ${MOST_LINES.toLocaleString('en')} lines.`)
  return lines.map((line, index) => {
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
  })
}
