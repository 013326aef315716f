// What is set aside from each pot, which is kept in the prize plan.
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Person } from '@/lib/base/text/names'
import type { ShareSize } from '@/lib/bunco/prizes'
import { sumOf } from '@/lib/bunco/sum'
import type { Access } from '@/lib/core/access/access'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import type { GroupRecord } from '@/lib/core/records/group'
import { kindsWhere } from '@/lib/core/records/night-kinds'
import { describePrizePlan } from '@/lib/features/house-rules/words'

/** Starts or changes what one collection takes from each pot. With no size, it takes nothing more. */
export async function writeShare(
  tx: Transaction,
  access: Access,
  { id: groupId, prizePlan, currency }: GroupRecord,
  { id: collectionId, name }: Person,
  size: ShareSize | null,
): Promise<void> {
  const { setAside: before, buyIn } = prizePlan
  const at = before.findIndex((share) => share.collectionId === collectionId)
  const changed = size ? [{ collectionId, name, ...size }] : []
  const setAside = at < 0 ? [...before, ...changed] : before.toSpliced(at, 1, ...changed)
  const percent = sumOf(setAside, (share) => ('each' in share ? (100 * share.each) / buyIn : share.percent))
  if (size && percent > 100)
    throw new Refusal(
      'not-enough-money',
      'That would set aside more than the whole pot.',
      'each' in size ? 'each' : 'percent',
    )

  const after = { ...prizePlan, setAside }
  await tx.group.update({ where: { id: groupId }, data: { prizePlan: after } })
  // A night that has its own prizes follows too, until its first score.
  await tx.$executeRaw`
    UPDATE "Night" SET "prizePlan" = jsonb_set("prizePlan", '{setAside}', ${JSON.stringify(setAside)}::text::jsonb)
    WHERE "groupId" = ${groupId} AND "prizePlan" IS NOT NULL AND "scoringStartedAt" IS NULL AND kind::text = ANY(${kindsWhere('isSpecial', false)})`
  await recordHistory(
    tx,
    access,
    ...changesBetween(describePrizePlan(prizePlan, currency), describePrizePlan(after, currency)),
  )
}
