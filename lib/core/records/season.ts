import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { listOf, readJson } from '@/lib/base/db/json'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Season } from '@/lib/base/generated/client'
import type { DateRange } from '@/lib/bunco/dates'
import type { Decision, PrizePlan } from '@/lib/bunco/prizes'
import type { RankingSettings } from '@/lib/bunco/standings'
import { storedDecisions, storedPrizePlan } from './stored-json'

export type SeasonDetails = DateRange & RankingSettings & { name: string }
export type SeasonRecord = SeasonDetails & {
  id: string
  /** Null until it is finished; then, what its last day had been. */
  plannedEnd: string | null
  prizePlan: PrizePlan | null
  decisions: Record<string, Decision>
}

export type SeasonRow = Omit<SeasonRecord, 'prizePlan' | 'decisions'> &
  Pick<Season, 'prizePlan' | 'decisions'>

export function toSeasonRecord({ prizePlan, decisions, ...row }: SeasonRow): SeasonRecord {
  return {
    ...row,
    prizePlan: prizePlan === null ? null : storedPrizePlan.parse(prizePlan),
    decisions: storedDecisions.parse(decisions),
  }
}

/** SQL for the `SeasonRow`s of the group in $1, latest first. */
export const SEASONS = listOf(`
  SELECT id, name, "startsOn" AS "from", "endsOn" AS "to", "rankBy", "rankedBy", "minNights", "subCards", "plannedEnd", "prizePlan", decisions
  FROM "Season" WHERE "groupId" = $1 ORDER BY "startsOn" DESC`)

/** Latest first. */
export async function readSeasons(client: Transaction, groupId: string): Promise<SeasonRecord[]> {
  const { seasons } = await readJson<{ seasons: SeasonRow[] }>(
    client,
    `SELECT ${SEASONS} AS seasons`,
    groupId,
  )
  return seasons.map(toSeasonRecord)
}

export function toSeasonColumns({
  name,
  from,
  to,
  rankBy,
  minNights,
  subCards,
}: SeasonDetails): Pick<Season, 'name' | 'startsOn' | 'endsOn' | 'rankBy' | 'minNights' | 'subCards'> {
  return { name, startsOn: toDateColumn(from), endsOn: toDateColumn(to), rankBy, minNights, subCards }
}

export function requireSeason(seasons: SeasonRecord[], seasonId: string): SeasonRecord {
  const season = seasons.find(({ id }) => id === seasonId)
  if (!season) throw new Refusal('gone', 'That season is no longer there.')
  return season
}
