import { db } from '@/lib/base/db/client'
import { flatMapInTurns, mapInTurns } from '@/lib/base/runtime/turns'
import type { Person } from '@/lib/base/text/names'
import { covers } from '@/lib/bunco/dates'
import { prizesWonBy, type Settlement } from '@/lib/bunco/settle'
import { creditsOf, DEFAULT_RANKING, hasResult, hasPlayed } from '@/lib/bunco/standings'
import { highest, longestStreak, luckiestPartner } from '@/lib/bunco/story'
import { sumOf } from '@/lib/bunco/sum'
import type { Access } from '@/lib/core/access/access'
import { attendeeOf, nameIn, type NightRecord, subFor } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { isHost, type NightSummary } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { readSeasons, type SeasonRecord } from '@/lib/core/records/season'
import {
  namesIn,
  type PlayedCard,
  type SeasonResult,
  seasonResult,
  toSeasonNight,
} from '@/lib/core/records/season-result'
import { readPairings } from './pairings'

/** The figures are her line of the standings. Winnings are the cash that went to her own hand. */
export type Career = Pick<PlayedCard, 'wins' | 'losses' | 'buncos' | 'prizes' | 'winnings'> & {
  nights: number
  /** Totals that were brought in do not say how many nights they are of. */
  lacksNights?: boolean
  hosted: number
  seasonPrizes: string[]
}

export type PlayerNight = PlayedCard & {
  night: NightSummary
  prizeNames: string[]
  /** The sub who played this card, where it counts for the member. */
  playedBy?: string
  /** The member for whom this card counts, where it was played as a sub. */
  countedFor?: string
}

export type PlayerStory = {
  player: Person & { role: string; retiredAt: Date | null }
  /** Latest first, with those that were just for fun. The totals leave those out. */
  nights: PlayerNight[]
  allTime: Career
  seasons: (Career & { season: SeasonRecord; rank: number | null })[]
  /** These go only by the nights that she played herself, and not by a sub's card. */
  bestWins?: PlayerNight
  bestBuncos?: PlayerNight
  streak: number
  partner?: { name: string; wins: number; rounds: number }
}

function careerOf(
  playerId: string,
  hers: PlayerNight[],
  closed: NightSummary[],
  awarded: Settlement[],
): Career {
  const credited = hers.filter(({ countedFor }) => !countedFor)
  const total = (figure: 'wins' | 'losses' | 'buncos' | 'prizes'): number =>
    sumOf(credited, (card) => card[figure])
  return {
    nights: credited.filter(({ isTotals }) => !isTotals).length,
    ...(credited.some(({ isTotals }) => isTotals) && { lacksNights: true }),
    wins: total('wins'),
    losses: total('losses'),
    buncos: total('buncos'),
    prizes: total('prizes'),
    seasonPrizes: awarded.flatMap((settlement) =>
      prizesWonBy(playerId, settlement).map(({ prize }) => prize.name),
    ),
    winnings: sumOf(hers, ({ winnings }) => winnings) + sumOf(awarded, ({ paid }) => paid.get(playerId) ?? 0),
    hosted: closed.filter((night) => isHost(night, playerId)).length,
  }
}

/** The card that she played, and any that counts for her, credited as the standings credit them. */
function cardsOf(playerId: string, night: NightRecord, seasons: SeasonRecord[]): PlayerNight[] {
  if (!attendeeOf(night, playerId) && !subFor(night, playerId)) return []
  const season = night.counts ? seasons.find((each) => covers(each, night.date)) : undefined
  return creditsOf(toSeasonNight(night), season ?? DEFAULT_RANKING)
    .filter(({ card, owner }) => card.player === playerId || owner === playerId)
    .map(({ card, owner }) => ({
      ...card,
      night,
      prizeNames: prizesWonBy(card.player, settlementOf(night)).map(({ prize }) => prize.name),
      ...(card.player !== playerId && { playedBy: nameIn(night, card.player), winnings: 0 }),
      ...(owner !== playerId && { countedFor: attendeeOf(night, playerId)?.forPlayer?.name }),
    }))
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
    readNights(db(), group, { statuses: ['closed', 'open'] }).then((nights) => nights.filter(hasResult)),
  ])
  if (!player) return undefined
  const nights = await flatMapInTurns(closed.toReversed(), (night) => cardsOf(playerId, night, seasons))
  const counted = nights.filter(({ night }) => night.counts)
  const rolled = counted.filter(({ playedBy, isTotals }) => !playedBy && !isTotals)
  const scored = closed.filter(
    (night) => night.counts && night.round > 0 && night.rules.partners && attendeeOf(night, playerId),
  )
  const partner = luckiestPartner(await readPairings(group.id, playerId, scored))

  const bySeason = await mapInTurns(seasons, (season) => seasonResult(group, season, closed))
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
      .filter((career) => hasPlayed(career) || career.hosted + career.winnings > 0),
    bestWins: highest(rolled, ({ wins }) => wins)[0],
    bestBuncos: highest(rolled, ({ buncos }) => buncos)[0],
    streak: Math.max(0, ...rolled.map(({ marks }) => longestStreak(marks ?? ''))),
    partner: partner && { ...partner, name: namesIn(scored).get(partner.partner) ?? 'Someone' },
  }
}
