import { kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { isOnlyDate, looksLikeDate, readDate } from '@/lib/base/spreadsheets/dates'
import { type TitleYears, yearsInTitle } from '@/lib/base/spreadsheets/years'
import { tidyLine } from '@/lib/base/text/names'
import { USUAL_TIME } from '@/lib/bunco/presets'
import {
  askIfName,
  complain,
  type Findings,
  hasEnoughProblems,
  leaveOut,
  quoted,
  remark,
  type Spot,
} from './findings'
import { isName, isPhrase, isSummary, problemWithName } from './listed-person'
import { joinedName } from './name-columns'
import { cardIn, cellFor, hasCard, type ReadCard, winnersIn } from './results-cells'
import { wholeDate, type WrittenDate } from './results-dates'
import { isDated, isSomeone } from './results-headers'
import { figureIn } from './results-headings'
import type { CardColumns, Layout, ResultsTable } from './results-layout'
import { beginsAnotherMonth, holdsDate, isRemark, saysTotals, withoutBrackets } from './results-titles'
import { isStarLegend, roleHeadedBy, starsMarkSubs, withMarkRead } from './role-marks'

/** With no `written` date, it is her totals for a season. */
export type PlacedCard = ReadCard & {
  time: string
  counts: boolean
  written?: WrittenDate
  title?: TitleYears
  saysTotals?: boolean
  spot: Spot
  winsColumn?: number
}

/** What holds for the rows below, until another row says otherwise. */
type Standing = Pick<PlacedCard, 'written' | 'title' | 'saysTotals'> & {
  table?: ResultsTable
  name?: string
  role?: string | null
  month?: string
  year?: string
}

const NO_NAME = 'these scores have no name. If they are a total, write “Total” there.'

/** Goes down the rows. A header stands until the next one, and so do a title, a date and a name. */
export function readResultsSheet({ sheet, tables, hasScores }: Layout, findings: Findings): PlacedCard[] {
  const { rows, allRows } = sheet
  const byHeader = new Map(tables.map((table) => [table.header, table]))
  const labelRows = new Set(tables.map(({ cards }) => cards[0]?.label?.row))
  const starIsSub = starsMarkSubs(rows)
  const cards: PlacedCard[] = []
  const title = yearsInTitle(sheet.name)
  const standing: Standing = { table: byHeader.get(-1), title, saysTotals: saysTotals(sheet.name) }
  const checkedNames = new Set<string>()
  const datesAcross = new Map<CardColumns, WrittenDate>()

  function takeDate(spot: Spot, text: string): void {
    if (standing.written?.text === text && standing.written.title === standing.title) return
    Object.assign(standing, { written: { text, spot, title: standing.title }, role: null })
  }

  /** From the row's own columns, even if she has left the row out. A month or a year stands until the next is written. */
  function takeOwnDate(row: number, columns: CardColumns | undefined): boolean {
    const [day = '', month = '', year] = (['date', 'month', 'year'] as const).map((field) =>
      allRows[row]?.[columns?.at[field]?.[0] ?? -1]?.normalize('NFKC').replace(/^(\d+)[.,]0+$/, '$1'),
    )
    standing.year = year || standing.year
    standing.month = month || standing.month
    const isOfNight = hasScores[row] || (columns?.at.winner && allRows[row]?.length !== 1)
    if (/^["”〃]?$/.test(day + month) || (!isOfNight && !month && !isDated(day))) return false
    const text =
      day === standing.written?.text || readDate(day)
        ? day
        : wholeDate(day, columns?.at.month && standing.month, standing.year)
    takeDate({ sheet, row, column: columns?.at.date?.[0] }, text)
    return true
  }

  function dateFor(columns: CardColumns, spot: Spot): WrittenDate | undefined {
    const { label } = columns
    if (label && standing.table?.across === 'nights' && !datesAcross.has(columns))
      datesAcross.set(columns, {
        text: allRows[label.row]?.[label.column] ?? '',
        spot: { sheet, ...label },
        title: standing.title,
      })
    if (!standing.written && !standing.saysTotals && looksLikeDate(sheet.name)) takeDate(spot, sheet.name)
    return datesAcross.get(columns) ?? standing.written
  }

  function keep(read: ReadCard, spot: Spot, columns: CardColumns, written?: WrittenDate): void {
    const card = withMarkRead({ name: read.name, role: read.role, subFor: read.subFor }, starIsSub)
    const [time, isNew] = [cellFor(spot, columns, 'time'), !checkedNames.has(card.name)]
    const problem = isNew && (card.name ? problemWithName(card.name) : NO_NAME)
    if (problem)
      return void complain(findings, { ...spot, column: (columns.at.name ?? columns.at.first)?.[0] }, problem)
    if (/^(the )?ghost( \d| player)?$/i.test(card.name))
      return remark(findings, 'notes', spot, ' has the ghost’s card, which is left out.')
    if (isNew && (isPhrase(card.name) || !isName(card.name) || /^(max|min)$/i.test(card.name)))
      askIfName(findings, spot, card.name)
    checkedNames.add(card.name)
    const note = cellFor(spot, columns, 'note')
    if (note && !card.role) remark(findings, 'notes', spot, `: the note ${quoted(note)} is left out.`)
    const placed = {
      role: card.role || (standing.role ?? ''),
      time: /^([01]\d|2[0-3]):[0-5]\d$/.test(time) ? time : USUAL_TIME,
      counts: !/^(no|false)$/i.test(cellFor(spot, columns, 'counts')),
      title: standing.title,
      saysTotals: standing.saysTotals,
      written,
      spot,
      winsColumn: columns.at.wins?.[0],
    }
    cards.push(Object.assign(read, card, placed))
  }

  function readCard(spot: Spot, table: ResultsTable, columns: CardColumns, hasOwnDate: boolean): void {
    const written = dateFor(columns, spot)
    const dateSpot = { ...spot, column: columns.at.date?.[0] }
    if (!written && (columns.at.date || columns.at.winner))
      return void complain(findings, dateSpot, 'there is no date for this row.')
    if (columns.at.winner)
      return winnersIn(spot, columns, table.header, findings).forEach((card) =>
        keep(card, spot, columns, written),
      )
    const label =
      table.across === 'players' && columns.label && rows[columns.label.row]?.[columns.label.column]
    const own = label || joinedName((field) => cellFor(spot, columns, field))
    // A name that is written once holds for her other nights, and never for a second card of the same night.
    standing.name =
      own ||
      (hasOwnDate && cards.at(-1)?.written !== written ? standing.name : '') ||
      (cards.at(-1)?.name === standing.name ? '' : standing.name)
    const card = cardIn(spot, columns, tidyLine(standing.name ?? ''), !written, findings)
    if (card) keep(card, spot, columns, written)
  }

  /** False when the row says nothing that the reader knows. */
  function readHeading(spot: Spot, filled: string[], next: ResultsTable | undefined): boolean {
    const [only = '', text] = [filled[1] ? '' : filled[0], filled.join(' ')]
    const isOverHeader = next !== undefined && (!standing.table || next.header - spot.row <= 3)
    const isAside = isRemark(text) && !saysTotals(text)
    const mayBeTitle = isOverHeader || /bun[ck]o|season|year|results|scores|winners|^\d{4}/i.test(only)
    const date = isAside || filled.some(isRemark) ? undefined : filled.map(withoutBrackets).find(holdsDate)
    const title = mayBeTitle && !(standing.title && (isAside || date)) && yearsInTitle(text)
    if (title) Object.assign(standing, { title, role: null })
    if (isOverHeader && saysTotals(text) && !date)
      Object.assign(standing, { written: undefined, saysTotals: true })

    const waiting = standing.written !== cards.at(-1)?.written && standing.written
    if (date && waiting && isOverHeader)
      remark(findings, 'questions', spot, ` has another date. Is the night ${quoted(waiting.text)}?`)
    // The cards under a month must not join the night before, so it is their date, and is refused for having no day.
    else if (date ?? (cards.length > 0 && beginsAnotherMonth(only))) {
      takeDate(
        { ...spot, column: rows[spot.row]?.findIndex((cell) => cell.startsWith(date ?? only)) },
        date ?? only,
      )
      if (date && !isOnlyDate(text.replace(/^date\b/i, '')))
        remark(findings, 'notes', spot, `: only the date is taken from ${quoted(text)}.`)
    } else if (roleHeadedBy(only)) standing.role = roleHeadedBy(only) === 'sub' ? 'sub' : null
    else if (isSomeone(only) && isOverNameless(spot.row, isOverHeader ? next : standing.table)) {
      standing.name = only
      // Over the sheet's only table, it is as likely the group's name.
      if (isOverHeader && tables.length === 1 && only !== sheet.name && isName(only))
        askIfName(findings, spot, only)
    } else return Boolean(title) || isStarLegend(only) || (isOverHeader && figureIn(text) !== undefined)
    return true
  }

  function isOverNameless(row: number, table: ResultsTable | undefined): boolean {
    const columns = table?.cards[0]
    const below = { sheet, row: Math.max(row, table?.header ?? 0) + 1 }
    if (rows[row + 1]?.filter(Boolean).length === 1) return false
    return (
      Boolean(columns?.at.date) &&
      !columns?.at.winner &&
      !table?.across &&
      !joinedName((field) => cellFor(below, columns, field))
    )
  }

  let upcoming = standing.table ? 1 : 0
  for (const [row, cells] of rows.entries()) {
    if (hasEnoughProblems(findings)) break
    const [spot, filled] = [{ sheet, row }, cells.filter(Boolean)]
    if (byHeader.has(row)) {
      standing.table = tables[upcoming++]
      if (hasScores[row - 1] || !rows[row - 1]?.some(roleHeadedBy)) standing.role = null
    }
    if (byHeader.has(row) || labelRows.has(row)) continue
    const { table } = standing
    const first = table?.cards[0]
    const name = joinedName((field) => cellFor(spot, first, field))
    const isTotal =
      hasScores[row] && !first?.at.winner && [filled[0] ?? '', name].some(isSummary) && !sheet.kept.has(row)
    const hasOwnDate = !isTotal && takeOwnDate(row, first)
    const couldBeCards =
      !filled.slice(1).every((cell) => kindOf(cell) === 'money') &&
      (hasScores[row] ||
        isSomeone(name) ||
        (first?.at.winner && !(first.at.prize && holdsDate(cellFor(spot, first, 'prize')))))
    const scored = couldBeCards ? (table?.cards.filter((columns) => hasCard(spot, columns)) ?? []) : []
    const isAbsent = scored.length === 0 && filled.length > 1 && isSomeone(name)

    if (isTotal) leaveOut(findings, spot, 'sums up other rows')
    else if (table && scored.length > 0)
      for (const columns of scored) readCard(spot, table, columns, hasOwnDate)
    else if (
      filled.length > Number(hasOwnDate) &&
      (hasOwnDate || isAbsent || !readHeading(spot, filled, tables[upcoming]))
    )
      leaveOut(findings, spot, table && !hasScores[row] ? 'has no scores' : undefined)
  }
  return cards
}
