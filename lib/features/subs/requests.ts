import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import {
  type LinkProof,
  type NightAccess,
  type NightProof,
  noAccess,
  ownPlayerId,
} from '@/lib/core/access/access'
import {
  changeNight,
  changeNightAndGroup,
  requireAttendee,
  requireNotStarted,
} from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { readReachable } from '@/lib/core/outbox/reach'
import { type Attendee, attendeeOf, type NightRecord, openRequests, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { noteAskedByHand } from '@/lib/core/told/own-changes'
import { writeAttendee } from '@/lib/features/lineup/attendance'
import { giveUpSeat } from '@/lib/features/lineup/marking'
import type { StandIn } from '@/lib/features/lineup/schema'
import { playerFor, writeStandIn } from '@/lib/features/lineup/stand-ins'
import { askThoseDue, lineUp } from './asking'
import { requestToken, type SubFinder } from './queries'

function requireSubs(night: NightRecord): void {
  if (!traitsOf(night).takesSubs) throw new Refusal('wrong-kind', 'This night needs no subs.')
}

export async function openRequest(
  tx: Transaction,
  night: NightRecord,
  forPlayerId: string | null,
): Promise<{ id: string }> {
  requireSubs(night)
  return tx.subRequest.create({
    data: { groupId: night.groupId, nightId: night.id, forPlayerId },
  })
}

async function sendTo(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  requestIds: string[],
  subIds: string[],
): Promise<void> {
  const { groupId } = night
  const subs = await tx.player.findMany({
    where: { groupId, id: { in: subIds }, role: 'sub', retiredAt: null },
  })
  if (subs.length < subIds.length)
    throw new Refusal('not-on-roster', 'One of them is no longer on the sub list.')
  await lineUp(tx, night, requestIds, subIds)
  await askThoseDue(tx, access, night)
  const reachable = await readReachable(tx, groupId)
  await noteAskedByHand(
    tx,
    night,
    subIds.filter((id) => !reachable.has(id)),
  )
}

/** Opens the member's request, or sends the one she has to more subs. */
export function requestSub(access: SubFinder, memberId: string, subIds: string[]): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const member = await playerOnRoster(tx, night.groupId, memberId)
    const sub = subFor(night, memberId)
    if (sub) throw new Refusal('taken', `${sub.name} is already playing for ${member.name}.`)
    if (attendeeOf(night, memberId)) {
      requireNotStarted(night)
      await writeAttendee(tx, access, night, member, null)
    }
    const open = night.requests.find(({ forPlayer }) => forPlayer?.id === memberId)
    const request = open ?? (await openRequest(tx, night, memberId))
    if (!open) await noteWrite(tx, access, 'request', request.id)
    await sendTo(tx, access, night, [request.id], subIds)
    await recordHistory(tx, access, {
      subject: `A sub for ${member.name}`,
      aboutId: memberId,
      after: 'asked for',
    })
  })
}

/** Leaves exactly `wanted` requests open for filling up the tables. The oldest stay, since their link is the one that was sent. */
export function requestExtras(
  access: NightAccess<'run-night'>,
  wanted: number,
  subIds: string[],
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const open = openRequests(night).flatMap(({ id, forPlayer }) => (forPlayer ? [] : id))
    await tx.subRequest.deleteMany({ where: { nightId: night.id, id: { in: open.slice(wanted) } } })
    const kept = open.slice(0, wanted)
    while (kept.length < wanted) kept.push((await openRequest(tx, night, null)).id)
    await sendTo(tx, access, night, kept, subIds)
    await recordHistory(tx, access, {
      subject: 'Subs wanted to fill the tables',
      before: `${open.length}`,
      after: `${wanted}`,
    })
  })
}

/** A member names someone she has found, who must be free. */
export function enterNamedSub(access: SubFinder, standIn: StandIn): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    requireSubs(night)
    if (access.isClaim && !standIn.playerId)
      throw new Refusal('not-on-roster', 'Choose someone from the sub list.', 'playerId')
    if (attendeeOf(night, standIn.forPlayerId)) requireNotStarted(night)
    const named = await playerFor(tx, access, night, standIn)
    if (!named) return
    const attendee = attendeeOf(night, named.id)
    if (named.role === 'member' || (attendee && attendee.forPlayer?.id !== standIn.forPlayerId))
      throw new Refusal(
        'seated-already',
        `${named.name} already has a seat of her own that night.`,
        'playerId',
      )
    await writeStandIn(tx, access, night, { ...standIn, playerId: named.id })
  })
}

/** The request that the sub had filled is open again, or a new one is if she was added without one. Answers with the request's token. */
export function withdrawAsSub(
  access: NightAccess<'back-out'> | LinkProof<'answer-invitation'>,
): Promise<string> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const attendee = requireAttendee(night, ownPlayerId(access))
    if (attendee.role === 'member') throw noAccess()
    requireNotStarted(night)
    access.ask?.({
      title: 'Give up your seat?',
      consequences: ['Someone else can then have it.'],
      yes: 'Yes, give it up',
    })
    return requestToken(tx, access, { id: await vacateSeat(tx, access, night, attendee), nightId: night.id })
  })
}

/** Answers with the id of the request that is now open. */
export async function vacateSeat(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  attendee: Attendee,
): Promise<string> {
  const { player, forPlayer } = attendee
  const filled = night.requests.find(({ takenBy }) => takenBy === player.id)
  const { id } = filled ?? (await openRequest(tx, night, forPlayer?.id ?? null))
  await giveUpSeat(tx, access, night, attendee, id)
  await askThoseDue(tx, access, night)
  return id
}
