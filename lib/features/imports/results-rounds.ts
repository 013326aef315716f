import { isCount } from '@/lib/base/spreadsheets/cell-kinds'
import { shareWhere } from '@/lib/base/spreadsheets/columns'
import type { Totals } from '@/lib/bunco/cards'
import type { ResultColumn } from './results-figures'
import { isRoundHeading, markIn, saysAbsent } from './results-headings'

type Round = { mark: 'W' | 'L'; bunco: boolean }

const isBunco = (cell: string): boolean => /^b(un[ck]o)?!*$/i.test(cell)
const isCross = (cell: string): boolean => /^[x✗✘×]$/i.test(cell)
const isBit = (cell: string): boolean => /^[01]$/.test(cell)

/** "W", or "WB" for a round with a Bunco in it. */
function letteredRound(cell: string): Round | null {
  const [, letter = cell, bunco] = /^([wl])[ /+(-]*(b)\)?$/i.exec(cell) ?? []
  const mark = markIn(letter)
  return mark && { mark, bunco: Boolean(bunco) }
}

function roundIn(cell: string): Round | null {
  if (isBit(cell)) return { mark: cell === '1' ? 'W' : 'L', bunco: false }
  return isBunco(cell) ? { mark: 'W', bunco: true } : letteredRound(cell)
}

/** Beside marked rounds, a numbered column is a round whatever is in it, so that an odd mark is refused and not lost. */
export function markRounds(all: ResultColumn[]): void {
  const numbered = all.filter(
    ({ words, index, values }) => isRoundHeading(words) && (index > 0 || values.some(roundIn)),
  )
  const withoutPoints = numbered.filter(({ values }) => values.every((cell) => isBit(cell) || !isCount(cell)))
  const areMarked =
    withoutPoints.some(({ values }) => values.some(letteredRound)) ||
    (numbered.length > 2 && numbered.every(({ values }) => values.every(isBit)))
  const lettered = all.filter(({ values }) => shareWhere(values, letteredRound) >= 0.5)
  const hasLs = lettered.some(({ values }) => values.some((cell) => markIn(cell) === 'L'))
  for (const column of [...lettered, ...(areMarked ? withoutPoints : [])]) {
    const [bunco, cross] = [isBunco, isCross].map((isOdd) => column.values.find(isOdd))
    column.field = 'round'
    if (bunco) column.question = `Is a round that is marked “${bunco}” a win, with a Bunco?`
    if (cross && !hasLs) column.question = `Is a round that is marked “${cross}” a loss?`
  }
}

export function isRoundCell(cell: string): boolean {
  return roundIn(cell) !== null || isCross(cell) || saysAbsent(cell)
}

/** Some groups write only the Ws, and cross out the other rounds or leave them blank. Null losses are the rest of the rounds. */
export function countRounds(cells: string[]): Partial<Totals> {
  const rounds = cells.flatMap((cell) => roundIn(cell) ?? [])
  const wins = rounds.filter(({ mark }) => mark === 'W').length
  return {
    wins,
    losses: wins === cells.length ? 0 : rounds.length - wins || cells.filter(isCross).length || null,
    buncos: rounds.filter(({ bunco }) => bunco).length || null,
  }
}
