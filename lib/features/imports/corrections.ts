import { type Grid, type Sheet, tidyCell } from '@/lib/base/spreadsheets/grid'

/** Sheets and rows are counted from 0. */
export type RowAt = { sheet: number; row: number }

/** What she has done to one row in the preview. `cells` take the place of those in the file. `leftOut` is false once she has said that it belongs. */
export type Correction = RowAt & { cells?: string[]; leftOut?: boolean }

/** What she has said of a file. Columns go by their labels, and '' is one that is not used. */
export type Choices<Field> = {
  corrections?: Correction[]
  columns?: Record<string, Field | ''>
  sheets?: Record<number, boolean>
}

/** A sheet as she has corrected it. */
export type OpenSheet = Sheet & {
  index: number
  /** What one of its rows is called. A `Line` is typed, and has no columns. */
  unit: 'Row' | 'Line' | 'Contact'
  /** With the rows that she has left out, which are empty in `rows`. */
  allRows: Grid
  /** The rows that she has said belong. */
  kept: Set<number>
}

/** A sheet as the preview shows it, with a heading for each column where it has them. */
export type ShownSheet = Pick<OpenSheet, 'name' | 'unit' | 'rows'> & {
  headings: string[]
  /** It has something in it, and is not read. */
  isLeftOut: boolean
  leftOut: number[]
}

export function opened(
  sheets: Sheet[],
  unit: OpenSheet['unit'],
  corrections: Correction[] = [],
): OpenSheet[] {
  const byRow = new Map(
    corrections.map((correction) => [`${correction.sheet} ${correction.row}`, correction]),
  )
  return sheets.map((sheet, index) => {
    const made = (row: number): Correction | undefined => byRow.get(`${index} ${row}`)
    const allRows = sheet.rows.map(
      (cells, row) => made(row)?.cells?.map((cell) => (unit === 'Line' ? cell : tidyCell(cell))) ?? cells,
    )
    const hidden = new Set(sheet.hiddenRows)
    const rows = allRows.map((cells, row) => ((made(row)?.leftOut ?? hidden.has(row)) ? [] : cells))
    const kept = new Set([...rows.keys()].filter((row) => made(row)?.leftOut === false))
    const hiddenRows = sheet.hiddenRows?.filter((row) => !made(row) && allRows[row]?.some(Boolean))
    return { ...sheet, index, unit, allRows, rows, kept, hiddenRows }
  })
}

export function hasContent({ allRows }: OpenSheet): boolean {
  return allRows.some((cells) => cells.some(Boolean))
}

/** `headings` are those of a sheet that is used. The rows of any other stay behind. */
export function shown(sheet: OpenSheet, headings?: string[]): ShownSheet {
  const { name, unit, rows, allRows } = sheet
  const leftOut = [...rows.keys()].filter((row) => rows[row] !== allRows[row])
  return headings
    ? { name, unit, headings, leftOut, rows: allRows, isLeftOut: false }
    : { name, unit, headings: [], leftOut: [], rows: [], isLeftOut: hasContent(sheet) }
}
