import type { Decision, PrizePlan } from '@/lib/bunco/prizes'
import type { DateRange } from '@/lib/bunco/seasons'
import type { RankingSettings } from '@/lib/bunco/standings'
import type { Transaction } from '@/lib/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/db/dates'
import type { Season } from '@/lib/db/generated/client'

export type SeasonDetails = DateRange & RankingSettings & { name: string }
export type SeasonRecord = SeasonDetails & {
  id: string
  /** Null until it is finished; then, what its last day had been. */
  plannedEnd: string | null
  prizePlan: PrizePlan | null
  decisions: Record<string, Decision>
}

export function toSeasonRecord({
  id,
  name,
  startsOn,
  endsOn,
  rankBy,
  minNights,
  subCards,
  plannedEnd,
  prizePlan,
  decisions,
}: Season): SeasonRecord {
  return {
    id,
    name,
    plannedEnd: plannedEnd && fromDateColumn(plannedEnd),
    prizePlan: prizePlan as PrizePlan | null,
    decisions: decisions as Record<string, Decision>,
    from: fromDateColumn(startsOn),
    to: fromDateColumn(endsOn),
    ...({ rankBy, minNights, subCards } as RankingSettings),
  }
}

/** Latest first. */
export async function readSeasons(client: Transaction, groupId: string): Promise<SeasonRecord[]> {
  return (await client.season.findMany({ where: { groupId }, orderBy: { startsOn: 'desc' } })).map(
    toSeasonRecord,
  )
}

export function toSeasonColumns({
  name,
  from,
  to,
  rankBy,
  minNights,
  subCards,
}: SeasonDetails): Pick<Season, 'name' | 'startsOn' | 'endsOn' | keyof RankingSettings> {
  return { name, startsOn: toDateColumn(from), endsOn: toDateColumn(to), rankBy, minNights, subCards }
}

export const SEASON_GONE = 'That season is no longer there.'
