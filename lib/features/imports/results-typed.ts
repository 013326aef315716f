// Results that were typed a line each, as in a phone's notes.

import { isOnlyDate } from '@/lib/base/spreadsheets/dates'
import { linesOf, type Sheet, type Source, tidyCell } from '@/lib/base/spreadsheets/grid'
import { TOTALS_FIELDS, type TotalsField } from '@/lib/bunco/cards'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { isName } from './listed-person'
import { isPrizeLine, isSomeone } from './results-headers'
import { figureClue } from './results-headings'

const MOST_TYPED = 50_000
const BULLET = /^(?:[-•*]|\d\d?[.)]) /
const WINNER = /^([^:,;]{1,60}?)(?::| [-–—]) (.+)$/
const NAME_AND_SCORE = /^(\p{L}[^\d:,;\t]{0,60}?)[ :\p{Pd}]+(\d.{0,80})$/u
const RECORD = /^(\d\d?)(?:-(\d\d?)(?:-(\d\d?))?|\/(\d\d?)\/(\d\d?))\b/
const COUNT = /(\d+|\bno) ?(\p{L}+(?: bun[ck]oe?s?)?)/giu

/** "Most Wins: Lois" or "Lois - most wins". */
function winnerOn(line: string): string[] | undefined {
  const cells = WINNER.exec(line)?.slice(1) ?? []
  const isScore = /\d ?(wins?|loss|bun[ck]o)/i.test(cells[1] ?? '')
  return [cells, isScore ? [] : cells.toReversed()].find(isPrizeLine)
}

/** "Lois 12 wins, 2 buncos", "Lois 12W 6L", "Lois W12 L6" or "Lois 12-6-2". Other words are a note, and a line with other numbers is no card. */
function cardOn(line: string): string[] | undefined {
  const [, name = '', score = ''] = NAME_AND_SCORE.exec(line.replace(/\b([WLB])(\d\d?)\b/g, '$2$1')) ?? []
  const [record = '', ...parts] = RECORD.exec(score) ?? []
  const [wins, losses, buncos] = parts.filter(Boolean)
  const figures: Partial<Record<TotalsField, string>> = { wins, losses, buncos }
  const rest = score.slice(record.length).replace(COUNT, (whole, count: string, unit: string) => {
    const clue = figureClue(unit)
    if (clue) figures[clue.field] = `${parseInt(count) || 0}`
    return clue ? '' : whole
  })
  const isCard = figures.wins && !/\d/.test(rest) && isSomeone(name) && isName(name) && !isOnlyDate(line)
  const note = rest.replace(/^([^\p{L}]|and\b)*|\W+$/gu, '')
  return isCard ? [name, ...TOTALS_FIELDS.map((field) => figures[field] ?? ''), note] : undefined
}

/** Where over a third of the lines are cards, or winners, those are laid out in columns. */
export function withColumns(source: Source): Source {
  if (!('text' in source) || source.text.length >= MOST_TYPED) return source
  const lines = linesOf(source.text).map(tidyCell)
  const sheetBy = (read: typeof cardOn, headings?: string[]): Sheet | undefined => {
    const found = lines.map((line) => read(line.replace(BULLET, '')))
    const isTyped = found.filter(Boolean).length > lines.filter(Boolean).length / 3
    return isTyped ? { name: '', headings, rows: lines.map((line, at) => found[at] ?? [line]) } : undefined
  }
  const sheet =
    sheetBy(cardOn, ['Name', ...TOTALS_FIELDS.map((field) => FIELD_LABELS[field]), 'Notes']) ??
    sheetBy(winnerOn)
  return sheet ? { sheets: [sheet] } : source
}
