import { inHours, nowMs } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { instantOf } from '@/lib/bunco/dates'
import type { NightProof } from '@/lib/core/access/access'
import { afterQuietHours, postToPlayers } from '@/lib/core/outbox/outbox'
import { readReachable } from '@/lib/core/outbox/reach'
import type { NightRecord } from '@/lib/core/records/night'
import { readNoticePlan } from '@/lib/core/records/notice-plan'
import { readSubs } from './queries'

/** How long a sub has the seat to herself before the next is asked as well. */
export const TURN_HOURS = 4
/** This close to the night there is no time to take turns. */
const EVERYONE_WITHIN_HOURS = 48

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

  const reachable = await readReachable(tx, groupId)
  // In the group's order of asking.
  const candidates = (await readSubs(tx, groupId)).flatMap(({ id }) => {
    const hers = asks.filter(({ playerId }) => playerId === id)
    const askedAt = hers.find((ask) => ask.askedAt)?.askedAt
    return hers[0] && reachable.has(id) ? { id, askedAt, requestId: hers[0].requestId } : []
  })
  const waiting = candidates.filter(({ askedAt }) => !askedAt)
  const thinking = candidates.filter(({ askedAt }) => askedAt && askedAt > inHours(-TURN_HOURS))

  // When they take turns, each open seat is with one sub at a time.
  const { timeZone } = access.group
  const { subsInOrder } = await readNoticePlan(tx, groupId)
  const takeTurns = subsInOrder && instantOf(night, timeZone) > inHours(EVERYONE_WITHIN_HOURS).getTime()
  const seats = new Set(asks.map(({ requestId }) => requestId)).size
  const due = takeTurns ? waiting.slice(0, Math.max(0, seats - thinking.length)) : waiting
  const laterIds = waiting.slice(due.length).map(({ id }) => id)

  // A sub's turn begins when she can be told.
  await tx.subAsk.updateMany({
    where: { ...open, askedAt: null, playerId: { notIn: laterIds } },
    data: { askedAt: new Date(afterQuietHours(nowMs(), timeZone)) },
  })
  for (const sub of due)
    await postToPlayers(tx, access, night, [sub], { kind: 'sub-asked', requestId: sub.requestId })
}
