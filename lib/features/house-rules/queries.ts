import { db } from '@/lib/base/db/client'
import type { Access } from '@/lib/core/access/access'
import { kindsWhere } from '@/lib/core/records/night-kinds'

/** The dates of the coming nights that a change to the group's rules would not reach. */
export async function listNightsWithOwnRules({ group }: Access<'manage-group'>): Promise<string[]> {
  const nights = await db().$queryRaw<{ date: string }[]>`
    SELECT date::text FROM "Night"
    WHERE "groupId" = ${group.id} AND date >= ${group.today}::text::date AND status IN ('planned', 'open')
      AND kind::text = ANY(${kindsWhere('isSpecial', false)}) AND rules IS NOT NULL AND "scoringStartedAt" IS NULL
    ORDER BY date`
  return nights.map(({ date }) => date)
}
