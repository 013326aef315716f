import type { Transaction } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import type { Proof } from '@/lib/core/access/access'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import { kindsWhere } from '@/lib/core/records/night-kinds'
import { keepOwnChanges } from '@/lib/core/told/own-changes'

/**
 * A night that has taken money keeps its members once its day has come. Nothing runs when a day comes, so they
 * are written down here, before anything can change the roster.
 */
async function keepMembersOfPaidNights(tx: Transaction, { id, today }: GroupRecord): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Night" night
    SET "memberIds" = ARRAY(SELECT id FROM "Player" WHERE "groupId" = ${id} AND role = 'member' AND "retiredAt" IS NULL ORDER BY id)
    WHERE "groupId" = ${id} AND kind::text = ANY(${kindsWhere('takesSubs')}) AND "scoringStartedAt" IS NULL AND "memberIds" = '{}' AND date <= ${today}::text::date
      AND (EXISTS (SELECT FROM "Payment" WHERE "groupId" = ${id} AND "nightId" = night.id AND kind <> 'other')
        OR EXISTS (SELECT FROM "PaymentClaim" WHERE "nightId" = night.id))`
}

/**
 * A transaction that has the group to itself, for rules that span rows: limits, duplicates, the last organizer.
 * Where a night is locked as well, the group comes first.
 */
export function changeGroup<T>(
  access: Proof,
  work: (tx: Transaction, group: GroupRecord) => Promise<T>,
): Promise<T> {
  return oncePerSubmission(access.submission, async (tx) => {
    await tx.$executeRaw`SELECT FROM "Group" WHERE id = ${access.groupId} FOR NO KEY UPDATE`
    const group = toGroupRecord(
      await tx.group.findUniqueOrThrow({ where: { id: access.groupId }, select: GROUP_FIELDS }),
    )
    await keepMembersOfPaidNights(tx, group)
    const result = await work(tx, group)
    await keepOwnChanges(tx)
    return result
  })
}
