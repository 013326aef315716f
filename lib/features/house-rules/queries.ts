import { db } from '@/lib/base/db/client'
import { listOf, readJson } from '@/lib/base/db/json'
import type { Access } from '@/lib/core/access/access'
import { kindsWhere } from '@/lib/core/records/night-kinds'

const WITH_OWN_RULES = listOf(`SELECT date FROM "Night"
  WHERE "groupId" = $1 AND date >= $2::text::date AND status IN ('planned', 'open') AND kind::text = ANY($3)
    AND rules IS NOT NULL AND "scoringStartedAt" IS NULL ORDER BY date`)

/** The dates of the coming nights that a change to the group's rules would not reach. */
export async function listNightsWithOwnRules({ group }: Access<'manage-group'>): Promise<string[]> {
  const { nights } = await readJson<{ nights: { date: string }[] }>(
    db(),
    `SELECT ${WITH_OWN_RULES} AS nights`,
    group.id,
    group.today,
    kindsWhere('isSpecial', false),
  )
  return nights.map(({ date }) => date)
}
