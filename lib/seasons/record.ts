import type { DateRange } from '@/lib/bunco/seasons'
import type { RankingSettings } from '@/lib/bunco/standings'
import type { Transaction } from '@/lib/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/db/dates'
import type { Season } from '@/lib/db/generated/client'

export type SeasonDetails = DateRange & RankingSettings & { name: string }
export type SeasonRecord = SeasonDetails & { id: string }

/** Latest first. */
export async function readSeasons(client: Transaction, groupId: string): Promise<SeasonRecord[]> {
  const rows = await client.season.findMany({ where: { groupId }, orderBy: { startsOn: 'desc' } })
  return rows.map(({ id, name, startsOn, endsOn, rankBy, minNights, subCards }) => ({
    id,
    name,
    from: fromDateColumn(startsOn),
    to: fromDateColumn(endsOn),
    ...({ rankBy, minNights, subCards } as RankingSettings),
  }))
}

export function toSeasonColumns({
  name,
  from,
  to,
  rankBy,
  minNights,
  subCards,
}: SeasonDetails): Omit<Season, 'id' | 'groupId'> {
  return { name, startsOn: toDateColumn(from), endsOn: toDateColumn(to), rankBy, minNights, subCards }
}
