import { isYes } from '@/lib/base/spreadsheets/cell-kinds'
import { type Column, isMostly, shareWhere } from '@/lib/base/spreadsheets/columns'
import { looksLikeDate } from '@/lib/base/spreadsheets/dates'
import { sumOf } from '@/lib/bunco/sum'
import { unclaimed } from './column-choices'
import { describeColumn } from './findings'
import { isSummary } from './listed-person'
import { holdsNames, holdsNotes, markNames, nameClue } from './name-columns'
import { asksIfSub } from './people-columns'
import { holdsScores, markFigures, type ResultColumn } from './results-figures'
import { isDated, isSomeone } from './results-headers'
import {
  categoryNamedBy,
  figureClue,
  figureIn,
  isDateHeading,
  namesOfWinners,
  OF_MONEY,
  WHOLE_CARD,
} from './results-headings'
import { markRounds } from './results-rounds'
import { markInNote, roleNamedBy } from './role-marks'
import type { ResultField } from './words'

/** In a grid of wins the average is half the rounds. Fewer than this are more likely Buncos. */
const FEWEST_AVERAGE_WINS = 3

function sideFieldOf(column: Column, isFirst: boolean): ResultField | undefined {
  const { heading, words, values } = column
  if (/\b(sub|subbing|subbed|substitute|substituting|in) for\b/.test(words)) return 'subFor'
  if (/^(year|yr)$/.test(words)) return 'year'
  if (words === 'counts' || (words === 'time' && !isMostly(column, 'timestamp'))) return words
  if (
    (/^(prize|award|category)s?( name| won)?$/.test(words) || (!heading && isFirst)) &&
    shareWhere(values, categoryNamedBy) >= 0.5
  )
    return 'prize'
  if (figureClue(heading) || isDated(heading) || (categoryNamedBy(heading) && holdsNames(column)))
    return undefined
  if (/^(role|played as)$/.test(words) || shareWhere(values, roleNamedBy) >= 0.5) return 'role'
  if (asksIfSub(heading) && values.some(isYes)) return 'role'
  return holdsNotes(column) && !holdsScores(column) && values.some(markInNote) ? 'note' : undefined
}

/** "12-6" is a card as well as a date, so it takes a heading to make it one. When a form was sent is only proposed. */
function markDate(columns: ResultColumn[]): void {
  const [month, day] = [/^(month|mo)$/, /^(day|date)$/].map((heading) =>
    columns.find(({ words, values }) => heading.test(words) && !values.some(looksLikeDate)),
  )
  if (month && day && (day.values.length === 0 || day.values.some((value) => /^\d/.test(value)))) {
    month.field = 'month'
    day.field = 'date'
    return
  }
  const dated = (column: Column): number => shareWhere(column.values, isDated)
  const headed = columns.filter(
    (column) => isDateHeading(column.words) && (dated(column) >= 0.5 || /^(\w+ )?date$/.test(column.words)),
  )
  const others = columns.filter(
    (column) =>
      isMostly(column, 'date', 'timestamp') &&
      !column.values.some((value) => WHOLE_CARD.test(value) && !value.includes('/')) &&
      !(
        isDated(column.heading) ||
        (column !== columns[0] && figureClue(column.heading)) ||
        nameClue(column.words)
      ),
  )
  const withDays = headed.filter(({ values }) => values.some(looksLikeDate))
  const [date, rival] = [withDays, headed, others].find(({ length }) => length > 0) ?? []
  if (!date) return
  date.field = 'date'
  if (rival || (!headed.includes(date) && isMostly(date, 'timestamp')))
    date.question = `Is the night’s date in ${describeColumn(date)}? It may be ${rival ? `in ${describeColumn(rival)}` : 'when the form was sent'}.`
}

/** A column for each prize, or a line for each. False for a table that is not of winners. */
function markWinners(columns: ResultColumn[]): boolean {
  const isOfCards = ({ heading }: Column): boolean =>
    figureClue(heading)?.field === 'wins' || isDated(heading)
  // Beside "Most Wins" and no column of players, "# of Wins" is only the winner's.
  const hasPlayers = columns.some(({ words }) => nameClue(words) > 0 && !/^host/.test(words))
  const hasMost = columns.some((column) => /^most /.test(column.words) && holdsNames(column))
  if ((hasPlayers || !hasMost) && columns.some((column) => isOfCards(column) && holdsScores(column)))
    return false
  const isByLine = columns.some(({ field }) => field === 'prize')
  const named = unclaimed(columns).filter(
    (column) =>
      holdsNames(column) || shareWhere(column.values, (value) => isSomeone(namesOfWinners(value))) >= 0.5,
  )
  const hostess = named.find(({ words }) => /^host/.test(words))
  const winners = named.filter(({ heading, words }) =>
    isByLine
      ? /\b(winners?|won)\b/.test(words) ||
        !heading ||
        isDated(heading) ||
        (nameClue(words) > 0 && !/^host/.test(words))
      : categoryNamedBy(heading),
  )
  for (const column of winners) column.field = 'winner'
  if (hostess && winners.length > 0) hostess.field = 'hostess'
  return winners.length > 0
}

/** Each cell is one figure of one player on one night. Its heading or the `title` says which, or else they must look like wins. */
function markGrid(grid: ResultColumn[], title: string): void {
  const counts = grid.flatMap(({ values }) => values.map((value) => parseInt(value))).filter(Number.isFinite)
  const looksLikeWins =
    grid.some(({ values }) => values.some((value) => WHOLE_CARD.test(value))) ||
    (sumOf(counts, Number) >= FEWEST_AVERAGE_WINS * counts.length &&
      !counts.every((count) => count % 5 === 0))
  const titled = figureIn(title)
  const label = `The scores ${title ? `under “${title.slice(0, 40)}”` : 'in the grid'}`
  const isSure = titled ?? (counts.length === 0 || (looksLikeWins && !OF_MONEY.test(title.toLowerCase())))
  for (const column of grid) {
    const own = figureIn(column.heading)
    column.field = own ?? titled ?? 'wins'
    if (own) continue
    if (isDated(column.heading) || !grid.some(({ heading }) => looksLikeDate(heading))) column.label = label
    if (!isSure) column.question = `${label} don’t look like wins. Are they?`
    if (titled === 'points') column.question = `${label} are points and not wins. Is that right?`
  }
}

/** Marks what each column of a table holds. `title` is what stands over it. */
export function markResultColumns(all: ResultColumn[], title: string, isRepeated: boolean): void {
  const columns = all.slice(all.findIndex(({ heading, values }) => heading || values.length > 0))
  for (const column of columns) column.field = sideFieldOf(column, column === columns[0])
  markRounds(unclaimed(columns))
  markDate(unclaimed(columns))
  if (markWinners(columns)) return
  // Beside cards, a prize is not kept.
  for (const column of columns) if (column.field === 'prize') column.field = undefined
  // Whoever hosted is on each of the night's rows, and is not who the card is for.
  markNames(
    unclaimed(columns).filter(
      (column) =>
        !/\bhost/.test(column.words) &&
        (column === columns[0] || !figureClue(column.heading)) &&
        !isDated(column.heading) &&
        !holdsScores(column),
    ),
  )
  const names = columns.find(({ field }) => field === 'name' || field === 'first')
  if (isRepeated)
    for (const column of columns)
      if (names?.heading && column.heading === names.heading) column.field = 'name'

  const subs = unclaimed(columns).find(
    (column) => /^(sub|substitute|subbed by|played by)( name)?$/.test(column.words) && holdsNames(column),
  )
  if (names && subs) {
    subs.field = 'sub'
    if (!/member|regular/.test(names.words))
      subs.question = `Is ${describeColumn(subs)} the sub who played in her place?`
  }
  const across = unclaimed(columns).filter(
    (column) =>
      column.index > (names?.index ?? -1) &&
      (holdsScores(column) || isDated(column.heading)) &&
      !isSummary(column.heading),
  )
  const hasDate = columns.some(({ field }) => field === 'date')
  const hasNightsAcross = names && !hasDate && across.some(({ heading }) => isDated(heading))
  const players = across.filter(({ heading }) => !figureClue(heading))
  if (hasNightsAcross) markGrid(across, title)
  else if (!names && hasDate && players.length > 1 && players.every(({ heading }) => isSomeone(heading)))
    markGrid(players, title)
  else markFigures(columns, isRepeated)
}
