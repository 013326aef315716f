import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { NightAccess } from '@/lib/core/access/access'
import { notingChampions } from '@/lib/core/changes/champions'
import {
  attendeeKey,
  changeNight,
  changeNightAndGroup,
  requireAttendee,
  startScoring,
} from '@/lib/core/changes/change-night'
import { passKitOn } from '@/lib/core/changes/kit'
import { storeTableCards } from '@/lib/core/changes/play-log'
import { recordHistory } from '@/lib/core/history/record-history'
import type { NightRecord } from '@/lib/core/records/night'
import { type ClosingReview, reviewClosing, whatStopsClosing } from './review'

export function acceptPartCard(access: NightAccess<'record-night'>, playerId: string): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const { player } = requireAttendee(night, playerId)
    await startScoring(tx, night)
    await tx.attendee.updateMany({ where: attendeeKey(night, playerId), data: { playedPart: true } })
    await recordHistory(tx, access, { subject: `${player.name}’s card`, after: 'accepted as it is' })
  })
}

/** The caller holds the group's lock and the night's, and has found nothing that stops it. */
export async function storeClosed(
  tx: Transaction,
  access: NightAccess<'record-night'>,
  night: NightRecord,
  { verdict, warnings }: ClosingReview,
): Promise<void> {
  await tx.subRequest.deleteMany({ where: { nightId: night.id, attendee: null } })
  if (night.round > 0) await storeTableCards(tx, night)
  // Once a night is closed, nothing that was done at it is taken back as a wrong name's.
  const fund = await tx.collection.findFirst({ where: { groupId: night.groupId, nightId: night.id } })
  await tx.linkWrite.deleteMany({
    where: { groupId: night.groupId, rowId: { in: [night.id, fund?.id ?? ''] } },
  })
  // A correction months later does not move the kit.
  if (!night.reopened) await passKitOn(tx, access.group, night)
  await recordHistory(
    tx,
    access,
    { subject: 'The cards', after: `${verdict.title}. ${verdict.reasons.join(' ')}` },
    ...warnings.map((warning) => ({ subject: 'Warning accepted', after: warning })),
    { subject: 'The night', before: 'open', after: 'closed' },
  )
  await notingChampions(tx, access, [night.date], () =>
    // Whoever kept score did so for the open night: a reopening is the hostess's.
    tx.night.update({
      where: { id: night.id },
      data: { status: 'closed', reopened: false, scorekeeperId: null },
    }),
  )
}

/** `seen` is the fingerprint on the page that she closed from, so she never closes on winners she has not seen. */
export function finishNight(access: NightAccess<'record-night'>, seen: string): Promise<void> {
  return changeNightAndGroup(access, ['open'], async (tx, night) => {
    const review = reviewClosing(night)
    const stop = whatStopsClosing(night, review)
    if (stop) throw new Refusal('needs-answer', stop)
    if (seen !== review.fingerprint)
      throw new Refusal('changed', 'Something changed just now. Check the winners, then close the night.')
    await storeClosed(tx, access, night, review)
  })
}
