import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import { readNoticePlan } from '@/lib/core/records/notice-plan'
import type { NoticePlan } from '@/lib/core/records/stored-json'
import { readSubs } from '@/lib/features/subs/queries'
import { noticePlanFormValues } from './form-values'
import { daysFor, SCHEDULED_STEPS } from './schedule'
import { describePlan } from './words'

export function writeNoticePlan(access: Access<'manage-group'>, noticePlan: NoticePlan): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const before = await readNoticePlan(tx, groupId)
    mergeWithStored(noticePlanFormValues(before))
    await tx.group.update({ where: { id: groupId }, data: { noticePlan } })
    // What is waiting was due on the old days. The nights are looked at again, and it comes back if it still is.
    const moved = SCHEDULED_STEPS.filter((name) => daysFor(name, before) !== daysFor(name, noticePlan))
    await tx.notice.deleteMany({ where: { groupId, kind: { in: moved }, doneAt: null, attempts: 0 } })
    await tx.chase.deleteMany({ where: { night: { groupId } } })
    await recordHistory(tx, access, ...changesBetween(describePlan(before), describePlan(noticePlan)))
  })
}

export function moveSubUp(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const subs = await readSubs(tx, groupId)
    const from = subs.findIndex(({ id }) => id === playerId)
    if (from < 0) throw new Refusal('not-on-roster', 'She is no longer on the sub list.')
    subs.splice(Math.max(0, from - 1), 0, ...subs.splice(from, 1))
    for (const [askOrder, { id }] of subs.entries())
      await tx.player.update({ where: { id }, data: { askOrder } })
  })
}
