import { countMarks, type Counts, markAt, type MarkedCard } from './marks'
import { type Count, COUNTS } from './rules'

/** Typed totals. With `losses` null they are the rest of the rounds, however many that turns out to be. */
export type Totals = Counts & { wins: number | null; losses: number | null; satOut: number | null }

export const TOTALS_FIELDS = ['wins', 'losses', 'satOut', ...COUNTS] as const
export type TotalsField = (typeof TOTALS_FIELDS)[number]

/** From most trusted to least. */
export const SOURCES = ['hostess', 'player', 'marks', 'table'] as const
export type Source = (typeof SOURCES)[number]

export type CardSources = { hostess?: Totals; player?: Totals; marks?: MarkedCard; table?: MarkedCard }

export type Score = {
  wins: number
  losses: number
  satOut: number
  buncos: number
  babies: number
  wipeOuts: number
  takes: number
  /** Null when nobody wrote points down: an empty box must not win Low Score. */
  points: number | null
  /** Null when the score came from totals. */
  marks: string | null
}

/** `playedPart` is for someone who is known to have come late or left early. */
export type Card = Score & { player: string; sub: boolean; playedPart?: boolean }

export function hasRounds({ wins, losses }: Pick<Score, 'wins' | 'losses'>): boolean {
  return wins + losses > 0
}

/** Some groups write each round's points and no W or L, and that is a card too. */
export function isBlank(score: Pick<Score, 'wins' | 'losses' | 'points'>): boolean {
  return !hasRounds(score) && !score.points
}

export function isPointsOnly(score: Score): boolean {
  return !hasRounds(score) && !isBlank(score)
}

export function roundsOn({ wins, losses, satOut }: Score): number {
  return wins + losses + satOut
}

export function isFull(score: Score, rounds: number): boolean {
  return hasRounds(score) && roundsOn(score) === rounds
}

export function mostWinsFirst(one: Score, other: Score): number {
  return other.wins - one.wins || other.buncos - one.buncos
}

export function totalsFrom(valueOf: (field: TotalsField) => number | null): Totals {
  return Object.fromEntries(TOTALS_FIELDS.map((field) => [field, valueOf(field)])) as Totals
}

export const NO_TOTALS: Totals = totalsFrom(() => null)

export function sameTotals(one: Totals, other: Totals): boolean {
  return TOTALS_FIELDS.every((field) => one[field] === other[field])
}

export function mergeMarks(own: string, table: string): string {
  if (!own || !table) return own || table
  return Array.from({ length: Math.max(own.length, table.length) }, (_, index) => {
    const mark = markAt(own, index + 1)
    return mark === '-' ? markAt(table, index + 1) : mark
  }).join('')
}

/** The totals that her rounds come from, if they don't come from marks. */
export function typedRounds({ hostess, player }: CardSources): Totals | undefined {
  return hostess?.wins == null ? (player?.wins == null ? undefined : player) : hostess
}

function roundsFrom(
  sources: CardSources,
  rounds: number,
): Pick<Score, 'wins' | 'losses' | 'satOut' | 'marks'> {
  const totals = typedRounds(sources)
  if (totals?.wins != null) {
    const satOut = totals.satOut ?? 0
    const losses = totals.losses ?? Math.max(0, rounds - totals.wins - satOut)
    return { wins: totals.wins, losses, satOut, marks: null }
  }
  const marks = mergeMarks(sources.marks?.marks ?? '', sources.table?.marks ?? '')
  return {
    wins: countMarks(marks, 'W'),
    losses: countMarks(marks, 'L'),
    satOut: countMarks(marks, 'S'),
    marks,
  }
}

/** The one score that counts. Each count comes from the most trusted source that has it, never from a sum. */
export function scoreFrom(sources: CardSources, rounds: number): Score {
  const { hostess, player, marks: own, table } = sources
  const count = (name: Count): number | null =>
    hostess?.[name] ?? player?.[name] ?? own?.[name] ?? table?.[name] ?? null
  const { wins, losses, satOut, marks } = roundsFrom(sources, rounds)
  return {
    wins,
    losses,
    satOut,
    marks,
    buncos: count('buncos') ?? 0,
    babies: count('babies') ?? 0,
    wipeOuts: count('wipeOuts') ?? 0,
    takes: count('takes') ?? 0,
    points: count('points'),
  }
}

/** What one source says. She marks her card around the rounds that her tables have filled in. */
export function scoreBy(source: Source, sources: CardSources, rounds: number): Score {
  const table = source === 'marks' && sources.marks?.marks ? sources.table : undefined
  return scoreFrom({ table, [source]: sources[source] }, rounds)
}

/** A score as typed totals. Losses that can fill themselves in are left to, so that a copy never passes for a check. */
export function asTypedRounds(score: Score, rounds: number): Pick<Totals, 'wins' | 'losses' | 'satOut'> {
  return {
    wins: score.wins,
    losses: isFull(score, rounds) ? null : score.losses,
    satOut: score.satOut || null,
  }
}

/** Typing her wins says nothing about the rounds that she is marked as sitting out, so they stay. */
export function keepingRoundsSatOut<T extends Totals>(totals: T, { marks, table }: CardSources): T {
  const marked = countMarks(mergeMarks(marks?.marks ?? '', table?.marks ?? ''), 'S')
  return totals.wins === null ? totals : { ...totals, satOut: totals.satOut ?? (marked || null) }
}

/** The sources that, read alone, tell another story than the score that counts. */
export function dissentingSources(sources: CardSources, rounds: number): { source: Source; score: Score }[] {
  const counted = scoreFrom(sources, rounds)
  return SOURCES.flatMap((source) => {
    const score = scoreBy(source, sources, rounds)
    // A card that stops partway, as the tables' does after a switch to paper, disagrees only by having too much.
    const differs = (own: number, other: number): boolean =>
      source === 'table' && roundsOn(score) < roundsOn(counted) ? own > other : own !== other
    const roundsDiffer =
      hasRounds(score) && (differs(score.wins, counted.wins) || differs(score.losses, counted.losses))
    const countsDiffer = COUNTS.some(
      (name) => sources[source]?.[name] != null && differs(score[name] ?? 0, counted[name] ?? 0),
    )
    return roundsDiffer || countsDiffer ? [{ source, score }] : []
  })
}
