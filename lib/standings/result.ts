import { covers, type DateRange } from '@/lib/bunco/dates'
import { DEFAULT_PRIZE_SETTINGS } from '@/lib/bunco/presets'
import { settleSeasonPrizes } from '@/lib/bunco/season-prizes'
import { prizesWonBy, type Settlement } from '@/lib/bunco/settle'
import {
  type SeasonCard,
  type SeasonNight,
  type Standing,
  standingsFor,
  type Tally,
} from '@/lib/bunco/standings'
import type { Transaction } from '@/lib/db/client'
import type { GroupRecord } from '@/lib/groups/record'
import { readNights } from '@/lib/nights/read'
import type { NightRecord } from '@/lib/nights/record'
import { cardAt, settlementOf } from '@/lib/nights/results'
import type { NightFilter } from '@/lib/nights/rows'
import type { Contest } from '@/lib/prizes/words'
import { readSeasons, requireSeason, type SeasonRecord } from '@/lib/seasons/record'
import { byName, type Person } from '@/lib/text/names'

export type Named<T> = T & { name: string }

/** One season, worked out from its closed nights. */
export type SeasonResult = {
  season: SeasonRecord
  /** Those that count, earliest first. */
  played: SeasonNight[]
  members: Named<Standing>[]
  subs: Named<Tally>[]
  settlement: Settlement
  contest: Contest
}

export type PlayedCard = SeasonCard & { winnings: number; marks: string | null }

export function toSeasonNight(night: NightRecord): Omit<SeasonNight, 'cards'> & { cards: PlayedCard[] } {
  const { date, status, counts, seats, rounds } = night
  const cards = seats.map((seat) => cardAt(seat, rounds))
  const settlement = settlementOf(night, cards)
  return {
    date,
    status,
    counts,
    cards: cards.map(({ player, wins, losses, buncos, marks }, index) => ({
      player,
      wins,
      losses,
      buncos,
      marks,
      // The members' table is for members: a guest is listed with the subs.
      sub: seats[index]?.role !== 'member',
      playedFor: seats[index]?.forPlayer?.id ?? null,
      travelers: Number(night.traveler === player),
      prizes: prizesWonBy(player, settlement).length,
      winnings: settlement.paid.get(player) ?? 0,
    })),
  }
}

export function namesIn(nights: NightRecord[], others: Person[] = []): Map<string, string> {
  const names = new Map(others.map(({ id, name }) => [id, name]))
  for (const { seats } of nights)
    for (const { player, forPlayer } of seats)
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
  const counted = nights.filter(
    ({ status, counts, date }) => status === 'closed' && counts && covers(season, date),
  )
  const names = namesIn(counted, listed)
  const named = <T extends Tally>(tally: T): Named<T> => ({ ...tally, name: names.get(tally.player) ?? '' })
  const played = counted.map(toSeasonNight)
  const standings = standingsFor(
    season,
    listed.map(({ id }) => id),
    played,
  )
  const place = ({ rank }: Standing): number => rank ?? standings.members.length + 1
  const members = standings.members
    .map(named)
    .sort((one, other) => place(one) - place(other) || byName(one, other))
  const { prizePlan, decisions } = season
  return {
    season,
    played,
    members,
    subs: standings.subs.map(named),
    settlement: settleSeasonPrizes(
      members,
      prizePlan ?? { ...DEFAULT_PRIZE_SETTINGS, prizes: [] },
      decisions,
    ),
    contest: {
      currency,
      decisions,
      traveler: null,
      isSeason: true,
      seats: members.map(({ player, name }) => ({ player: { id: player, name } })),
    },
  }
}

export function nightsOfSeason(dates: DateRange): NightFilter {
  return { statuses: ['closed'], counting: true, dates }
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
