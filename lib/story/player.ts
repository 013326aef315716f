import type { Access } from '@/lib/auth/access'
import { isBlank } from '@/lib/bunco/cards'
import { covers } from '@/lib/bunco/dates'
import { foldRound, resultsOf } from '@/lib/bunco/play'
import { eventsOf } from '@/lib/bunco/play-log'
import { prizesWonBy, type Settlement } from '@/lib/bunco/settle'
import { highest, longestStreak, luckiestPartner } from '@/lib/bunco/story'
import { sumOf } from '@/lib/bunco/sum'
import { db } from '@/lib/db/client'
import { readNights } from '@/lib/nights/read'
import { seatOf } from '@/lib/nights/record'
import { settlementOf } from '@/lib/nights/results'
import { isHost, type NightSummary } from '@/lib/nights/summary'
import { EMPTY_LOG, readLogs } from '@/lib/play/log'
import { readSeasons, type SeasonRecord } from '@/lib/seasons/record'
import {
  namesIn,
  type PlayedCard,
  seasonResult,
  type SeasonResult,
  toSeasonNight,
} from '@/lib/standings/result'
import type { Person } from '@/lib/text/names'

export type Career = { nights: number; hosted: number } & Pick<
  PlayedCard,
  'wins' | 'losses' | 'buncos' | 'prizes' | 'winnings'
>

export type PlayerNight = PlayedCard & { night: NightSummary; prizeNames: string[] }

export type PlayerStory = {
  player: Person & { role: string; retiredAt: Date | null }
  /** Latest first, with those that were just for fun. The totals leave those out. */
  nights: PlayerNight[]
  allTime: Career
  seasons: (Career & { season: SeasonRecord; rank: number | null })[]
  bestWins?: PlayerNight
  bestBuncos?: PlayerNight
  streak: number
  partner?: { name: string; wins: number; rounds: number }
}

function careerOf(
  playerId: string,
  hers: PlayerNight[],
  closed: NightSummary[],
  seasonPrizes: Settlement[],
): Career {
  const total = (figure: 'wins' | 'losses' | 'buncos' | 'prizes' | 'winnings'): number =>
    sumOf(hers, (card) => card[figure])
  return {
    nights: hers.length,
    wins: total('wins'),
    losses: total('losses'),
    buncos: total('buncos'),
    prizes: total('prizes') + sumOf(seasonPrizes, (settlement) => prizesWonBy(playerId, settlement).length),
    winnings: total('winnings') + sumOf(seasonPrizes, ({ paid }) => paid.get(playerId) ?? 0),
    hosted: closed.filter((night) => isHost(night, playerId)).length,
  }
}

export async function findPlayerStory(
  { group }: Access<'see-group'>,
  playerId: string,
): Promise<PlayerStory | undefined> {
  const [player, seasons, closed] = await Promise.all([
    db().player.findFirst({
      where: { groupId: group.id, id: playerId },
      select: { id: true, name: true, role: true, retiredAt: true },
    }),
    readSeasons(db(), group.id),
    readNights(db(), group, { statuses: ['closed'] }),
  ])
  if (!player) return undefined
  const attended = closed.filter((night) => seatOf(night, playerId)).reverse()
  const nights = attended.flatMap((night) =>
    toSeasonNight(night)
      .cards.filter((card) => card.player === playerId && !isBlank(card))
      .map((card) => ({
        ...card,
        night,
        prizeNames: prizesWonBy(playerId, settlementOf(night)).map(({ prize }) => prize.name),
      })),
  )
  const counted = nights.filter(({ night }) => night.counts)

  const scored = attended.filter(({ round, counts }) => round > 0 && counts)
  const logs = await readLogs(
    db(),
    group.id,
    scored.map(({ id }) => id),
  )
  const results = scored.flatMap(({ id, rules, rounds }) => {
    const log = logs.get(id) ?? EMPTY_LOG
    return log.rounds
      .slice(0, rounds)
      .flatMap(({ tables }, index) => foldRound(tables, eventsOf(log, index + 1), rules))
      .flatMap((table) => resultsOf([table]) ?? [])
  })
  const partner = luckiestPartner(playerId, results)

  const bySeason = seasons.map((season) => seasonResult(group, season, closed))
  const awarded = (...all: SeasonResult[]): Settlement[] =>
    all.filter(({ season }) => season.plannedEnd).map(({ settlement }) => settlement)
  return {
    player,
    nights,
    allTime: careerOf(playerId, counted, closed, awarded(...bySeason)),
    seasons: bySeason
      .map((result) => ({
        season: result.season,
        rank: result.members.find((member) => member.player === playerId)?.rank ?? null,
        ...careerOf(
          playerId,
          counted.filter(({ night }) => covers(result.season, night.date)),
          closed.filter(({ date }) => covers(result.season, date)),
          awarded(result),
        ),
      }))
      .filter((career) => career.nights + career.hosted > 0),
    bestWins: highest(counted, ({ wins }) => wins)[0],
    bestBuncos: highest(counted, ({ buncos }) => buncos)[0],
    streak: Math.max(0, ...counted.map(({ marks }) => longestStreak(marks ?? ''))),
    partner: partner && { ...partner, name: namesIn(scored).get(partner.partner) ?? 'Someone' },
  }
}
