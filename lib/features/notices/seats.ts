import { MINUTE_MS, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Person } from '@/lib/base/text/names'
import { namesOf } from '@/lib/base/text/words'
import { backgroundProof } from '@/lib/core/access/access'
import { lockNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { readReachable } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import {
  attendeeOf,
  hasSaidNo,
  isAskingFor,
  isStillToPlay,
  membersAt,
  type NightRecord,
  openRequests,
  uncoveredMembers,
} from '@/lib/core/records/night'
import { askThoseDue, lineUp } from '@/lib/features/subs/asking'
import { readSubs } from '@/lib/features/subs/queries'
import { openRequest } from '@/lib/features/subs/requests'

/** A member who has just said no may be choosing her own subs, or may have tapped the wrong button. */
const HEAD_START_MS = 10 * MINUTE_MS

/** The group's members, to the nearest full table, less those who are coming. */
function seatsToFill(night: NightRecord): number {
  return Math.max(4, 4 * Math.round(membersAt(night).length / 4)) - night.attendees.length
}

export function hasSeatsOpen(night: NightRecord): boolean {
  return openRequests(night).length > 0 || (uncoveredMembers(night).length > 0 && seatsToFill(night) > 0)
}

/** Members whose seat nobody is asking about, as far as the tables need them. */
export async function needingSubs(night: NightRecord): Promise<Person[]> {
  const unasked = uncoveredMembers(night).filter(({ id }) => !isAskingFor(night, id))
  if (unasked.length === 0) return []
  const { groupId, id: nightId, date } = night
  const justSaid = await db().answer.findMany({
    where: { groupId, nightId, date: toDateColumn(date), at: { gt: new Date(nowMs() - HEAD_START_MS) } },
  })
  return unasked
    .filter(({ id }) => !justSaid.some(({ playerId }) => playerId === id))
    .slice(0, Math.max(0, seatsToFill(night) - openRequests(night).length))
}

export async function whatIsLeftToTry(group: GroupRecord, night: NightRecord): Promise<string> {
  const reachable = await readReachable(db(), group.id)
  const free = (await readSubs(db(), group.id)).filter(
    (sub) => !attendeeOf(night, sub.id) && !hasSaidNo(night, sub),
  )
  const told = await db().told.findMany({
    where: { groupId: group.id, nightId: night.id, askedFor: night.date },
  })
  const asked = namesOf(free.filter(({ id }) => told.some(({ playerId }) => playerId === id)))
  const unreached = namesOf(free.filter(({ id }) => !reachable.has(id)))
  const left = [unreached && `Text or call ${unreached}.`, asked && `No word from ${asked}.`].filter(Boolean)
  if (left.length === 0 && free.length > 0) return `${namesOf(free)} could still be asked.`
  return left.join(' ') || 'No sub is free: ask a friend, or play with a ghost.'
}

/** Offers these members' seats, and any that a named sub has given up, and moves on to the subs whose turn has come. */
export async function keepAskingSubs(
  group: GroupRecord,
  seen: NightRecord,
  memberIds: string[],
): Promise<void> {
  const isWanted = memberIds.length > 0 || openRequests(seen).length > 0
  if (!isWanted || !isStillToPlay(seen, group.today)) return
  const [subs, reachable] = [await readSubs(db(), group.id), await readReachable(db(), group.id)]
  // With nobody to tell, it stays the member's to start.
  if (!subs.some(({ id }) => reachable.has(id))) return

  const access = backgroundProof(group, seen.id)
  await db().$transaction(async (tx) => {
    const night = await lockNight(tx, access, {
      news: memberIds.length > 0 ? 'changed' : null,
      withPlay: false,
    })
    if (!isStillToPlay(night, group.today)) return
    const givenUp = await tx.subRequest.findMany({
      where: { nightId: night.id, attendee: null, givenUpBy: { not: '' }, asks: { none: {} } },
    })
    const requestIds = givenUp.map(({ id }) => id)
    for (const { id, name } of uncoveredMembers(night)) {
      if (!memberIds.includes(id) || isAskingFor(night, id)) continue
      requestIds.push((await openRequest(tx, night, id)).id)
      await recordHistory(tx, access, { subject: `A sub for ${name}`, after: 'asked for' })
    }
    const subIds = subs.map(({ id }) => id)
    await lineUp(tx, night, requestIds, subIds)
    await askThoseDue(tx, access, night)
  })
}
