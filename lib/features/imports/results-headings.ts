import { wordsIn } from '@/lib/base/spreadsheets/columns'
import { TOTALS_FIELDS, type TotalsField } from '@/lib/bunco/cards'
import type { Category } from '@/lib/bunco/prizes'
import { nameClue } from './name-columns'

export function isFigure(field?: string): field is TotalsField {
  return TOTALS_FIELDS.some((each) => each === field)
}

/** It `isPlain` when it says nothing else, unlike "Season wins", or "Won", which may be money. */
export type FigureClue = { field: TotalsField; isPlain: boolean; isOfSet: boolean }

/** The first that fits: "Baby Buncos" are not Buncos, and "Bunco wins" are wins. */
const FIGURE_WORDS: [TotalsField, RegExp][] = [
  ['babies', /\b(bab(y|ies)|minis?|little|funcos?)( ?bun[ck]oe?s?)?\b|^bb$/],
  ['wipeOuts', /\bwipe ?outs?\b/],
  ['satOut', /\b(sat|sit) ?out\b/],
  ['buncos', /\bbun[ck]o(e?s| s)\b|^(b|21 s|bun[ck]o)$/],
  ['wins', /\b(total)?(wins?|won|victories)\b|^w( s| l( b)?)?$|^record( w l( b)?)?$/],
  ['losses', /\b(total)?(loss|losses|loses?|lost|defeats)\b|^l( s)?$/],
  ['points', /\b(points|pts)\b/],
]

const FILLER =
  /\b(total|tot|sum|no|num|number|of|how|many|did|do|you|your|have|get|roll|rolled|rounds|games|count|tonight|big|real|so far|to date)\b|[# ]/g

export const OF_MONEY = /\p{Sc}|\b(money|paid|amount|much|cash|dollars|usd|pot|dues|buy ins?|winnings)\b/u
const NOT_A_FIGURE =
  /%|^#$|\b(prizes?|rank|place|table|seat|percent(age)?|pct|avg|average|ratio|rate|age|most|travel\w*)\b/

export function isNoFigure(words: string): boolean {
  return OF_MONEY.test(words) || NOT_A_FIGURE.test(words)
}

/** Groups call six rounds a set, a game or a round. */
export const SET =
  /\b(?:(?:set|game|round|rd|[sgr]) \d\d?|(?:[1-9] \w\w|first|second|third|fourth) (?:set|game|round))\b/

/** What is in brackets explains a heading, as in "Buncos (21 pts)", unless it is a unit, as in "Won ($)". */
export function figureClue(heading: string): FigureClue | null {
  const whole = wordsIn(heading)
  const words =
    (!SET.test(whole) &&
      wordsIn(
        heading
          .slice(0, 200)
          .normalize('NFKC')
          .replace(/\([^()]{4,}\)/g, ' '),
      )) ||
    whole
  if (!words || isNoFigure(words)) return null
  const rest = words.replace(SET.test(words) ? SET : / \d\d?$/, '').trim()
  // A set with no more said holds the wins.
  const bare = rest.replace(/^(total|# of|#) /, '') || 'wins'
  const [field, pattern] = FIGURE_WORDS.find(([, each]) => each.test(bare)) ?? []
  if (!field || !pattern) return null
  const isPlain = bare !== 'won' && bare.replace(pattern, '').replace(FILLER, '') === ''
  return { field, isPlain, isOfSet: rest !== words }
}

/** The figure that a longer text names, such as a title, or "Jan 15 W". On its own, "Bunco" is the game. */
export function figureIn(text: string): TotalsField | undefined {
  const words = wordsIn(text)
    .replace(/\bbun[ck]o\b(?! s\b)|\d+/g, '')
    .trim()
  if (OF_MONEY.test(words)) return undefined
  return FIGURE_WORDS.find(([, each]) =>
    [words, words.split(' ').at(-1) ?? ''].some((part) => each.test(part)),
  )?.[0]
}

const PRIZE_WORDS: [Category, RegExp][] = [
  ['traveler', /\b(travel\w*|last bun[ck]o|fuzzy di\w+)\b/],
  ['most-babies', /\b(bab(y|ies)|minis?)\b/],
  ['most-wipe-outs', /\bwipe ?outs?\b/],
  ['fewest-wins', /\b(fewest|least) wins\b/],
  ['most-buncos', /^(most )?bun[ck]o(e?s| s)?\b/],
  ['most-losses', /\b(losses|loser|booby)\b/],
  ['most-wins', /\bwins\b/],
  ['high-score', /^high(est)?\b/],
  ['low-score', /^low(est)?\b/],
  ['even', /^(50 50|even|middle)\b/],
  ['draw', /\b(door|draw(ing)?|raffle|consolation)\b/],
  ['named', /\b(prize|award|best|most|place|runner up|winner)\b/],
]

export function categoryNamedBy(prize: string): Category | undefined {
  return PRIZE_WORDS.find(([, pattern]) => pattern.test(wordsIn(prize)))?.[0]
}

/** "3", "R3" or "Set 1 Round 3". */
export function isRoundHeading(words: string): boolean {
  return /^((set|s) \d )?((r|rd|rnd|round|g|game) )?\d\d?( s)?$/.test(words)
}

export function isDateHeading(words: string): boolean {
  return (
    /\b(date|night|day|when|month)\b/.test(words) &&
    !/\b(birth|paid|due|joined|next|entered|submitted)\b/.test(words)
  )
}

export function isResultsHeading(cell: string): boolean {
  const words = wordsIn(cell)
  return nameClue(words) > 0 || /^(\w+ )?(date|night)$/.test(words) || Boolean(figureClue(cell)?.isPlain)
}

/** The mark for one round, as a W or an L. */
export function markIn(cell: string): 'W' | 'L' | null {
  return /^(w|win|won)$/i.test(cell) ? 'W' : /^(l|loss|lost|lose)$/i.test(cell) ? 'L' : null
}

/** "12-6" or "12/6/2" in one cell is wins, losses and Buncos. */
export const WHOLE_CARD =
  /^(?<wins>\d\d?) ?w? ?[-–/] ?(?<losses>\d\d?) ?l?(?: ?[-–/] ?(?<buncos>\d\d?) ?b?)?$/i

export function saysAbsent(cell: string): boolean {
  const words =
    /\b(absent|away|out|sick|ill|vacation|holiday|excused|missed|sub(bed)?|no.?show|not (here|there|play(ing)?)|didn.t (play|come)|cancell?ed|no ?(one|body|game|bun[ck]o))\b/i
  return (
    /^(|[\p{Pd}.]+|x|a|abs?\.?|n\/?a|dnp|null|none)$/iu.test(cell) || (!/^\d/.test(cell) && words.test(cell))
  )
}

const AFTER_WINNER =
  /(?: [-–—]|:| with)? \(?\$?\d+(?: \p{Ll}+| Buncos?)?\)?(?=$| ?[&/,(])| \((?!sub|for |guest)\p{Ll}{2}[^()]*\)/gu

/** Lois, from "Lois - 14", "Lois with 4", "Lois ($20)" or "Lois (tie)". */
export function namesOfWinners(cell: string): string {
  return cell.replace(AFTER_WINNER, '')
}
