import type { Transaction } from '@/lib/base/db/client'
import {
  type LinkProof,
  type NightAccess,
  type NightProof,
  noAccess,
  ownPlayerId,
} from '@/lib/core/access/access'
import { changeNight, requireAttendee, requireNotStarted } from '@/lib/core/changes/change-night'
import type { Attendee, NightRecord } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { giveUpSeat } from '@/lib/features/lineup/marking'
import { askThoseDue } from './asking'
import { requestToken } from './request-link'
import { openRequest } from './requests'

/** Her request is open again, or a new one is if she was added without one. Answers with the request's token. */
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
    return requestToken(tx, access, { id: await vacate(tx, access, night, attendee), nightId: night.id })
  })
}

/** Answers with the id of the request that is now open. */
export async function vacate(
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
