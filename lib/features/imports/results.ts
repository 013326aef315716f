import { groupsOf } from '@/lib/base/lists'
import { looksLikeDate } from '@/lib/base/spreadsheets/dates'
import {
  bestDelimiter,
  gridOf,
  type Sheet,
  type Source,
  withoutSeparatorHint,
} from '@/lib/base/spreadsheets/grid'
import { totalsFrom } from '@/lib/bunco/cards'
import { reportColumns } from './column-choices'
import { opened, type RowAt } from './corrections'
import { describeSpot, type Findings, leaveOut, remark, rowOf, sheetsToUse } from './findings'
import { settleDates, type SettledDates } from './results-dates'
import { gridsIn } from './results-grids'
import { isResultsHeading } from './results-headings'
import { findTables, type Layout } from './results-layout'
import { checkedNight, type DatedCard, MOST_LIKELY_WINS } from './results-nights'
import { type PlacedCard, readResultsSheet } from './results-sheet'
import { holdsDate } from './results-titles'
import { withColumns } from './results-typed'
import type { Choices } from './schema'

export type ResultCard = Omit<DatedCard, 'written' | 'spot'> & { at: RowAt; dateAt: RowAt }

export type ResultsReading = Findings & Pick<SettledDates, 'ambiguous'> & { cards: ResultCard[] }

/** `rounds` is the group's usual number. */
type Options = Choices & { rounds?: number }

const NO_RESULTS =
  'No names with their wins were found. Put headings such as Date, Name, Wins, Losses and Buncos above them.'
const ONLY_BUNCOS =
  'This has no wins, and a card needs them. Add a grid of wins, or say that these are the wins.'
const ARE_TOTALS = 'there is no date. Are these each player’s totals for the season so far?'

export function sheetsOf(source: Source): Sheet[] {
  if ('sheets' in source) return source.sheets
  const text = withoutSeparatorHint(source.text)
  return [{ name: '', rows: gridOf(text, bestDelimiter(text, isResultsHeading)) }]
}

/** Nights of scores come before winners, those before totals, and all of them before what is only proposed. */
function meritOf({ tables, sheet: { name, rows } }: Layout): number {
  const isDated = looksLikeDate(name) || rows.some((cells) => cells.some(holdsDate))
  const merits = tables.map(({ columns, cards: [card] }) => {
    if (!card || columns.some(({ field, question }) => field === 'wins' && question)) return 1
    return card.at.winner ? 3 : isDated || card.at.date ? 4 : 2
  })
  return Math.max(0, ...merits)
}

/** Beside nights, totals only say the same again. On their own they are a question, unless no night could have them. */
function withoutSummaries(cards: PlacedCard[], rounds: number, findings: Findings): PlacedCard[] {
  const totals = cards.filter(({ written }) => !written)
  if (totals.length < cards.length) {
    for (const { spot } of totals) leaveOut(findings, spot, 'has no date')
    return cards.filter(({ written }) => written)
  }
  if (totals[0] && !totals.some(({ wins, saysTotals }) => saysTotals || (wins ?? 0) > rounds))
    findings.questions.push(`${describeSpot(totals[0].spot)}: ${ARE_TOTALS}`)
  return totals
}

/** A workbook stores "Jan-25" as the first of January, and only shows it without its day. */
function askAboutFirsts(cards: DatedCard[], findings: Findings): void {
  const [spot, dates] = [cards[0]?.written?.spot, new Set(cards.map(({ date }) => date))]
  if (spot && dates.size > 1 && [...dates].every((date) => date?.endsWith('-01')))
    remark(findings, 'questions', spot, ': every date is the first of a month. Did you play on those days?')
}

/** Field by field, since a copy that is made with `...` takes several times the memory. */
function toResultCard(card: DatedCard): ResultCard {
  const { name, role, subFor, prizes, isHostess, date, time, counts, title, spot, written } = card
  const [at, dateAt] = [rowOf(spot), rowOf(written?.spot ?? spot)]
  return Object.assign(
    totalsFrom((field) => card[field]),
    { name, role, subFor, prizes, isHostess, date, time, counts, title, at, dateAt },
  )
}

/** Reads cards, winners or a season's totals, from the sheets that it recognizes best and any that she adds. */
export function readResults(source: Source, options: Options = {}): ResultsReading {
  const { rounds = MOST_LIKELY_WINS } = options
  const sheets = opened(sheetsOf(withColumns(source)), 'Row', options.corrections)
  const layouts = sheets.map((sheet) => gridsIn(sheet).map((grid) => findTables(grid, options.columns)))
  const merits = layouts.map((grids) => Math.max(...grids.map(meritOf)))
  const [used, findings] = sheetsToUse(
    sheets,
    options.sheets,
    ({ index }) => merits[index] === Math.max(...merits),
    ({ index, rows, headings }) => headings ?? rows[layouts[index]?.[0]?.tables[0]?.header ?? -1],
  )
  const grids = used.flatMap(({ index }) => layouts[index] ?? [])
  for (const columns of new Set(grids.flatMap(({ tables }) => tables.map((table) => table.columns))))
    reportColumns(findings, columns)
  const read = grids.flatMap((grid) => readResultsSheet(grid, findings))
  const placed = withoutSummaries(read, rounds, findings)

  const written = [...new Set(placed.flatMap((card) => card.written ?? []))].sort(
    ({ spot: one }, { spot: other }) =>
      one.sheet.index - other.sheet.index || one.row - other.row || (one.column ?? 0) - (other.column ?? 0),
  )
  const { dates, ambiguous } = settleDates(written, options.dates, findings)
  const dated = placed.flatMap((card) => {
    const date = card.written ? dates.get(card.written) : null
    return date === undefined ? [] : Object.assign(card, { date })
  })
  const hasOnlyBuncos =
    placed.length > 0 &&
    placed.every(({ wins, losses, points, buncos }) => (wins ?? losses ?? points) === null && buncos !== null)
  const nights = hasOnlyBuncos ? [] : groupsOf(dated, ({ date, time }) => `${date} ${time}`)
  const cards = nights.flatMap((night) => checkedNight(night, rounds, findings))
  if ('sheets' in source) askAboutFirsts(cards, findings)
  if (hasOnlyBuncos) findings.problems.push(ONLY_BUNCOS)
  if (placed.length + findings.problems.length === 0) findings.problems.push(NO_RESULTS)

  return {
    ...findings,
    cards: cards.map(toResultCard),
    ambiguous,
  }
}
