import { type Grid, type Sheet, tidyCell } from '@/lib/base/spreadsheets/grid'
import type { Correction } from './schema'

/** Sheets and rows are counted from 0. */
export type RowAt = { sheet: number; row: number }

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

/** A later correction of a row adds to the earlier ones. */
export function opened(
  sheets: Sheet[],
  unit: OpenSheet['unit'],
  corrections: Correction[] = [],
): OpenSheet[] {
  const byRow = new Map<string, Correction>()
  for (const correction of corrections) {
    const key = `${correction.sheet} ${correction.row}`
    byRow.set(key, { ...byRow.get(key), ...correction })
  }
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
