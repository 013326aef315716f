import { db } from '@/lib/base/db/client'
import { flatMapInTurns, mapInTurns } from '@/lib/base/runtime/turns'
import { byName, nameKey } from '@/lib/base/text/names'
import { listed } from '@/lib/base/text/words'
import { covers } from '@/lib/bunco/dates'
import { namesSeason } from '@/lib/bunco/seasons'
import { cardsPlayed } from '@/lib/bunco/standings'
import { highest } from '@/lib/bunco/story'
import type { Access } from '@/lib/core/access/access'
import type { NightRecord } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { readSeasons, type SeasonRecord } from '@/lib/core/records/season'
import { championsOf, hasEnded, namesIn, seasonResult, toSeasonNight } from '@/lib/core/records/season-result'

export const RECORDS = ['wins', 'buncos', 'losses', 'winnings'] as const

export type Hall = {
  /** Latest first. One that was typed in has `championId`, and one that was played here has `seasonId`. */
  champions: {
    season: string
    names: string
    seasonId?: string
    championId?: string
    /** Anyone else who was typed in as the champion of this same season. */
    rivals?: { championId: string; name: string }[]
    /** One of its nights has been reopened, so the champion may yet change. */
    beingCorrected?: boolean
  }[]
  records: { figure: (typeof RECORDS)[number]; value: number; holders: { name: string; date: string }[] }[]
}

async function recordsOf(nights: NightRecord[]): Promise<Hall['records']> {
  const names = namesIn(nights)
  const cards = await flatMapInTurns(nights, (night) =>
    cardsPlayed(toSeasonNight(night)).flatMap((card) => (card.isTotals ? [] : { ...card, date: night.date })),
  )
  return flatMapInTurns(RECORDS, (figure) => {
    const best = highest(cards, (card) => card[figure])
    const holders = best.map(({ player, date }) => ({ name: names.get(player) ?? '', date }))
    return best[0] ? [{ figure, value: best[0][figure], holders }] : []
  })
}

export async function findHall({ group }: Access<'see-group'>): Promise<Hall> {
  const [seasons, nights, typed] = await Promise.all([
    readSeasons(db(), group.id),
    readNights(db(), group, { counting: true }),
    db().champion.findMany({ where: { groupId: group.id } }),
  ])
  const crowned = (
    await mapInTurns(
      seasons.filter((season) => hasEnded(season, group.today)),
      (season) => ({
        season,
        champions: championsOf(seasonResult(group, season, nights)).map(({ name }) => name),
      }),
    )
  ).filter(({ champions }) => champions.length > 0)
  const typedFor = (season: SeasonRecord): typeof typed =>
    typed.filter((each) => namesSeason(each.season, season))
  const onTheSite = crowned.flatMap(({ season }) => typedFor(season))

  return {
    champions: [
      ...crowned.map(({ season, champions }) => ({
        season: season.name,
        seasonId: season.id,
        names: listed(champions),
        rivals: typedFor(season)
          .filter(({ name }) => !champions.some((champion) => nameKey(champion) === nameKey(name)))
          .map(({ id, name }) => ({ championId: id, name })),
        beingCorrected: nights.some(({ status, date }) => status === 'open' && covers(season, date)),
      })),
      ...typed
        .filter((champion) => !onTheSite.includes(champion))
        .map(({ id, season, name }) => ({ season, names: name, championId: id }))
        .sort((one, other) => byName({ name: other.season }, { name: one.season })),
    ],
    records: await recordsOf(nights),
  }
}
