// Results that were typed a line each, as in a phone's notes.

import { LIMITS } from '@/lib/base/settings/limits'
import { isOnlyDate } from '@/lib/base/spreadsheets/dates'
import { linesOf, type Sheet, type Source, tidyCell } from '@/lib/base/spreadsheets/grid'
import { TOTALS_FIELDS, type TotalsField } from '@/lib/bunco/cards'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { isName } from './listed-person'
import { isDated, isPrizeLine, isSomeone } from './results-headers'
import { figureClue } from './results-headings'
import { holdsDate } from './results-titles'

const MOST_TYPED = 50_000
const BULLET = /^(?:[-•*]|\d\d?[.)]) /
const WINNER = /^([^:,;]{1,60}?)(?::| [-–—]) (.+)$/
const NAME_AND_SCORE = /^(\p{L}[^\d:,;\t]{0,60}?)[ :\p{Pd}]+(\d.{0,80})$/u
const RECORD = /^(\d\d?)(?:-(\d\d?)(?:-(\d\d?))?|\/(\d\d?)\/(\d\d?))\b/
const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ')
const COUNT = new RegExp(`(\\d+ ?|\\b(?:a|${NUMBER_WORDS.join('|')}) )(\\p{L}+(?: bun[ck]oe?s?)?)`, 'giu')
const UNIT_FIRST = /\b([WLB]|wins?|loss(?:es)?|(?:baby |mini )?bun[ck]oe?s|bun[ck]o|babies)[ :=]*(\d\d?)\b/gi
const WINNER_WITH_NO_MARK = /^((?:most|high|low)\w* \w+|\w+ prize|traveler) (.+)$/i
const NIGHT_OF_WINNERS = /^([^:]{3,30}?)(?::| [-–—]) (.+: .+: .+)$/
const NAME_AND_FIGURES = /^(\p{L}\D{0,60}) (\d[\d ]{0,40})$/u

/** "Most Wins: Lois", "Most Wins Lois" or "Lois - most wins". */
function winnerOn(line: string): string[] | undefined {
  const cells = (WINNER.exec(line) ?? WINNER_WITH_NO_MARK.exec(line))?.slice(1) ?? []
  const isScore = /\d/.test(cells[1]?.replace(/\p{Sc}[\d.]+/gu, '') ?? '')
  return [cells, isScore ? [] : cells.toReversed()].find(isPrizeLine)
}

/** "Wins 12, Losses 6" becomes "12 Wins, 6 Losses". The first number on the line shows which way round they are. */
function withCountsFirst(line: string): string {
  const at = line.search(UNIT_FIRST)
  return at >= 0 && at < line.search(/\d/) ? line.replace(UNIT_FIRST, '$2 $1') : line
}

function countFrom(typed: string): number {
  const word = typed.trim().toLowerCase()
  return /^\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word === 'a' ? 'one' : word)
}

/** "Lois 12 wins, 2 buncos", "Lois 12W 6L", "Lois W12 L6" or "Lois 12-6-2". Other words are a note, and a line with other numbers is no card. */
function cardOn(line: string): string[] | undefined {
  const [, name = '', score = ''] = NAME_AND_SCORE.exec(withCountsFirst(line)) ?? []
  const [record = '', ...parts] = RECORD.exec(score) ?? []
  const [wins, losses, buncos] = parts.filter(Boolean)
  const figures: Partial<Record<TotalsField, string>> = { wins, losses, buncos }
  const rest = score.slice(record.length).replace(COUNT, (whole, count: string, unit: string) => {
    const clue = figureClue(unit)
    if (clue) figures[clue.field] = `${countFrom(count)}`
    return clue ? '' : whole
  })
  const isCard = figures.wins && !/\d/.test(rest) && isSomeone(name) && isName(name) && !isOnlyDate(line)
  const note = rest.replace(/^([^\p{L}]|and\b)*|\W+$/gu, '')
  // A figure that is named with no count goes into its column as it is, to be refused in its own words.
  const uncounted = figureClue(note)
  if (uncounted) figures[uncounted.field] ??= note
  return isCard ? [name, ...TOTALS_FIELDS.map((field) => figures[field] ?? ''), note] : undefined
}

/** "Lois 12 6 2", under "Name Wins Losses Buncos". With a figure missing there is no telling which, so they stay in one cell. */
function linedUp(lines: string[]): Sheet | undefined {
  const isFigure = (word: string): boolean => figureClue(word)?.isPlain ?? false
  const header = lines.find(
    (line) => /^(\p{L}+ ){1,8}\p{L}+$/u.test(line) && line.split(' ').slice(1).every(isFigure),
  )
  const figures = header?.split(' ').filter(isFigure) ?? []
  const cellsOn = (line: string): string[] => {
    const [, name = '', counts = ''] = NAME_AND_FIGURES.exec(line.replace(BULLET, '')) ?? []
    if (!name || holdsDate(line)) return line === header ? ['Name', ...figures] : [line]
    return counts.split(' ').length === figures.length ? [name, ...counts.split(' ')] : [name, counts]
  }
  return figures.length > 1 ? { name: '', rows: lines.map(cellsOn) } : undefined
}

/** "Jan 15 - Most Wins: Lois, Most Buncos: Una" becomes a row, with a column for each prize. */
function nightsOfWinners(lines: string[]): Sheet | undefined {
  const nights = lines.map((line) => {
    const [, date = '', rest = ''] = NIGHT_OF_WINNERS.exec(line.replace(BULLET, '')) ?? []
    const parts = rest.split(/[,;] (?=[^,;:]+:)/)
    const winners = new Map(parts.map((part) => part.split(': ') as [string, string]))
    return isDated(date) && winners.size === parts.length && parts.every(winnerOn)
      ? { date, winners }
      : undefined
  })
  const prizes = [...new Set(nights.flatMap((night) => [...(night?.winners.keys() ?? [])]))]
  if (prizes.length === 0 || prizes.length > LIMITS.prizes) return undefined
  const rows = nights.map((night, at) =>
    night ? [night.date, ...prizes.map((prize) => night.winners.get(prize) ?? '')] : [lines[at] ?? ''],
  )
  return { name: '', headings: ['Date', ...prizes], rows }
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
    nightsOfWinners(lines) ??
    sheetBy(winnerOn) ??
    (source.text.includes('\t') ? undefined : linedUp(lines))
  return sheet ? { sheets: [sheet] } : source
}
