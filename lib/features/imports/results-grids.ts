import { isCount } from '@/lib/base/spreadsheets/cell-kinds'
import type { OpenSheet } from './corrections'
import { isSummary } from './listed-person'
import { isDated, isSomeone } from './results-headers'
import { figureClue, figureIn } from './results-headings'

const TITLES_WITHIN_ROWS = 10

function namesFigures(cells: string[]): boolean {
  const figures = cells.flatMap((cell) => (isDated(cell) ? [] : (figureIn(cell) ?? [])))
  return figures.length > 1 && new Set(figures).size === figures.length
}

/** With a row for her wins and another for her Buncos, each figure's rows are a grid. Her name holds until the next. */
function gridsByRow(sheet: OpenSheet): OpenSheet[] | undefined {
  const { rows } = sheet
  const figures = rows.map(([, label = '']) =>
    figureClue(label)?.isPlain ? figureClue(label)?.field : undefined,
  )
  const first = figures.findIndex(Boolean)
  const fields = [...new Set(figures.filter(Boolean))]
  if (fields.length < 2 || !rows[first - 1]?.slice(2).some(isDated) || !rows[first]?.some(isCount))
    return undefined
  let name = ''
  const names = rows.map(([own], row) => (name = own || (figures[row] === figures[first] ? '' : name)))
  return fields.map((field, at) => {
    const label = rows[figures.indexOf(field)]?.[1]
    const own = (cells: string[], row: number): string[] => {
      if (row === first - 1) return cells.map((cell) => (isDated(cell) ? `${cell} ${label}` : cell))
      if (figures[row]) return figures[row] === field ? [names[row] ?? '', '', ...cells.slice(2)] : []
      return row < first || at === 0 ? cells : []
    }
    return { ...sheet, rows: rows.map(own) }
  })
}

export function gridsIn(sheet: OpenSheet): OpenSheet[] {
  return gridsByRow(sheet) ?? gridsSideBySide(sheet)
}

/**
 * A grid of wins beside one of Buncos is read as two sheets, each with the other's columns blank. A grid begins where
 * the first date or player is repeated, and shares the first grid's side column unless it has its own.
 */
function gridsSideBySide(sheet: OpenSheet): OpenSheet[] {
  const { rows } = sheet
  const titles = rows.slice(0, TITLES_WITHIN_ROWS).findIndex(namesFigures)
  const isLabel = (cell: string, column?: number): boolean =>
    column !== 0 && (isDated(cell) || isSomeone(cell))
  const top = titles < 0 ? [] : rows.slice(titles, titles + TITLES_WITHIN_ROWS)
  const scores = top.findIndex((cells) => cells.some(isCount))
  const labels = top.slice(0, Math.max(0, scores)).findLast((cells) => cells.some(isLabel)) ?? []
  const below = top[scores] ?? []
  const first = labels.find(isLabel)
  const starts = labels.flatMap((cell, column) => (cell === first ? column : []))
  const count = rows[titles]?.filter(figureIn).length ?? 0
  if (starts.length < 2 || starts.length > count) return [sheet]

  const hasOwnSide = (start: number): boolean =>
    isLabel(below[start - 1] ?? '') && !isLabel(labels[start - 1] ?? '')
  const edges = starts.map((start, at) => (at === 0 ? 0 : start - Number(hasOwnSide(start))))
  return edges.map((from, at) => {
    const shared = from === starts[at] ? (starts[0] ?? 0) : 0
    const isIn = (cell: string, column: number): boolean =>
      (column >= from && column < (edges[at + 1] ?? Infinity)) || (column < shared && !figureIn(cell))
    const own = (cells: string[]): string[] =>
      at > 0 && isSummary(cells[0] ?? '') ? [] : cells.map((cell, column) => (isIn(cell, column) ? cell : ''))
    return { ...sheet, rows: rows.map((cells, row) => (row < titles ? cells : own(cells))) }
  })
}
