import type { Transaction } from '@/lib/base/db/client'
import { byName, type Person } from '@/lib/base/text/names'
import { hasRounds } from '@/lib/bunco/cards'
import { covers, type DateRange } from '@/lib/bunco/dates'
import { DEFAULT_PRIZE_SETTINGS } from '@/lib/bunco/presets'
import { isForWinning, isSecondTraveler } from '@/lib/bunco/prizes'
import { rankedAfterRollOffs, settleSeasonPrizes } from '@/lib/bunco/season-prizes'
import { prizesByWinner, type Settlement } from '@/lib/bunco/settle'
import {
  isInStandings,
  raceOf,
  type RaceStep,
  type RankColumn,
  type SeasonCard,
  type SeasonNight,
  type Standing,
  standingsFor,
  type Tally,
  isTotalsSoFar,
} from '@/lib/bunco/standings'
import type { GroupRecord } from './group'
import type { NightRecord } from './night'
import { cardsAt, type Contest, settlementOf } from './night-results'
import type { NightFilter } from './night-rows'
import { readNights } from './read-nights'
import { readSeasons, requireSeason, type SeasonRecord } from './season'
import { holdsTotals } from './season-totals'

export type Named<T> = T & { name: string }

/** One season, worked out from its closed nights. */
export type SeasonResult = {
  /** Its `rankBy` and `rankedBy` are what it really goes by, which is prizes while most nights have no cards. */
  season: SeasonRecord & { rankBy: RankColumn }
  /** Those that count, earliest first. */
  played: PlayedNight[]
  members: Named<Standing>[]
  subs: Named<Tally>[]
  settlement: Settlement
  contest: Contest
}

export type PlayedCard = SeasonCard & { winnings: number; marks: string | null }

export type PlayedNight = SeasonNight<PlayedCard> & { id: string }

export function toSeasonNight(night: NightRecord): PlayedNight {
  const { id, date, status, reopened, counts, winnersNamed, attendees, prizePlan } = night
  const cards = cardsAt(night)
  const settlement = settlementOf(night, cards)
  const won = prizesByWinner(settlement)
  const isTotals = holdsTotals(night)
  const holders = settlement.outcomes.flatMap(({ prize, winners }) =>
    prize.id in night.decisions && isSecondTraveler(prize, prizePlan.prizes) ? winners : [],
  )
  return {
    id,
    winnersNamed,
    date,
    status,
    reopened,
    counts,
    cards: cards.map(({ player, wins, losses, buncos, points, marks }, index) => ({
      player,
      wins,
      losses,
      buncos,
      points,
      marks,
      // The members' table is for members: a guest is listed with the subs.
      sub: attendees[index]?.role !== 'member',
      playedFor: attendees[index]?.forPlayer?.id ?? null,
      travelers: [night.traveler, ...holders].filter((holder) => holder === player).length,
      prizes: won.get(player)?.length ?? 0,
      consolations: won.get(player)?.filter(({ prize }) => !isForWinning(prize)).length ?? 0,
      winnings: settlement.paid.get(player) ?? 0,
      isTotals,
    })),
  }
}

export function namesIn(nights: NightRecord[], others: Person[] = []): Map<string, string> {
  const names = new Map(others.map(({ id, name }) => [id, name]))
  for (const { attendees } of nights)
    for (const { player, forPlayer } of attendees)
      for (const { id, name } of [player, forPlayer ?? player]) names.set(id, name)
  return names
}

/** `nights` may include others than the season's. `listed` are shown even without a card. */
export function seasonResult(
  { currency }: GroupRecord,
  season: SeasonRecord,
  nights: NightRecord[],
  listed: Person[] = [],
): SeasonResult {
  const counted = nights.filter((night) => isInStandings(night) && covers(season, night.date))
  const names = namesIn(counted, listed)
  const named = <T extends Tally>(tally: T): Named<T> => ({ ...tally, name: names.get(tally.player) ?? '' })
  const played = counted.map(toSeasonNight)
  const standings = standingsFor(
    season,
    listed.map(({ id }) => id),
    played,
  )
  const place = ({ rank }: Standing): number => rank ?? standings.members.length + 1
  const { prizePlan, decisions } = season
  const settlement = settleSeasonPrizes(
    standings.members,
    prizePlan ?? { ...DEFAULT_PRIZE_SETTINGS, prizes: [] },
    decisions,
  )
  const members = rankedAfterRollOffs(standings.members, settlement)
    .map(named)
    .sort((one, other) => place(one) - place(other) || byName(one, other))
  return {
    season: { ...season, rankBy: standings.rankBy, rankedBy: standings.rankedBy },
    played,
    members,
    subs: standings.subs.map(named),
    settlement,
    contest: {
      currency,
      decisions,
      traveler: null,
      isSeason: true,
      attendees: members.map(({ player, name }) => ({ player: { id: player, name } })),
    },
  }
}

export function nightsOfSeason(dates: DateRange): NightFilter {
  return { counting: true, dates }
}

export async function readSeasonResult(
  client: Transaction,
  group: GroupRecord,
  seasonId: string,
): Promise<SeasonResult> {
  const season = requireSeason(await readSeasons(client, group.id), seasonId)
  return seasonResult(group, season, await readNights(client, group, nightsOfSeason(season)))
}

export function hasEnded({ plannedEnd, to }: SeasonRecord, today: string): boolean {
  return plannedEnd !== null || to < today
}

export function championsOf({ members }: SeasonResult): Named<Standing>[] {
  return members.filter(({ rank }) => rank === 1)
}

/** How much of a season has been played. `totalsUntil` is the day up to which totals were brought in. */
export type Progress = { nights: number; totalsUntil?: string }

export function progressOf({ played }: SeasonResult): Progress {
  return {
    nights: played.filter((night) => !isTotalsSoFar(night)).length,
    totalsUntil: played.findLast(isTotalsSoFar)?.date,
  }
}

/** Nights whose attendance and prizes count, but which add no wins: they have no cards, or only points. */
export function nightsWithoutWins({ played }: SeasonResult): PlayedNight[] {
  return played.filter(({ cards }) => !cards.some(hasRounds))
}

/** Each member's rank after each night, ending on the ranks as they stand after any roll-off. */
export function raceTo({ season, played, members }: SeasonResult): RaceStep[] {
  const ranks = new Map(
    members.flatMap(({ player, rank }) => (rank === null ? [] : [[player, rank] as const])),
  )
  return raceOf(season, played).map((step, index, steps) =>
    index === steps.length - 1 ? { ...step, ranks } : step,
  )
}
