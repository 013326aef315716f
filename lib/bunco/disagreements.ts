import {
  type CardSources,
  hasRounds,
  isFull,
  type Score,
  scoreBy,
  scoreFrom,
  type Source,
  SOURCES,
} from './cards'
import { countMarks } from './marks'
import { type Count, COUNTS } from './rules'

/** Her wins and losses together, or one of her counts. */
export type Figure = 'rounds' | Count

/** What one source says of one figure. `value` is that figure as text, and is the same where two sources agree. */
export type Account = { source: Source; score: Score; value: string }

/** The first account is the one that counts for now. */
export type Disagreement = { figure: Figure; accounts: [Account, ...Account[]] }

export type CardToCompare = {
  sources: CardSources
  rounds: number
  /** The `rulingKey` of everything that the hostess has already ruled on. */
  rulings: string[]
  /** What the tables were tapping that night. Where they tapped none of a thing, they say nothing about it. */
  tablesCounted: Count[]
  /** The tables reported to the end, so what they have for her is whole, however few rounds she played. */
  tablesFinished?: boolean
}

export function rulingKey(figure: Figure, upheld: string, overruled: string): string {
  return `${figure} ${upheld} over ${overruled}`
}

export function countsAtTables(cards: CardSources[]): Count[] {
  return COUNTS.filter((count) => count !== 'points' && cards.some(({ table }) => table?.[count] != null))
}

function accountOf(
  { source, score }: Omit<Account, 'value'>,
  figure: Figure,
  card: CardToCompare,
): Account | null {
  const { sources, tablesCounted } = card
  if (figure === 'rounds')
    return hasRounds(score) ? { source, score, value: `${score.wins}-${score.losses}` } : null
  const isNone = source === 'table' && sources.table !== undefined && tablesCounted.includes(figure)
  const count = sources[source]?.[figure] ?? (isNone ? 0 : null)
  return count === null ? null : { source, score: { ...score, [figure]: count }, value: `${count}` }
}

/** A card that stops partway, because she put her phone away or the night went on with paper, can only have too much. */
function contradicts(
  { source, score }: Account,
  counted: Score,
  figure: Figure,
  card: CardToCompare,
): boolean {
  const fields = figure === 'rounds' ? (['wins', 'losses'] as const) : [figure]
  const marks = source === 'marks' || source === 'table' ? (card.sources[source]?.marks ?? '') : null
  const stopsPartway =
    marks !== null &&
    !(source === 'table' && card.tablesFinished) &&
    (figure === 'rounds' ? !isFull(score, card.rounds) : marks.length - countMarks(marks, '-') < card.rounds)
  return fields.some((field) => {
    const [own, other] = [score[field] ?? 0, counted[field] ?? 0]
    return stopsPartway ? own > other : own !== other
  })
}

/** Each figure on which her sources differ, and on which the hostess has not ruled. */
export function disagreementsOn(card: CardToCompare): Disagreement[] {
  const counted = scoreFrom(card.sources, card.rounds)
  const scores = SOURCES.map((source) => ({ source, score: scoreBy(source, card.sources, card.rounds) }))
  return (['rounds', ...COUNTS] as const).flatMap((figure): Disagreement[] => {
    const [trusted, ...others] = scores.flatMap((each) => accountOf(each, figure, card) ?? [])
    if (!trusted) return []
    const dissent = others
      .filter((account) => contradicts(account, counted, figure, card))
      .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index)
    const isOpen = dissent.some(
      ({ value }) => !card.rulings.includes(rulingKey(figure, trusted.value, value)),
    )
    return isOpen ? [{ figure, accounts: [trusted, ...dissent] }] : []
  })
}
