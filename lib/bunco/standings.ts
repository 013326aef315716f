import { isBlank } from './cards'
import { covers, type DateRange } from './seasons'

export const RANK_BY = ['wins', 'win-rate', 'buncos'] as const

export type RankingSettings = {
  rankBy: (typeof RANK_BY)[number]
  minNights: number
  subCards: 'apart' | 'member'
}

export const DEFAULT_RANKING: RankingSettings = { rankBy: 'wins', minNights: 1, subCards: 'apart' }

type Figures = { wins: number; losses: number; buncos: number; travelers: number; prizes: number }

/** `sub` is how she played that night, whatever she has become since. */
export type SeasonCard = Figures & { player: string; sub: boolean; playedFor: string | null }

export type SeasonNight = { date: string; status: string; counts: boolean; cards: SeasonCard[] }

export type Tally = Figures & { player: string; nights: number }
export type Standing = Tally & { rank: number | null }

export type Standings = { members: Standing[]; subs: Tally[]; nights: number }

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

function addCard(tally: Tally, card: SeasonCard): void {
  tally.nights += 1
  for (const figure of ['wins', 'losses', 'buncos', 'travelers', 'prizes'] as const)
    tally[figure] += card[figure]
}

function byPlayer(one: { player: string }, other: { player: string }): number {
  return Number(one.player > other.player) - Number(one.player < other.player)
}

function roundsPlayed({ wins, losses }: Tally): number {
  return Math.max(1, wins + losses)
}

/** Negative when `one` is ahead. */
const COMPARE: Record<RankingSettings['rankBy'], (one: Tally, other: Tally) => number> = {
  wins: (one, other) => other.wins - one.wins || other.buncos - one.buncos,
  // Cross-multiplied, so that rates are compared exactly.
  'win-rate': (one, other) =>
    other.wins * roundsPlayed(one) - one.wins * roundsPlayed(other) || other.buncos - one.buncos,
  buncos: (one, other) => other.buncos - one.buncos || other.wins - one.wins,
}

/** `members` are listed even without a card; anyone with a member's card is listed as well. */
export function standingsFor(
  season: DateRange & RankingSettings,
  members: string[],
  nights: SeasonNight[],
): Standings {
  const memberTallies = new Map<string, Tally>()
  const subTallies = new Map<string, Tally>()
  for (const member of members) tallyOf(memberTallies, member)

  const counted = nights.filter(
    (night) => night.status === 'closed' && night.counts && covers(season, night.date),
  )
  for (const night of counted) {
    const cards = night.cards.filter((card) => !isBlank(card)).sort(byPlayer)
    const credited = new Set(cards.filter((card) => !card.sub).map((card) => card.player))
    for (const card of cards) {
      if (!card.sub) addCard(tallyOf(memberTallies, card.player), card)
      else if (season.subCards === 'member' && card.playedFor !== null && !credited.has(card.playedFor)) {
        credited.add(card.playedFor)
        addCard(tallyOf(memberTallies, card.playedFor), card)
      } else addCard(tallyOf(subTallies, card.player), card)
    }
  }

  const compare = COMPARE[season.rankBy]
  const inOrder = (tallies: Map<string, Tally>): Tally[] => [...tallies.values()].sort(byPlayer).sort(compare)
  const all = inOrder(memberTallies)
  const ranked = all.filter((tally) => tally.nights >= season.minNights)
  return {
    members: [
      ...ranked.map((tally) => ({
        ...tally,
        rank: ranked.findIndex((other) => compare(other, tally) === 0) + 1,
      })),
      ...all.filter((tally) => tally.nights < season.minNights).map((tally) => ({ ...tally, rank: null })),
    ],
    subs: inOrder(subTallies),
    nights: counted.length,
  }
}
