import { columnLetter } from '@/lib/base/spreadsheets/grid'
import { counted, listed } from '@/lib/base/text/words'
import { hasContent, type OpenSheet, type RowAt } from './corrections'

/** A sheet as the preview shows it. One that `isLeftOut` has something in it, and its rows stay behind. */
export type ShownSheet = Pick<OpenSheet, 'name' | 'unit' | 'rows'> & {
  headings: string[]
  isLeftOut: boolean
  leftOut: number[]
}

/** What one tap beside a remark does with its row. */
type Offer = 'leave-out' | 'keep'

/** What a reader has to say about a file. */
export type Findings = {
  /** Nothing is imported until these are mended. */
  problems: string[]
  /** Readings that may be wrong. Nothing is imported until she has looked at each. */
  questions: string[]
  /** What was left out or taken for granted. */
  notes: string[]
  /** The row, and perhaps the cell, that each of those is about, by its words. */
  places: Record<string, RowAt & { column?: number; offer?: Offer }>
  /** Each column that holds something, by its label. One with no `field` is left out. */
  columns: Record<string, { sample: string; field: string | null }>
  sheets: ShownSheet[]
}

export type Spot = { sheet: OpenSheet; row: number; column?: number }

const MOST_PROBLEMS = 20

/** Reading stops here: she has enough to be going on with. */
export function hasEnoughProblems({ problems }: Findings): boolean {
  return problems.length >= MOST_PROBLEMS
}

export function rowOf({ sheet, row }: Spot): RowAt {
  return { sheet: sheet.index, row }
}

export function describeRow({ name, unit }: Pick<OpenSheet, 'name' | 'unit'>, row: number): string {
  return name ? `Sheet “${name}”, row ${row + 1}` : `${unit} ${row + 1}`
}

export function describeSpot({ sheet, row, column }: Spot): string {
  const hasColumn = column !== undefined && sheet.unit === 'Row'
  return describeRow(sheet, row) + (hasColumn ? `, column ${columnLetter(column)}` : '')
}

/** A cell's own words, kept short. */
export function quoted(text: string): string {
  return `“${text.slice(0, 80).replaceAll('\n', ' ')}${text.length > 80 ? '…' : ''}”`
}

/** `words` follow the name of the place, so they begin with a colon or a space. Each thing is said once. */
export function remark(
  findings: Findings,
  kind: 'problems' | 'questions' | 'notes',
  spot: Spot,
  words: string,
  offer?: Offer,
): void {
  const text = describeSpot(spot) + words
  if (text in findings.places || (kind === 'problems' && hasEnoughProblems(findings))) return
  findings[kind].push(text)
  findings.places[text] = {
    ...rowOf(spot),
    column: spot.sheet.unit === 'Row' ? spot.column : undefined,
    offer,
  }
}

export function askIfName(findings: Findings, spot: Spot, name: string): void {
  remark(findings, 'questions', spot, `: is ${quoted(name)} someone’s name?`, 'leave-out')
}

export function complain(findings: Findings, spot: Spot, words: string): null {
  remark(findings, 'problems', spot, `: ${words}`)
  return null
}

/** Says that a row is not used, and why if the reader knows. */
export function leaveOut(findings: Findings, spot: Spot, why?: string): void {
  const text = quoted((spot.sheet.rows[spot.row] ?? []).filter(Boolean).join(', '))
  remark(findings, 'notes', spot, `${why ? ` ${why}, and` : ''} is left out: ${text}.`, 'keep')
}

/** The sheets to read: those that she has chosen, and those that the reader `recognizes` unless she has said no. */
export function sheetsToUse(
  sheets: OpenSheet[],
  chosen: Record<string, boolean> = {},
  recognizes: (sheet: OpenSheet) => boolean,
  headingsOf: (sheet: OpenSheet) => string[] | undefined,
): [OpenSheet[], Findings] {
  const findings: Findings = { problems: [], questions: [], notes: [], places: {}, columns: {}, sheets: [] }
  const used = sheets.filter((sheet) => hasContent(sheet) && (chosen[sheet.index] ?? recognizes(sheet)))
  for (const sheet of sheets) {
    const { name, unit, strays = [], hiddenRows: [row, ...more] = [] } = sheet
    const isUsed = used.includes(sheet)
    const [rows, headings = []] = isUsed ? [sheet.allRows, headingsOf(sheet)] : [[]]
    const leftOut = [...rows.keys()].filter((at) => rows[at] !== sheet.rows[at])
    findings.sheets.push({ name, unit, rows, headings, leftOut, isLeftOut: !isUsed && hasContent(sheet) })
    if (!isUsed) continue
    if (strays.length > 0)
      findings.notes.push(`In sheet “${name}”, what is far outside the table is left out: ${listed(strays)}.`)
    const hidden = more.length > 0 ? ` and ${counted(more.length, 'more row')} are` : ' is'
    if (row !== undefined)
      findings.questions.push(
        `${describeRow(sheet, row)}${hidden} hidden in the spreadsheet. Should what is hidden be left out?`,
      )
  }
  return [used, findings]
}

/** Every row, column and sheet that is not used, for where there is nothing to tap. */
export function whatIsLeftOut({ notes, columns, sheets }: Findings): string[] {
  return [
    ...sheets.flatMap(({ name, isLeftOut }) => (isLeftOut ? `Sheet “${name}” is left out.` : [])),
    ...Object.entries(columns).flatMap(([label, { field }]) => (field ? [] : `${label} is left out.`)),
    ...notes,
  ]
}

/** "column C (“Won”)", for a question about it. */
export function describeColumn({ index, heading }: { index: number; heading: string }): string {
  return `column ${columnLetter(index)}${heading && ` (${quoted(heading)})`}`
}
