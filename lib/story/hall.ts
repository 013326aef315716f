import type { Access } from '@/lib/auth/access'
import { isBlank } from '@/lib/bunco/cards'
import { highest } from '@/lib/bunco/story'
import { db } from '@/lib/db/client'
import { readNights } from '@/lib/nights/read'
import { readSeasons } from '@/lib/seasons/record'
import { championsOf, hasEnded, namesIn, seasonResult, toSeasonNight } from '@/lib/standings/result'
import { byName, type Person, PERSON_FIELDS } from '@/lib/text/names'
import { listed } from '@/lib/text/words'

export const RECORDS = ['wins', 'buncos', 'losses', 'winnings'] as const

export type Hall = {
  /** Latest first. One that was typed in has `championId`, and one that was played here has `seasonId`. */
  champions: { season: string; names: string; seasonId?: string; championId?: string }[]
  records: { figure: (typeof RECORDS)[number]; value: number; holders: { name: string; date: string }[] }[]
  /** Members, by the nights that they have played since their last prize. */
  droughts: (Person & { nights: number })[]
}

const DROUGHTS_SHOWN = 3

export async function findHall({ group }: Access<'see-group'>): Promise<Hall> {
  const [seasons, nights, typed, members] = await Promise.all([
    readSeasons(db(), group.id),
    readNights(db(), group, { statuses: ['closed'], counting: true }),
    db().champion.findMany({ where: { groupId: group.id } }),
    db().player.findMany({
      where: { groupId: group.id, role: 'member', retiredAt: null },
      select: PERSON_FIELDS,
    }),
  ])
  const names = namesIn(nights)
  const cards = nights
    .flatMap((night) =>
      toSeasonNight(night).cards.map((card) => ({
        ...card,
        date: night.date,
        couldWin: night.prizePlan.prizes.length > 0,
      })),
    )
    .filter((card) => !isBlank(card))
  const droughts = members
    .sort(byName)
    .map((member) => {
      const hers = cards.filter(({ player, couldWin }) => player === member.id && couldWin)
      return { ...member, nights: hers.length - 1 - hers.findLastIndex(({ prizes }) => prizes > 0) }
    })
    .filter((drought) => drought.nights > 1)
    .sort((one, other) => other.nights - one.nights)

  return {
    champions: [
      ...seasons
        .filter((season) => hasEnded(season, group.today))
        .map((season) => ({
          season: season.name,
          seasonId: season.id,
          names: listed(championsOf(seasonResult(group, season, nights)).map(({ name }) => name)),
        })),
      ...typed
        .map(({ id, season, name }) => ({ season, names: name, championId: id }))
        .sort((one, other) => byName({ name: other.season }, { name: one.season })),
    ].filter((champion) => champion.names),
    records: RECORDS.flatMap((figure) => {
      const holders = highest(cards, (card) => card[figure])
      return holders[0]
        ? {
            figure,
            value: holders[0][figure],
            holders: holders.map(({ player, date }) => ({ name: names.get(player) ?? '', date })),
          }
        : []
    }),
    // Anyone level with the last one shown is shown too.
    droughts: droughts.filter((drought) => drought.nights >= (droughts[DROUGHTS_SHOWN - 1]?.nights ?? 0)),
  }
}
