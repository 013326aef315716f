import { type Totals, totalsFrom } from '@/lib/bunco/cards'
import { COUNT_LIMITS } from '@/lib/bunco/marks'
import type { Count } from '@/lib/bunco/rules'
import { LIMITS } from '@/lib/site/limits'
import { tidyLine } from '@/lib/text/names'
import { type DateReadings, readDate } from './dates'
import { columnGuess, type ColumnGuess, columnLetter, isTotal, type Sheet } from './grid'
import { type CardColumns, type Layout, layoutAt, type Place, type ResultField } from './results-layout'

export type ReadCard = Totals & {
  wins: number
  name: string
  time: string
  role: string
  subFor: string
  counts: boolean
}

export type DatedCard = ReadCard & { date: DateReadings; dateCell: string; place: string }

export type SheetReading = {
  cards: DatedCard[]
  problems: string[]
  notes: string[]
  guess: ColumnGuess<ResultField>
}

const ABSENT = /^(|\p{Pd}+|x|n\/?a|absent|away|out|sub|dnp|null|none)$/iu

/** "12-6" or "12/6/2" in one cell is wins, losses and Buncos. */
const WHOLE_CARD = /^(\d+) ?w? ?[-–/] ?(\d+) ?l?(?: ?[-–/] ?(\d+) ?b?)?$/i

function figureIn(cell: string, most: number): number | null | undefined {
  if (ABSENT.test(cell)) return null
  const digits = /^\+?(\d+)(?:[.,]0{1,2})?$/.exec(
    cell.normalize('NFKC').replace(/^(\d{1,2})[, ](\d{3})$/, '$1$2'),
  )?.[1]
  return digits !== undefined && Number(digits) <= most ? Number(digits) : undefined
}

/** The one year that the sheet's name and title speak of, for dates that have none. */
function yearNamedIn(texts: string[]): number | undefined {
  const years = new Set(texts.join(' ').match(/\b(19|20)\d\d(?:[-–/]\d\d(?![-/\d]))?\b/g))
  const [year] = years
  return years.size === 1 && year?.length === 4 ? Number(year) : undefined
}

/** Goes down the rows. A date stands until the next one, and so does a header. */
export function readResultsSheet(
  { name: sheet, rows }: Sheet,
  chosen?: (ResultField | null)[],
): SheetReading {
  const firstHeader = rows.slice(0, 50).findIndex((_, row) => layoutAt(rows, row))
  const year = yearNamedIn([sheet, ...rows.slice(0, Math.max(0, firstHeader)).flat()])
  const layoutOf = (row: number): Layout | null =>
    layoutAt(rows, row, year) && layoutAt(rows, row, year, chosen)
  const reading: SheetReading = {
    cards: [],
    problems: [],
    notes: [],
    guess: columnGuess(rows.slice(Math.max(0, firstHeader)), chosen ?? layoutOf(firstHeader)?.columns ?? []),
  }
  const where = (row: number, column?: number): string =>
    `${sheet && `Sheet “${sheet}”, `}${sheet ? 'row' : 'Row'} ${row + 1}${column === undefined ? '' : `, column ${columnLetter(column)}`}`
  const complain = (row: number, column: number | undefined, words: string): void =>
    void reading.problems.push(`${where(row, column)}: ${words}`)

  type Dated = Pick<DatedCard, 'date' | 'dateCell'>
  function dateAt({ row, column }: Place): Dated | null {
    const cell = rows[row]?.[column] ?? ''
    const date = readDate(cell, year)
    if (!date)
      complain(
        row,
        column,
        readDate(cell, 2000)
          ? `the date “${cell}” has no year. Add it, or put it in a title above the table.`
          : `“${cell}” isn’t a date with a day, month and year.`,
      )
    return date && { date, dateCell: `${where(row, column)}: “${cell}”` }
  }

  function totalsAt(row: number, { fields }: CardColumns): Totals | null {
    const cellOf = (field: ResultField): string => rows[row]?.[fields[field] ?? -1] ?? ''
    const [, wins, losses, buncos] = (fields.losses === undefined && WHOLE_CARD.exec(cellOf('wins'))) || []
    let isSound = true
    const totals = totalsFrom((field) => {
      const most = field in COUNT_LIMITS ? COUNT_LIMITS[field as Count] : LIMITS.rounds
      const figure = figureIn(
        ({ wins, losses, buncos } as Record<string, string | undefined>)[field] ?? cellOf(field),
        most,
      )
      if (figure === undefined)
        complain(row, fields[field], `“${cellOf(field)}” isn’t a whole number from 0 to ${most}.`)
      isSound &&= figure !== undefined
      return figure ?? null
    })
    return isSound ? totals : null
  }

  let layout = firstHeader < 0 && chosen ? layoutAt(rows, -1, year, chosen) : null
  const sheetDate = readDate(sheet, year)
  // Undefined before any date, and null after one that could not be read.
  let current: Dated | null | undefined = sheetDate
    ? { date: sheetDate, dateCell: `Sheet “${sheet}”` }
    : undefined
  for (const [row, cells] of rows.entries()) {
    const filled = cells.filter(Boolean)
    const header = filled.length > 1 ? layoutOf(row) : null
    if (header) layout = header
    // With her own columns and no header that could be recognised, a first row with no figure in it is the header.
    const isOwnHeader =
      firstHeader < 0 &&
      reading.cards.length + reading.problems.length === 0 &&
      !cells.some((cell) => /^\d+$/.test(cell))
    if (header || filled.length === 0) continue
    const dateColumn =
      filled.length <= 2 || !layout
        ? cells.findIndex((cell) => !/^\d{1,4}$/.test(cell) && readDate(cell, year))
        : -1
    const isOverHeader = filled.length > 1 && layoutAt(rows, row + 1, year)?.cards[0]?.dateAt?.row === row
    if (
      dateColumn >= 0 &&
      (!layout || layout.cards.every(({ fields }) => !cells[fields.wins ?? -1] || fields.wins === dateColumn))
    ) {
      if (!layout?.cards[0]?.dateAt) current = dateAt({ row, column: dateColumn })
      if (!layout || filled.length === 1 || !layout.cards[0]?.dateAt) continue
    }
    if (!layout || isOverHeader || isOwnHeader || cells.slice(0, 3).some(isTotal)) continue

    for (const card of layout.cards) {
      const cellOf = (field: ResultField): string => cells[card.fields[field] ?? -1] ?? ''
      const name = tidyLine(`${cellOf('first') || cellOf('name')} ${cellOf('last')}`)
      const totals = totalsAt(row, card)
      if (totals && (totals.wins ?? totals.losses ?? totals.buncos) === null) {
        if (!card.dateAt)
          reading.notes.push(
            `${where(row)} has no scores, and is left out: “${filled.join(', ').slice(0, 80)}”.`,
          )
        current =
          (cellOf('date') &&
            readDate(cellOf('date'), year) &&
            dateAt({ row, column: card.fields.date ?? 0 })) ||
          current
        continue
      }
      if (cellOf('date')) current = dateAt({ row, column: card.fields.date ?? 0 })
      const dated = card.dateAt ? dateAt(card.dateAt) : current
      if (dated === undefined) complain(row, card.fields.date, 'there is no date for this card.')
      else if (!name || name.length > LIMITS.name)
        complain(
          row,
          card.fields.name ?? card.fields.first,
          name
            ? `a name can have at most ${LIMITS.name} characters.`
            : 'these scores have no name. If they are a total, write “Total” there.',
        )
      else if (totals?.wins === null)
        complain(row, card.fields.wins, `${name}’s wins are blank. Type them, even if it’s 0.`)
      else if (totals && dated)
        reading.cards.push({
          ...totals,
          ...dated,
          wins: totals.wins,
          name,
          time: /^([01]\d|2[0-3]):[0-5]\d$/.test(cellOf('time')) ? cellOf('time') : '19:00',
          role: cellOf('role'),
          subFor: cellOf('subFor'),
          counts: !/^(no|false)$/i.test(cellOf('counts')),
          place: where(row),
        })
    }
  }
  return reading
}
