import { LIMITS } from '@/lib/base/settings/limits'
import { isNothing, isYes, kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { tidyLine } from '@/lib/base/text/names'
import { NO_TOTALS, type Totals, type TotalsField, totalsFrom } from '@/lib/bunco/cards'
import { COUNT_LIMITS } from '@/lib/bunco/marks'
import { sumOf } from '@/lib/bunco/sum'
import { complain, type Findings, quoted, type Spot } from './findings'
import { namesIn } from './listed-person'
import { namesOfWinners, saysAbsent, WHOLE_CARD } from './results-headings'
import type { CardColumns } from './results-layout'
import { countRounds, isRoundCell } from './results-rounds'
import { markInNote, roleNamedBy } from './role-marks'
import type { ResultField } from './words'

/** What one row says of one player. At a night of which only the winners were kept, her totals are blank. */
export type ReadCard = Totals & {
  name: string
  role: string
  subFor: string
  prizes: string[]
  isHostess: boolean
}

type Written = { cell: string; column: number }

const MOST = { wins: LIMITS.rounds, losses: LIMITS.rounds, satOut: LIMITS.rounds, ...COUNT_LIMITS }
const MOST_IN_A_SEASON = 9999

const BLANK = { ...NO_TOTALS, role: '', subFor: '', prizes: [], isHostess: false }

function cellsFor({ sheet, row }: Spot, { at }: CardColumns, ...fields: ResultField[]): Written[] {
  const written: Written[] = []
  for (const field of fields)
    for (const column of at[field] ?? []) written.push({ cell: sheet.rows[row]?.[column] ?? '', column })
  return written
}

export function cellFor(spot: Spot, columns: CardColumns | undefined, field: ResultField): string {
  return spot.sheet.rows[spot.row]?.[columns?.at[field]?.[0] ?? -1] ?? ''
}

/** "Nobody" and "cancelled" are no names, and "Lois (sub)" is one. */
function winnersNamedIn(cell: string): string[] {
  if (saysAbsent(cell.replace(/(\S) \W{0,3}sub\w*/gi, '$1'))) return []
  return namesIn(namesOfWinners(cell).replace(/^(\S+), (?=\S+( |,|$))/, '$1 & '))
}

/** Someone who was away may have blanks, a word for it, or no wins and no losses. */
export function hasCard(spot: Spot, columns: CardColumns): boolean {
  const cells = (...fields: ResultField[]): string[] =>
    cellsFor(spot, columns, ...fields).map(({ cell }) => cell)
  const isNil = columns.at.losses
    ? cells('wins', 'losses').every((cell) => cell === '0')
    : cells('wins').some((cell) => /^0[-–/]0/.test(cell))
  const isAway =
    cells('wins').some((cell) => cell !== '' && saysAbsent(cell)) ||
    /\((absent|away|out)\)$/i.test(cellFor(spot, columns, 'name'))
  return (
    cells('winner').flatMap(winnersNamedIn).length > 0 ||
    cells('wins', 'losses', 'buncos', 'points', 'babies', 'round').some(
      (cell) => !saysAbsent(cell) && !((isNil || isAway) && /^0([-–/]0)*$/.test(cell)),
    )
  )
}

/** What is written for a figure: in its own columns, or in the wins' as part of "12-6-2". */
function writtenFor(spot: Spot, columns: CardColumns, field: TotalsField): Written[] {
  const inCards = (columns.at.losses ? [] : cellsFor(spot, columns, 'wins')).flatMap(({ cell, column }) => {
    const part = WHOLE_CARD.exec(cell)?.groups?.[field] ?? (field === 'wins' ? cell : undefined)
    return part === undefined ? [] : { cell: part, column }
  })
  const written = inCards.length > 0 ? inCards : cellsFor(spot, columns, field)
  return written.filter(({ cell }) => !saysAbsent(cell))
}

function numberIn({ cell }: Written): number {
  if (/^\d+$/.test(cell)) return Number(cell)
  const digits = cell.normalize('NFKC').replace(/^(\d{1,2})[, ](\d{3})$/, '$1$2')
  return Number(/^\+?(\d+)(?:[.,]0{1,2})?$/.exec(digits)?.[1])
}

/** Her figures and her role, with a problem for each cell that is wrong. */
export function cardIn(
  spot: Spot,
  columns: CardColumns,
  name: string,
  isOfSeason: boolean,
  findings: Findings,
): ReadCard | null {
  const before = findings.problems.length
  const marks = columns.at.wins ? [] : cellsFor(spot, columns, 'round')
  for (const { cell, column } of marks)
    if (!isRoundCell(cell)) complain(findings, { ...spot, column }, `${quoted(cell)} isn’t a W or an L.`)
  const marked = marks.length > 0 ? countRounds(marks.map(({ cell }) => cell)) : {}

  const totals = totalsFrom((field) => {
    const [written, most] = [writtenFor(spot, columns, field), isOfSeason ? MOST_IN_A_SEASON : MOST[field]]
    const figure = sumOf(written, numberIn)
    if (written.length === 0 || figure <= most) return written.length > 0 ? figure : (marked[field] ?? null)
    const { cell = `${figure}`, column } = written.find((each) => !(numberIn(each) <= most)) ?? {}
    const why = kindOf(cell) === 'date' ? ' A spreadsheet turns a score such as 10-8 into a date.' : ''
    const words = `${quoted(cell)} isn’t a whole number from 0 to ${most}.${why}`
    return complain(findings, { ...spot, column }, words)
  })
  if (findings.problems.length > before) return null
  const cell = (field: ResultField): string => cellFor(spot, columns, field)
  const mark = markInNote(cell('role')) ?? markInNote(cell('note'))
  const role = mark?.role ?? (isYes(cell('role')) ? 'sub' : (roleNamedBy(cell('role')) ?? ''))
  const sub = isNothing(cell('sub')) ? undefined : { name: tidyLine(cell('sub')), role: 'sub', subFor: name }
  return Object.assign(totals, {
    name,
    role,
    subFor: mark?.subFor ?? cell('subFor'),
    ...sub,
    prizes: [],
    isHostess: false,
  })
}

const BESIDE_WINNERS = 'What is written beside a winner’s name, such as her score, is left out.'

/** The hostess and each winner. A prize is named by the row, or else by the heading over its winners. */
export function winnersIn(spot: Spot, columns: CardColumns, header: number, { notes }: Findings): ReadCard[] {
  return cellsFor(spot, columns, 'hostess', 'winner').flatMap(({ cell, column }) => {
    const names = winnersNamedIn(cell)
    if (names.length === 0) return []
    const prize = tidyLine(
      cellFor(spot, columns, 'prize') ||
        (spot.sheet.headings ?? spot.sheet.rows[header])?.[column] ||
        'Prize',
    )
    const isHostess = columns.at.hostess?.includes(column) || /^host(ess)?:?$/i.test(prize)
    const prizes = isHostess ? [] : [prize.replace(/:$/, '').slice(0, LIMITS.name)]
    if (namesOfWinners(cell) !== cell && !notes.includes(BESIDE_WINNERS)) notes.push(BESIDE_WINNERS)
    return names.map((name) => ({ ...BLANK, name: tidyLine(name), prizes, isHostess }))
  })
}
