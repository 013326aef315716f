import { db } from '@/lib/base/db/client'
import { addDays } from '@/lib/bunco/dates'
import type { Access, NightAccess } from '@/lib/core/access/access'
import { readPhoned, readReachable } from '@/lib/core/outbox/reach'
import { type NightRecord, notHeardFrom } from '@/lib/core/records/night'
import { readNoticePlan } from '@/lib/core/records/notice-plan'
import type { NoticePlan } from '@/lib/core/records/stored-json'
import type { ManualMessageKind } from './kind'

export function findNoticePlan({ groupId }: Access<'manage-group'>): Promise<NoticePlan> {
  return readNoticePlan(db(), groupId)
}

export type HostingStep = 'place' | 'invite' | 'nudge' | 'ready'

/** How many days before the night each is worth leading with. */
const [INVITE_DAYS, NUDGE_DAYS] = [21, 5]

/** What its hostess does next, before the night. The site does the asking itself for those whom it can reach. */
export async function findHostingStep(
  { group, groupId, nightId }: NightAccess<'run-night'>,
  night: NightRecord,
): Promise<HostingStep> {
  if (!night.place) return 'place'
  const isWithin = (days: number): boolean => night.date <= addDays(group.today, days)
  if (!isWithin(INVITE_DAYS)) return 'ready'
  const [sent, reachable, phoned] = await Promise.all([
    db().sentByHand.findMany({ where: { groupId, nightId } }),
    readReachable(db(), groupId),
    readPhoned(db(), groupId),
  ])
  const hasSent = (kind: ManualMessageKind): boolean => sent.some(({ about }) => about === kind)
  if (notHeardFrom(night).every(({ id }) => reachable.has(id) || phoned.some((member) => member.id === id)))
    return 'ready'
  if (!hasSent('invitation')) return 'invite'
  return isWithin(NUDGE_DAYS) && !hasSent('nudge') ? 'nudge' : 'ready'
}
