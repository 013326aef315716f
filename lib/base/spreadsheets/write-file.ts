import Papa from 'papaparse'

/** A calendar date is told apart from text, so that a workbook can hold it as a date. */
export type Cell = string | number | null | { date: string }

export type ExportTable = Cell[][]

export const isDate = (cell: Cell): cell is { date: string } => typeof cell === 'object' && cell !== null

/** The byte order mark tells Excel that it is UTF-8, and an apostrophe keeps it from running text as a formula. */
export function toCsv(table: ExportTable): string {
  return `\uFEFF${Papa.unparse(
    table.map((row) => row.map((cell) => (isDate(cell) ? cell.date : cell))),
    { escapeFormulae: /^([=+\-@\t\r]|'['=+\-@\d])/ },
  )}\r\n`
}
