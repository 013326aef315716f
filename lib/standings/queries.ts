import type { Access } from '@/lib/auth/access'
import { covers } from '@/lib/bunco/seasons'
import { db } from '@/lib/db/client'
import { fromDateColumn } from '@/lib/db/dates'
import type { GroupRecord } from '@/lib/groups/record'
import { readNights } from '@/lib/nights/read'
import { type SeasonRecord, toSeasonRecord } from '@/lib/seasons/record'
import { hasEnded, nightsOfSeason, seasonResult, type SeasonResult } from './result'

type NightDate = { id: string; groupId: string; date: string }

export type SeasonStandings = SeasonResult & {
  /** The ones to choose from: those that have begun. */
  seasons: SeasonRecord[]
  /** The season under way, when the one before is shown because it has no result yet. */
  awaited?: SeasonRecord
  nights: number
  /** This season's past nights that do not count because nobody closed them. */
  unclosed: NightDate[]
  /** Closed nights whose date is in no season at all. */
  outsideSeasons: NightDate[]
}

/** With no season named, the latest that has a result. Undefined when there is no such season. */
export function findStandings(
  { group }: Access<'see-group'>,
  seasonId?: string,
): Promise<SeasonStandings | undefined> {
  return readStandings(group, seasonId)
}

export async function readStandings(
  group: GroupRecord,
  seasonId?: string,
): Promise<SeasonStandings | undefined> {
  const { id: groupId, today } = group
  const {
    seasons: seasonRows,
    nights: calendarRows,
    players: roster,
  } = await db().group.findUniqueOrThrow({
    where: { id: groupId },
    select: {
      seasons: { orderBy: { startsOn: 'desc' } },
      nights: {
        where: { counts: true, status: { not: 'cancelled' } },
        select: { id: true, date: true, status: true },
        orderBy: { date: 'asc' },
      },
      players: { where: { role: 'member', retiredAt: null }, select: { id: true, name: true } },
    },
  })
  const seasons = seasonRows.map(toSeasonRecord)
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

  // Today's members belong in a finished season only if they played in it.
  const result = seasonResult(
    group,
    season,
    await readNights(db(), group, nightsOfSeason(season)),
    hasEnded(season, today) ? [] : roster,
  )
  return {
    ...result,
    seasons: seasons.filter((other) => other === season || other.from <= today),
    awaited,
    nights: result.played.length,
    unclosed: calendar.filter(
      ({ status, date }) =>
        status !== 'closed' && date <= today && (covers(season, date) || (awaited && covers(awaited, date))),
    ),
    outsideSeasons: closed.filter(({ date }) => !seasons.some((any) => covers(any, date))),
  }
}
