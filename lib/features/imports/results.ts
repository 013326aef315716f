import { groupsOf } from '@/lib/base/spreadsheets/columns'
import { type DateOrder, type DateReadings, looksLikeDate } from '@/lib/base/spreadsheets/dates'
import {
  bestDelimiter,
  gridOf,
  type Sheet,
  type Source,
  withoutSeparatorHint,
} from '@/lib/base/spreadsheets/grid'
import { reportColumns } from './column-choices'
import { type Choices, opened, type OpenSheet, type RowAt, shown, type ShownSheet } from './corrections'
import {
  describeSpot,
  type Findings,
  leaveOut,
  noFindings,
  quoted,
  remark,
  rowOf,
  sheetsToUse,
} from './findings'
import { settleDates } from './results-dates'
import { isResultsHeading, type ResultField } from './results-headings'
import { findTables, type ResultsTable } from './results-layout'
import { checkedNight, type DatedCard, MOST_LIKELY_WINS } from './results-nights'
import { type PlacedCard, readResultsSheet } from './results-sheet'
import { holdsDate } from './results-titles'

export type ResultCard = Omit<DatedCard, 'written' | 'spot'> & { at: RowAt; dateAt: RowAt }

export type ResultsReading = Findings & {
  cards: ResultCard[]
  sheets: ShownSheet[]
  /** A date that could be read either way, while nothing has settled which. */
  ambiguous?: { cell: string; readings: DateReadings }
}

/** `rounds` is the group's usual number. */
type Options = Choices<ResultField> & { dates?: DateOrder; rounds?: number }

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
function meritOf(tables: ResultsTable[], { name, rows }: OpenSheet): number {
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

/** Reads cards, winners or a season's totals, from the sheets that it recognizes best and any that she adds. */
export function readResults(source: Source, options: Options = {}): ResultsReading {
  const { rounds = MOST_LIKELY_WINS } = options
  const sheets = opened(sheetsOf(source), 'Row', options.corrections)
  const layouts = sheets.map((sheet) => findTables(sheet, options.columns))
  const layoutOf = (sheet: OpenSheet): ReturnType<typeof findTables> =>
    layouts[sheet.index] ?? { tables: [], hasScores: [] }
  const merits = sheets.map((sheet) => meritOf(layoutOf(sheet).tables, sheet))
  const [findings, best] = [noFindings(), Math.max(...merits)]
  const used = sheetsToUse(sheets, options.sheets, ({ index }) => merits[index] === best, findings)
  for (const columns of new Set(
    used.flatMap((sheet) => layoutOf(sheet).tables.map((table) => table.columns)),
  ))
    reportColumns(findings, columns)
  const placed = withoutSummaries(
    used.flatMap((sheet) => readResultsSheet(sheet, layoutOf(sheet), findings)),
    rounds,
    findings,
  )

  const written = [...new Set(placed.flatMap((card) => card.written ?? []))].sort(
    ({ spot: one }, { spot: other }) =>
      one.sheet.index - other.sheet.index || one.row - other.row || (one.column ?? 0) - (other.column ?? 0),
  )
  const { dates, ambiguous } = settleDates(written, options.dates, findings)
  const dated = placed.flatMap((card) => {
    const date = card.written ? dates.get(card.written) : null
    return date === undefined ? [] : { ...card, date }
  })
  const hasOnlyBuncos =
    placed.length > 0 &&
    placed.every(({ wins, losses, points, buncos }) => (wins ?? losses ?? points) === null && buncos !== null)
  const nights = hasOnlyBuncos ? [] : groupsOf(dated, ({ date, time }) => `${date} ${time}`)
  const cards = nights.flatMap((night) => checkedNight(night, rounds, findings))
  if ('sheets' in source) askAboutFirsts(cards, findings)
  if (hasOnlyBuncos) findings.problems.push(ONLY_BUNCOS)
  if (placed.length + findings.problems.length === 0) findings.problems.push(NO_RESULTS)

  const headingsOf = (sheet: OpenSheet): string[] => sheet.rows[layoutOf(sheet).tables[0]?.header ?? -1] ?? []
  return {
    ...findings,
    cards: cards.map(({ written, spot, ...card }) => ({
      ...card,
      at: rowOf(spot),
      dateAt: rowOf(written?.spot ?? spot),
    })),
    sheets: sheets.map((sheet) => shown(sheet, used.includes(sheet) ? headingsOf(sheet) : undefined)),
    ambiguous: ambiguous && {
      cell: `${describeSpot(ambiguous.written.spot)}: ${quoted(ambiguous.written.text)}`,
      readings: ambiguous.readings,
    },
  }
}
