import { db } from '@/lib/base/db/client'
import { listOf, readJson } from '@/lib/base/db/json'
import { covers } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import { IN_STANDINGS, type NightRows, nightRowsWhere } from '@/lib/core/records/night-rows'
import { readLogsInPlay, toNightRecords } from '@/lib/core/records/read-nights'
import { type SeasonRecord, type SeasonRow, SEASONS, toSeasonRecord } from '@/lib/core/records/season'
import {
  hasEnded,
  nightsWithoutWins,
  type SeasonResult,
  seasonResult,
} from '@/lib/core/records/season-result'

type NightDate = { id: string; groupId: string; date: string }

type StandingsRows = NightRows & {
  seasons: SeasonRow[]
  /** The season that `nights` are from: the one asked for, or else the latest that has a result. */
  chosenId: string | null
  /** Nights that should count, and are not closed though their day has come. */
  unclosed: NightDate[]
  outsideSeasons: NightDate[]
}

const COUNTED = `(${IN_STANDINGS})`
const IN_SEASON = `date BETWEEN s."startsOn" AND s."endsOn"`

const datesWhere = (condition: string): string =>
  listOf(`SELECT id, "groupId", date FROM "Night" WHERE "groupId" = $1 AND ${condition} ORDER BY date`)

const QUERY = `
  SELECT s.id AS "chosenId", ${SEASONS} AS seasons, ${nightRowsWhere(`${COUNTED} AND ${IN_SEASON}`)},
    ${datesWhere(`counts AND status IN ('planned', 'open') AND NOT reopened AND date <= $3::text::date`)} AS unclosed,
    ${datesWhere(`${COUNTED} AND NOT EXISTS (SELECT FROM "Season" s WHERE "groupId" = $1 AND ${IN_SEASON})`)} AS "outsideSeasons"
  FROM (SELECT) always LEFT JOIN (
    SELECT id, "startsOn", "endsOn" FROM "Season" s
    WHERE "groupId" = $1
      AND coalesce(id = $2, EXISTS (SELECT FROM "Night" WHERE "groupId" = $1 AND ${COUNTED} AND ${IN_SEASON}))
    ORDER BY "startsOn" DESC LIMIT 1
  ) s ON true`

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
  const rows = await readJson<StandingsRows>(db(), QUERY, group.id, seasonId || null, today)
  const { chosenId, unclosed, outsideSeasons } = rows
  const seasons = rows.seasons.map(toSeasonRecord)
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
