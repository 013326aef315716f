import { isCount, kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { wordsIn } from '@/lib/base/spreadsheets/columns'
import { isOnlyMonth, looksLikeDate } from '@/lib/base/spreadsheets/dates'
import type { Sheet } from '@/lib/base/spreadsheets/grid'
import { isSummary } from './listed-person'
import { nameClue } from './name-columns'
import {
  categoryNamedBy,
  figureClue,
  isResultsHeading,
  markIn,
  namesOfWinners,
  saysAbsent,
  WHOLE_CARD,
} from './results-headings'

const OVER_PRIZES = /^(prize|award|categor)/i

export function isDated(cell: string): boolean {
  return looksLikeDate(cell) || isOnlyMonth(cell)
}

export function isSomeone(cell: string): boolean {
  return /^(name|month)$/.test(kindOf(cell)) && !cell.endsWith(':') && !isResultsHeading(cell)
}

export function isScore(cell = ''): boolean {
  return /^\+?\d{1,3}([.,]0+)?$/.test(cell.normalize('NFKC')) || WHOLE_CARD.test(cell)
}

/** "Name, 1, 2, 3, 4, 5, 6" numbers the rounds, from any number and perhaps once for each set. */
function numbersRounds(cells: string[]): boolean {
  const counts = cells.filter(isCount).map(Number)
  const isRun = counts.every(
    (count, at) => count === 1 || count === counts[0] || count === (counts[at - 1] ?? 0) + 1,
  )
  if (!isRun || !counts.some((count, at) => count === (counts[at - 2] ?? NaN) + 2)) return false
  return (
    cells.some((cell) => isResultsHeading(cell) && !markIn(cell)) ||
    !cells.some((cell) => isSomeone(cell) || isDated(cell))
  )
}

/** "W, L, W, L" is a header if there are counts under it, and "1/15" is a date unless somebody's name is before it. */
function isScoreRow(cells: string[], next: string[]): boolean {
  if (cells.some((cell) => isScore(cell) && !WHOLE_CARD.test(cell))) return !numbersRounds(cells)
  if (cells.filter(markIn).length > 2)
    return !isCount(next[cells.findIndex(markIn)] ?? '') || next.some(isSummary)
  const card = cells.findLastIndex((cell) => WHOLE_CARD.test(cell))
  const isWrittenLikeCard = (cell: string): boolean =>
    WHOLE_CARD.test(cell) && cell.includes('/') === cells[card]?.includes('/')
  return (
    card > 0 &&
    !cells.some((cell) => isResultsHeading(cell) || OVER_PRIZES.test(cell)) &&
    cells.slice(0, card).some((cell) => isSomeone(cell) || (isDated(cell) && !isWrittenLikeCard(cell)))
  )
}

/** "Most Wins, Una" or "Hostess, Tess". */
export function isPrizeLine(cells: string[]): boolean {
  const [prize = '', winner = ''] = cells.filter(Boolean)
  return (
    isSomeone(namesOfWinners(winner)) &&
    !cells.some(isScore) &&
    Boolean(categoryNamedBy(prize) ?? /^host/i.test(prize))
  )
}

/** It has headings that we know, or dates after the names' heading, or it has words or dates over the scores below. */
function isHeader(cells: string[], next: string[], isFirst: boolean): boolean {
  const filled = cells.filter(Boolean)
  if (filled.length < 2 && !isResultsHeading(filled[0] ?? '')) return false
  const known = filled.filter(isResultsHeading)
  const isOfScores = filled.some((cell) => figureClue(cell) ?? (isCount(cell) || categoryNamedBy(cell)))
  if (known.length > 0 && isOfScores && !filled.some(looksLikeDate))
    return filled.length > 1 || next.some(isScore)
  if (nameClue(wordsIn(filled[0] ?? '')) > 0 && filled.some(looksLikeDate) && !filled[0]?.endsWith(':'))
    return filled.length > 2 || isScore(next[cells.findIndex(looksLikeDate)])
  if (
    isFirst &&
    filled.some(looksLikeDate) &&
    filled.every((cell) => isDated(cell) || OVER_PRIZES.test(cell)) &&
    !looksLikeDate(cells[0] ?? '') &&
    isPrizeLine(next)
  )
    return true
  const overScores = cells.filter(
    (cell, column) => isScore(next[column]) && !saysAbsent(cell) && (isDated(cell) || !/\d/.test(cell)),
  )
  return (
    overScores.length > (isFirst && (known.length > 0 || !cells[0]) ? 0 : 1) ||
    (isFirst && numbersRounds(cells))
  )
}

/** Which rows hold scores, and which are headers. A sheet with scores or winners and no header has one at -1. */
export function findHeaders({ rows, headings }: Sheet): { headers: number[]; hasScores: boolean[] } {
  const filled = [...rows.keys()].filter((row) => rows[row]?.some(Boolean))
  const [headers, hasScores] = [[] as number[], rows.map(() => false)]
  for (const [index, row] of filled.entries()) {
    const [cells = [], next = []] = [rows[row], rows[filled[index + 1] ?? -1]]
    hasScores[row] = isScoreRow(cells, next)
    if (hasScores[row] || !isHeader(cells, next, headers.length === 0)) continue
    // Of two in a row, or with only the hostesses between them, the upper one only labels the lower.
    const above = index - (/^host/i.test(rows[filled[index - 1] ?? -1]?.[0] ?? '') ? 2 : 1)
    if (filled.slice(Math.max(0, above), index).includes(headers.at(-1) ?? -1)) headers.pop()
    headers.push(row)
  }
  const isBare =
    headers.length === 0 && (headings !== undefined || hasScores.includes(true) || rows.some(isPrizeLine))
  return { hasScores, headers: isBare ? [-1] : headers }
}
