import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import {
  type Access,
  type LinkProof,
  type NightAccess,
  type NightProof,
  NO_ACCESS,
  ownPlayerId,
  reachingNight,
} from '@/lib/core/access/access'
import {
  attendeeKey,
  changeNight,
  lockNight,
  requireAttendee,
  requireNotStarted,
} from '@/lib/core/changes/change-night'
import { noteWrite } from '@/lib/core/links/link-writes'
import { type Attendee, attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { takesSubs, UNFINISHED } from '@/lib/core/records/night-summary'
import { giveUpSeat } from '@/lib/features/lineup/marking'
import { askThoseDue } from './asking'
import { requestToken } from './request-link'
import { openRequest } from './requests'

/** Her request is open again, or a new one is if she was added without one. Answers with the request's token. */
export function withdrawAsSub(access: NightAccess<'back-out'> | LinkProof<'answer-invite'>): Promise<string> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const attendee = requireAttendee(night, ownPlayerId(access))
    if (attendee.role === 'member') throw new Refusal(NO_ACCESS)
    requireNotStarted(night)
    access.ask?.({
      title: 'Give up your seat?',
      consequences: ['Someone else can then have it.'],
      yes: 'Yes, give it up',
    })
    return requestToken(tx, access, { id: await vacate(tx, access, night, attendee), nightId: night.id })
  })
}

/** For someone who retires or changes role: her answers for coming nights go, and a request that she had taken is open again.
 * The caller holds the group's lock. */
export async function withdrawFromComingNights(
  tx: Transaction,
  access: Access<'manage-group' | 'edit-own-details'>,
  playerId: string,
): Promise<void> {
  const { groupId, group } = access
  const coming = {
    scoringStartedAt: null,
    memberIds: { isEmpty: true },
    status: { in: UNFINISHED },
    date: { gte: toDateColumn(group.today) },
  }
  for (const { nightId } of await tx.attendee.findMany({ where: { groupId, playerId, night: coming } })) {
    const night = await lockNight(tx, reachingNight(access, nightId))
    const attendee = attendeeOf(night, playerId)
    if (night.scoringStarted) continue
    if (attendee?.forPlayer && takesSubs(night))
      await vacate(tx, reachingNight(access, nightId), night, attendee)
    await tx.attendee.deleteMany({ where: attendeeKey(night, playerId) })
    await noteWrite(tx, access, 'seat', nightId, { [playerId]: null })
  }
  await tx.subRequest.deleteMany({ where: { groupId, forPlayerId: playerId, night: coming, attendee: null } })
}

/** Answers with the id of the request that is now open. */
async function vacate(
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
