import type { Access } from '@/lib/auth/access'
import { covers } from '@/lib/bunco/seasons'
import { prizesWonBy } from '@/lib/bunco/settle'
import { standingsFor, type SeasonNight, type Standing, type Tally } from '@/lib/bunco/standings'
import { db } from '@/lib/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/db/dates'
import { readNights } from '@/lib/nights/read'
import type { NightRecord } from '@/lib/nights/record'
import { cardAt, settlementOf } from '@/lib/nights/results'
import { readSeasons, type SeasonRecord } from '@/lib/seasons/record'
import { byName } from '@/lib/text/names'

type Named<T> = T & { name: string }
type NightDate = { id: string; groupId: string; date: string }

export type SeasonStandings = {
  season: SeasonRecord
  /** The ones to choose from: those that have begun. */
  seasons: SeasonRecord[]
  /** The season under way, when the one before is shown because it has no result yet. */
  awaited?: SeasonRecord
  nights: number
  members: Named<Standing>[]
  subs: Named<Tally>[]
  /** This season's past nights that do not count because nobody closed them. */
  unclosed: NightDate[]
  /** Closed nights whose date is in no season at all. */
  outsideSeasons: NightDate[]
}

function toSeasonNight(night: NightRecord): SeasonNight {
  const settlement = settlementOf(night)
  return {
    ...night,
    cards: night.seats.map((seat) => ({
      ...cardAt(seat, night.rounds),
      // The members' table is for members: a guest is listed with the subs.
      sub: seat.role !== 'member',
      playedFor: seat.forPlayer?.id ?? null,
      travelers: Number(night.traveler === seat.player.id),
      prizes: prizesWonBy(seat.player.id, settlement).length,
    })),
  }
}

/** With no season named, the latest that has a result. Undefined when there is no such season. */
export async function findStandings(
  { group }: Access<'see-group'>,
  seasonId?: string,
): Promise<SeasonStandings | undefined> {
  const { id: groupId, today } = group
  const [seasons, calendarRows, roster] = await Promise.all([
    readSeasons(db(), groupId),
    db().night.findMany({
      where: { groupId, counts: true, status: { not: 'cancelled' } },
      select: { id: true, date: true, status: true },
      orderBy: { date: 'asc' },
    }),
    db().player.findMany({
      where: { groupId, role: 'member', retiredAt: null },
      select: { id: true, name: true },
    }),
  ])
  const calendar = calendarRows.map(({ id, date, status }) => ({
    id,
    groupId,
    status,
    date: fromDateColumn(date),
  }))
  const closed = calendar.filter(({ status }) => status === 'closed')

  const current = seasons.find(({ from }) => from <= today) ?? seasons.at(-1)
  const latestPlayed = seasons.find((season) => closed.some(({ date }) => covers(season, date)))
  const season = seasonId ? seasons.find(({ id }) => id === seasonId) : (latestPlayed ?? current)
  if (!season) return undefined
  const awaited = !seasonId && current && current.from > season.to ? current : undefined

  const inSeason = { gte: toDateColumn(season.from), lte: toDateColumn(season.to) }
  const nights = await readNights(db(), group, { status: 'closed', counts: true, date: inSeason })
  const people = [
    ...roster,
    ...nights.flatMap(({ seats }) => seats.flatMap((seat) => [seat.player, seat.forPlayer ?? []].flat())),
  ]
  const names = new Map(people.map(({ id, name }) => [id, name]))
  const named = <T extends Tally>(tally: T): Named<T> => ({ ...tally, name: names.get(tally.player) ?? '' })

  // Today's members belong in a finished season only if they played in it.
  const listed = season.to >= today ? roster.map(({ id }) => id) : []
  const standings = standingsFor(season, listed, nights.map(toSeasonNight))
  const place = ({ rank }: Standing): number => rank ?? standings.members.length + 1

  return {
    season,
    seasons: seasons.filter((other) => other === season || other.from <= today),
    awaited,
    nights: standings.nights,
    members: standings.members
      .map(named)
      .sort((one, other) => place(one) - place(other) || byName(one, other)),
    subs: standings.subs.map(named),
    unclosed: calendar.filter(
      ({ status, date }) =>
        status !== 'closed' && date <= today && (covers(season, date) || (awaited && covers(awaited, date))),
    ),
    outsideSeasons: closed.filter(({ date }) => !seasons.some((any) => covers(any, date))),
  }
}
