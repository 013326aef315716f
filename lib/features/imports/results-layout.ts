import { Refusal } from '@/lib/base/errors/refusal'
import { groupsOf } from '@/lib/base/lists'
import { LIMITS } from '@/lib/base/settings/limits'
import { isCount } from '@/lib/base/spreadsheets/cell-kinds'
import { columnsOf, ranked, wordsIn } from '@/lib/base/spreadsheets/columns'
import { readDate } from '@/lib/base/spreadsheets/dates'
import type { Grid, Place } from '@/lib/base/spreadsheets/grid'
import { ANY_LEAP_YEAR } from '@/lib/base/text/typed-dates'
import { sumOf } from '@/lib/bunco/sum'
import { withChoices } from './column-choices'
import type { OpenSheet } from './corrections'
import { isSummary } from './listed-person'
import { markResultColumns } from './results-columns'
import type { ResultColumn } from './results-figures'
import { findHeaders, isDated, isPrizeLine, isSomeone } from './results-headers'
import { figureClue, figureIn, isFigure, SET } from './results-headings'
import type { Choices } from './schema'
import type { ResultField } from './words'

/** The columns of one card in each row. With nights or players across there are several, each under its own `label`. */
export type CardColumns = { at: Partial<Record<ResultField, number[]>>; label?: Place }

/** A header, which is -1 where there is none, and how the rows under it are read. `across` is what the labels are. */
export type ResultsTable = {
  header: number
  columns: ResultColumn[]
  cards: CardColumns[]
  across?: 'nights' | 'players'
}

export type Layout = { sheet: OpenSheet; tables: ResultsTable[]; hasScores: boolean[] }

const ROWS_OVER_HEADER = 3
const MOST_TABLES = 2 * LIMITS.nightsInGroup

function cardOf(columns: ResultColumn[], label?: Place): CardColumns {
  const at: CardColumns['at'] = {}
  for (const { field, index } of columns) if (field) (at[field] ??= []).push(index)
  return { at, label }
}

/** Under "Set 1" and "Set 2" in the row above, each heading takes the label that it stands under. */
function headingsAt(rows: Grid, header: number): string[] {
  const [above = [], cells = []] = [rows[header - 1], rows[header]]
  if (above.filter((cell) => SET.test(wordsIn(cell))).length < 2) return cells
  let label = ''
  return cells.map((cell, column) => {
    label = above[column] || label
    return figureClue(cell) ? `${label} ${cell}`.trim() : cell
  })
}

/** Wins, losses and Buncos again and again, each time under a label in a row above, and perhaps with names of their own. */
function underLabels(own: ResultColumn[], labels: string[], row: number): [ResultColumn[], Place][] {
  const runs: ResultColumn[][] = []
  for (const column of own)
    if (runs.at(-1)?.every(({ field }) => field !== column.field)) runs.at(-1)?.push(column)
    else runs.push([column])
  return runs.map((run, at) => {
    const from = run[0]?.index ?? 0
    const labelled = labels.slice(from, runs[at + 1]?.[0]?.index).findIndex(Boolean)
    return [run, { row, column: from + Math.max(0, labelled) }]
  })
}

/** "Jan 15" or "Ann" over a figure, or "Jan 15 Wins" beside "Jan 15 Losses". The same figure twice is two cards, and never a sum. */
function underHeadings(own: ResultColumn[], row: number): [ResultColumn[], Place][] {
  const byLabel = groupsOf(own, ({ heading }) => JSON.stringify(readDate(heading, ANY_LEAP_YEAR) ?? heading))
  const runs = byLabel.flatMap((run) =>
    new Set(run.map(({ field }) => field)).size < run.length ? groupsOf(run, ({ index }) => index) : [run],
  )
  return runs.map((run) => [run, { row, column: run[0].index }])
}

function tableOf(rows: Grid, header: number, columns: ResultColumn[], labelRow: number): ResultsTable {
  const count = (field: ResultField): number => columns.filter((column) => column.field === field).length
  const hasNames = count('name') + count('first') + count('winner') > 0
  const isOwn = ({ field }: ResultColumn): boolean =>
    isFigure(field) || field === 'winner' || (field === 'name' && count('name') > 1)
  const [own, shared] = [columns.filter(isOwn), columns.filter((column) => !isOwn(column))]
  const isGrid = hasNames
    ? count('date') === 0 && own.some(({ heading }) => isDated(heading))
    : own.some(({ label }) => label)
  if (labelRow < 0 && !isGrid)
    return { header, columns, cards: own.length + count('round') > 0 ? [cardOf(columns)] : [] }
  const runs = isGrid ? underHeadings(own, header) : underLabels(own, rows[labelRow] ?? [], labelRow)
  const cards = runs.flatMap(([run, label]) => {
    if (!isSummary(rows[label.row]?.[label.column] ?? '')) return cardOf([...shared, ...run], label)
    for (const column of run) column.field = undefined
    return []
  })
  return { header, columns, cards, across: hasNames ? 'nights' : 'players' }
}

/** A sheet's tables. Those with the same header and title are judged together, since each may have only a few rows. */
export function findTables(sheet: OpenSheet, chosen: Choices['columns']): Layout {
  const { name, rows } = sheet
  const { headers, hasScores } = findHeaders(sheet)
  if (headers.length > MOST_TABLES)
    throw new Refusal(
      'over-limit',
      `That file is over the limit of ${MOST_TABLES.toLocaleString('en')} tables.`,
    )
  const found = headers.map((header, at) => {
    const over = Array.from({ length: ROWS_OVER_HEADER }, (_, up) => header - up - 1).filter(
      (row) => row > (headers[at - 1] ?? -1) && !hasScores[row] && rows[row]?.some(Boolean),
    )
    const headings = sheet.headings ?? headingsAt(rows, header)
    const figures = headings.filter((cell) => figureClue(cell)?.isPlain)
    const [labels] = ranked(
      over,
      // A row of hostesses may lie under the row of dates.
      (row) => sumOf(rows[row] ?? [], (cell) => (isDated(cell) ? 2 : Number(isSomeone(cell)))),
    )
    const isRepeated = new Set(figures.map(wordsIn)).size < figures.length
    const titles = [
      headings.find(Boolean) ?? '',
      ...over.map((row) => rows[row]?.filter(Boolean).join(' ') ?? ''),
      name,
    ]
    const title = titles.find(figureIn) ?? titles.slice(1).find((text) => text && !isDated(text)) ?? ''
    const below = rows.slice(header + 1, headers[at + 1])
    const scored = below.filter((_, offset) => hasScores[header + 1 + offset])
    const body =
      scored.length > 0
        ? scored.filter((cells) => !cells.slice(0, cells.findIndex(isCount)).some(isSummary))
        : below.filter((cells) => header >= 0 || isPrizeLine(cells) || (sheet.headings && cells.length > 1))
    return { header, headings, title, body, labelRow: isRepeated && labels?.score ? labels.item : -1 }
  })

  const tables = groupsOf(
    found,
    ({ headings, title }) => `${headings.join('\t').trimEnd()} ${figureIn(title)}`,
  ).flatMap((alike) => {
    const [{ headings, title, labelRow }] = alike
    const judged: ResultColumn[] = columnsOf(
      headings,
      alike.flatMap(({ body }) => body),
    )
    markResultColumns(judged, title, labelRow >= 0)
    const columns = withChoices(judged, chosen)
    return alike.map((each) => tableOf(rows, each.header, columns, each.labelRow))
  })
  return { sheet, tables: tables.sort((one, other) => one.header - other.header), hasScores }
}
