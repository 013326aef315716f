import { nowMs } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { instantOf } from '@/lib/bunco/dates'
import type { NightProof } from '@/lib/core/access/access'
import { afterQuietHours, postToPlayers } from '@/lib/core/outbox/outbox'
import { readReachable } from '@/lib/core/outbox/reach'
import type { NightRecord } from '@/lib/core/records/night'
import { readNoticePlan } from '@/lib/core/records/notice-plan'
import { readSubs } from './sub-list'
import { subsToAsk } from './turns'

/** They wait for `askThoseDue`. */
export async function lineUp(
  tx: Transaction,
  night: NightRecord,
  requestIds: string[],
  subIds: string[],
): Promise<void> {
  const { groupId, id: nightId } = night
  await tx.subAsk.createMany({
    data: requestIds.flatMap((requestId) =>
      subIds.map((playerId) => ({ groupId, nightId, requestId, playerId, askedAt: null })),
    ),
    skipDuplicates: true,
  })
}

/**
 * Asks the subs whose turn has come, once for the night however many seats are open. Those whom the site cannot reach
 * take no turn: the member texts them. The caller holds the night's lock.
 */
export async function askThoseDue(tx: Transaction, access: NightProof, night: NightRecord): Promise<void> {
  const { groupId, id: nightId } = night
  const open = { groupId, nightId, request: { attendee: null }, player: { attendees: { none: { nightId } } } }
  const asks = await tx.subAsk.findMany({ where: open, orderBy: { requestId: 'asc' } })
  if (asks.every(({ askedAt }) => askedAt !== null)) return

  const [now, reachable] = [nowMs(), await readReachable(tx, groupId)]
  const candidates = (await readSubs(tx, groupId)).flatMap(({ id }) => {
    const hers = asks.filter(({ playerId }) => playerId === id)
    const askedAt = hers.find((ask) => ask.askedAt)?.askedAt?.getTime() ?? null
    return hers[0] && reachable.has(id) ? { id, askedAt, requestId: hers[0].requestId } : []
  })
  const due = subsToAsk(
    {
      candidates,
      seats: new Set(asks.map(({ requestId }) => requestId)).size,
      inOrder: (await readNoticePlan(tx, groupId)).subsInOrder,
      startsAt: instantOf(night, access.group.timeZone),
    },
    now,
  )
  const later = candidates
    .filter(({ id, askedAt }) => askedAt === null && !due.includes(id))
    .map(({ id }) => id)
  // Her turn begins when she can be told.
  await tx.subAsk.updateMany({
    where: { ...open, askedAt: null, playerId: { notIn: later } },
    data: { askedAt: new Date(afterQuietHours(now, access.group.timeZone)) },
  })
  for (const sub of candidates.filter(({ id }) => due.includes(id)))
    await postToPlayers(tx, access, night, [sub], { kind: 'sub-asked', requestId: sub.requestId })
}
