import { hasRounds, isBlank } from './cards'
import { covers, type DateRange } from './dates'
import { sumOf } from './sum'

/** `every-prize` also counts those for losing and for luck, and then goes by wins and Buncos. */
export const RANKINGS = ['wins', 'win-rate', 'buncos', 'prizes', 'every-prize'] as const
export type Ranking = (typeof RANKINGS)[number]

/** The column of the standings that decides a rank. */
export type RankColumn = Exclude<Ranking, 'every-prize'>

export type RankingSettings = {
  /** The group's choice, which the next season repeats. */
  rankBy: Ranking
  /** Once it is set, the season goes by this whatever its nights are like. */
  rankedBy?: Ranking | null

  minNights: number
  subCards: 'apart' | 'member'
}

export const DEFAULT_RANKING: RankingSettings = { rankBy: 'wins', minNights: 1, subCards: 'apart' }

type Figures = { wins: number; losses: number; buncos: number; travelers: number; prizes: number }

/** `sub` is how she played that night, whatever she has become since. */
export type SeasonCard = Figures & {
  player: string
  sub: boolean
  playedFor: string | null
  points: number | null
  /** How many of her prizes were for losing, or for the luck of a draw. */
  consolations?: number
  /** Her totals for the season so far, and no night's card. With no losses on it, they are not known. */
  isTotals?: boolean
}

export type SeasonNight<C extends SeasonCard = SeasonCard> = {
  date: string
  status: string
  reopened?: boolean
  counts: boolean
  /** Its winners were named by a show of hands, so everyone who came has played, with a card or without. */
  winnersNamed?: boolean
  cards: C[]
}

/** The figures that are only a part of hers, because her totals so far did not give them. */
export type Unknowns = { lacksNights?: boolean; lacksLosses?: boolean }

/** `consolations` are kept only in a season that leaves them out of its ranking. */
export type Tally = Figures & Unknowns & Pick<SeasonCard, 'consolations'> & { player: string; nights: number }
export type Standing = Tally & { rank: number | null }

export type Standings = {
  rankBy: RankColumn
  rankedBy: Ranking
  members: Standing[]
  subs: Tally[]
  nights: number
}

function tallyOf(tallies: Map<string, Tally>, player: string): Tally {
  const tally = tallies.get(player) ?? {
    player,
    nights: 0,
    wins: 0,
    losses: 0,
    buncos: 0,
    travelers: 0,
    prizes: 0,
  }
  tallies.set(player, tally)
  return tally
}

function lacksLosses({ isTotals = false, losses }: SeasonCard): boolean {
  return isTotals && losses === 0
}

export function hasPlayed({ nights, lacksNights = false }: Unknowns & { nights: number }): boolean {
  return nights > 0 || lacksNights
}

export function isTotalsSoFar({ cards }: Pick<SeasonNight, 'cards'>): boolean {
  return cards[0]?.isTotals === true
}

function addCard(tally: Tally, card: SeasonCard, ranking: Ranking): void {
  if (card.isTotals) tally.lacksNights = true
  else tally.nights += 1
  if (lacksLosses(card)) tally.lacksLosses = true
  tally.wins += card.wins
  tally.losses += card.losses
  tally.buncos += card.buncos
  tally.travelers += card.travelers
  tally.prizes += card.prizes
  if (ranking === 'prizes') tally.consolations = (tally.consolations ?? 0) + (card.consolations ?? 0)
}

function byPlayer(one: { player: string }, other: { player: string }): number {
  return Number(one.player > other.player) - Number(one.player < other.player)
}

function roundsPlayed({ wins, losses }: Tally): number {
  return Math.max(1, wins + losses)
}

export function prizesThatCount({ prizes, consolations = 0 }: Tally): number {
  return prizes - consolations
}

/** Negative when `one` is ahead. */
const COMPARE: Record<Ranking, (one: Tally, other: Tally) => number> = {
  wins: (one, other) => other.wins - one.wins || other.buncos - one.buncos,
  // Cross-multiplied, so that rates are compared exactly.
  'win-rate': (one, other) =>
    other.wins * roundsPlayed(one) - one.wins * roundsPlayed(other) || other.buncos - one.buncos,
  buncos: (one, other) => other.buncos - one.buncos || other.wins - one.wins,
  // Few have cards in such a season, so a card breaks no tie.
  prizes: (one, other) => prizesThatCount(other) - prizesThatCount(one),
  'every-prize': (one, other) =>
    other.prizes - one.prizes || other.wins - one.wins || other.buncos - one.buncos,
}

type Tallies = { members: Map<string, Tally>; subs: Map<string, Tally> }

export function cardsPlayed<C extends SeasonCard>({ cards, winnersNamed }: SeasonNight<C>): C[] {
  return cards.filter((card) => winnersNamed || !isBlank(card))
}

/** `owner` is whose line of the standings it goes on, and `apart` puts that line with the subs. */
export type Credit<C> = { card: C; owner: string; apart: boolean }

export function creditsOf<C extends SeasonCard>(
  night: SeasonNight<C>,
  { subCards }: Pick<RankingSettings, 'subCards'>,
): Credit<C>[] {
  const cards = cardsPlayed(night).sort(byPlayer)
  const credited = new Set(cards.filter((card) => !card.sub).map((card) => card.player))
  return cards.map((card) => {
    const { player, sub, playedFor } = card
    if (!sub || subCards === 'apart' || playedFor === null || credited.has(playedFor))
      return { card, owner: player, apart: sub }
    credited.add(playedFor)
    return { card, owner: playedFor, apart: false }
  })
}

type FixedRanking = RankingSettings & { rankedBy: Ranking }

function addNight({ members, subs }: Tallies, night: SeasonNight, settings: FixedRanking): void {
  for (const { card, owner, apart } of creditsOf(night, settings))
    addCard(tallyOf(apart ? subs : members, owner), card, settings.rankedBy)
}

/** A card or two at a night whose winners were named does not make it a night with cards. */
function hasCards({ cards, winnersNamed }: SeasonNight, { rankBy }: RankingSettings): boolean {
  const written = cards.filter((card) => hasRounds(card) || (rankBy === 'buncos' && card.buncos > 0)).length
  return written > (winnersNamed ? cards.length / 2 : 0)
}

/** A season goes by prizes won while most of its nights have no cards. At half and half, its first night decides. With losses missing, wins stand in for the win rate. */
function fixedRanking(settings: RankingSettings, nights: SeasonNight[]): FixedRanking {
  const votes = nights
    .filter((night) => cardsPlayed(night).length > 0)
    .map((night) => (hasCards(night, settings) ? 1 : -1))
  const leaning = sumOf(votes, Number) || (votes[0] ?? 1)
  const rankedBy =
    settings.rankedBy ?? (leaning > 0 || settings.rankBy === 'every-prize' ? settings.rankBy : 'prizes')
  const hasNoRate = rankedBy === 'win-rate' && nights.some((night) => cardsPlayed(night).some(lacksLosses))
  return { ...settings, rankedBy: hasNoRate ? 'wins' : rankedBy }
}

/** A night that is reopened for a correction keeps its result, so that reopening it changes nobody's rank. */
export function hasResult({ status, reopened = false }: Pick<SeasonNight, 'status' | 'reopened'>): boolean {
  return status === 'closed' || (status === 'open' && reopened)
}

export function isInStandings(night: Omit<SeasonNight, 'date' | 'cards'>): boolean {
  return night.counts && hasResult(night)
}

function inOrder(tallies: Map<string, Tally>, { rankedBy }: FixedRanking): Tally[] {
  return [...tallies.values()].sort((one, other) => COMPARE[rankedBy](one, other) || byPlayer(one, other))
}

/** Best first, and without those who are known to have too few nights. */
function ranksOf(members: Map<string, Tally>, season: FixedRanking): Map<string, number> {
  const ranked = inOrder(members, season).filter(
    (tally) => tally.lacksNights || tally.nights >= season.minNights,
  )
  const ranks = new Map<string, number>()
  for (const [index, tally] of ranked.entries()) {
    const above = ranked[index - 1]
    const isLevel = above && COMPARE[season.rankedBy](above, tally) === 0
    ranks.set(tally.player, (isLevel && ranks.get(above.player)) || index + 1)
  }
  return ranks
}

/** `ranks` has each member's rank after that night; someone without one yet is missing. */
export type RaceStep = { date: string; ranks: Map<string, number> }

/** As many as a phone's chart can show. */
const RACE_NIGHTS = 24

/** `nights` are those that count, earliest first. */
export function raceOf(settings: RankingSettings, nights: SeasonNight[]): RaceStep[] {
  const tallies: Tallies = { members: new Map(), subs: new Map() }
  const season = fixedRanking(settings, nights)
  return nights.flatMap((night, index) => {
    addNight(tallies, night, season)
    return index < nights.length - RACE_NIGHTS
      ? []
      : { date: night.date, ranks: ranksOf(tallies.members, season) }
  })
}

/** `members` are listed even without a card; anyone with a member's card is listed as well. */
export function standingsFor(
  settings: DateRange & RankingSettings,
  members: string[],
  nights: SeasonNight[],
): Standings {
  const tallies: Tallies = { members: new Map(), subs: new Map() }
  for (const member of members) tallyOf(tallies.members, member)
  const counted = nights.filter((night) => isInStandings(night) && covers(settings, night.date))
  const season = fixedRanking(settings, counted)
  for (const night of counted) addNight(tallies, night, season)
  const ranks = ranksOf(tallies.members, season)
  return {
    members: inOrder(tallies.members, season)
      .map((tally) => ({ ...tally, rank: ranks.get(tally.player) ?? null }))
      .sort((one, other) => Number(one.rank === null) - Number(other.rank === null)),
    subs: inOrder(tallies.subs, season),
    nights: counted.length,
    rankBy: season.rankedBy === 'every-prize' ? 'prizes' : season.rankedBy,
    rankedBy: season.rankedBy,
  }
}
