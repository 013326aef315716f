import { db } from '@/lib/base/db/client'
import { covers } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import { readLogsInPlay, toNightRecords } from '@/lib/core/records/read-nights'
import type { SeasonRecord } from '@/lib/core/records/season'
import {
  hasEnded,
  nightsWithoutWins,
  type SeasonResult,
  seasonResult,
} from '@/lib/core/records/season-result'
import { type NightDate, readStandingsRows } from './rows'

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
  /** Nights that count, and have no wins written down. */
  withoutWins: NightDate[]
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
  const { today } = group
  const { seasons, chosenId, unclosed, outsideSeasons, ...rows } = await readStandingsRows(group, seasonId)
  const current = seasons.find(({ from }) => from <= today) ?? seasons.at(-1)
  const season = seasons.find(({ id }) => id === chosenId) ?? (seasonId ? undefined : current)
  if (!season) return undefined
  const awaited = !seasonId && current && current.from > season.to ? current : undefined

  // Today's members belong in a finished season only if they played in it.
  const listed = hasEnded(season, today)
    ? []
    : rows.players.filter(({ role, retired }) => role === 'member' && !retired)
  const nights = toNightRecords(rows, group, await readLogsInPlay(db(), group.id, rows))
  const result = seasonResult(group, season, nights, listed)
  return {
    ...result,
    seasons: seasons.filter((other) => other === season || other.from <= today),
    awaited,
    nights: result.played.length,
    unclosed: unclosed.filter(({ date }) => covers(season, date) || (awaited && covers(awaited, date))),
    outsideSeasons,
    withoutWins: nightsWithoutWins(result).map(({ id, date }) => ({ id, groupId: group.id, date })),
  }
}
