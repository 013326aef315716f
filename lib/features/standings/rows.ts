import { db } from '@/lib/base/db/client'
import { listOf, readJson } from '@/lib/base/db/json'
import type { GroupRecord } from '@/lib/core/records/group'
import { IN_STANDINGS, type NightRows, nightRowsWhere } from '@/lib/core/records/night-rows'
import { type SeasonRecord, type SeasonRow, SEASONS, toSeasonRecord } from '@/lib/core/records/season'

export type NightDate = { id: string; groupId: string; date: string }

type StandingsRows = NightRows & {
  seasons: SeasonRecord[]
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

export async function readStandingsRows(
  { id, today }: GroupRecord,
  seasonId?: string,
): Promise<StandingsRows> {
  type Rows = Omit<StandingsRows, 'seasons'> & { seasons: SeasonRow[] }
  const rows = await readJson<Rows>(db(), QUERY, id, seasonId || null, today)
  return { ...rows, seasons: rows.seasons.map(toSeasonRecord) }
}
