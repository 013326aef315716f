import { isCount } from '@/lib/base/spreadsheets/cell-kinds'
import { type Column, commonest, isMostly, shareWhere } from '@/lib/base/spreadsheets/columns'
import { listed } from '@/lib/base/text/words'
import { TOTALS_FIELDS, type TotalsField } from '@/lib/bunco/cards'
import { UNITS } from '@/lib/core/words/cards'
import { type Judged, unclaimed } from './column-choices'
import { describeColumn } from './findings'
import { isScore } from './results-headers'
import { figureClue, isNoFigure, isRoundHeading, saysAbsent } from './results-headings'
import type { ResultField } from './words'

export type ResultColumn = Judged<ResultField>

const ROUNDS_IN_A_SET = 6
const MOST_LIKELY_BUNCOS = 6

export function holdsScores({ values }: Column): boolean {
  return (
    shareWhere(
      values.filter((value) => !saysAbsent(value)),
      isScore,
    ) >= 0.5
  )
}

function propose(column: ResultColumn | undefined, field: TotalsField): void {
  if (!column) return
  column.field = field
  column.question = `Is ${describeColumn(column)} the ${UNITS[field][1]}?`
}

/** Whether the two come to one number of rounds on most rows. */
function addUp(wins: Column, losses: Column | undefined): boolean {
  const [won = [], lost = []] = [wins, losses].map((column) => column?.values.filter(isCount))
  const sums = won.map((count, row) => parseInt(count) + parseInt(lost[row] ?? ''))
  return lost.length > 0 && sums.length > 1 && commonest(sums.filter(Boolean)).count > sums.length / 2
}

function areAtMost({ values }: Column, most: number): boolean {
  return !values.some((cell) => parseInt(cell) > most)
}

/** A plain heading settles a figure, and so do headings for each set. Anything less is a question. */
export function markFigures(columns: ResultColumn[], isRepeated: boolean): void {
  const has = (field: ResultField): boolean => columns.some((column) => column.field === field)
  const clues = new Map(unclaimed(columns).map((column) => [column, figureClue(column.heading)]))
  const couldBeFigures = (column: Column): boolean => !isMostly(column, 'money', 'answer')

  for (const field of TOTALS_FIELDS.toReversed()) {
    const headed = unclaimed(columns).filter(
      (each) => clues.get(each)?.field === field && couldBeFigures(each),
    )
    const whole = headed.filter((column) => !clues.get(column)?.isOfSet)
    const sets = headed.filter((column) => !whole.includes(column))
    const [plain, another] = whole.filter((column) => clues.get(column)?.isPlain)
    const losses = columns.find((column) => column.field === 'losses')
    const confirmed = whole.find((column) => field === 'wins' && addUp(column, losses))

    if (isRepeated) for (const column of whole) column.field = field
    else if (another) propose(plain, field)
    else if (plain) plain.field = field
    else if (
      sets[0] &&
      (field !== 'wins' || (sets[1] && !has('round') && sets.every((set) => areAtMost(set, ROUNDS_IN_A_SET))))
    ) {
      for (const column of sets) column.field = field
      if (isRoundHeading(sets[0].words))
        sets[0].question = `Are the wins the sum of ${listed(sets.map(describeColumn))}?`
    } else if (confirmed) confirmed.field = field
    else propose(whole.find(holdsScores), field)
  }

  const unknown = (): ResultColumn[] =>
    unclaimed(columns).filter((each) => holdsScores(each) && !isNoFigure(each.words) && !clues.get(each))
  const losses = columns.find(({ field }) => field === 'losses')
  if (!has('wins') && !has('round'))
    propose(unknown().find((each) => addUp(each, losses)) ?? unknown()[0], 'wins')
  const wins = columns.find(({ field }) => field === 'wins')
  if (wins && !losses)
    propose(
      unknown().find((each) => addUp(wins, each)),
      'losses',
    )
  if (wins && !has('buncos'))
    propose(
      unknown().find((each) => !isRoundHeading(each.words) && areAtMost(each, MOST_LIKELY_BUNCOS)),
      'buncos',
    )
}
