import type { NightAccess } from '@/lib/auth/access'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory } from '@/lib/history/mutations'
import { storeTableCards } from '@/lib/play/log'
import { changeNight, changeNightAndGroup, requireSeat, seatKey, startScoring } from './change'
import { nameIn } from './record'
import { reviewClosing } from './review'

export function acceptPartCard(access: NightAccess<'record-night'>, playerId: string): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const { player } = requireSeat(night, playerId)
    await startScoring(tx, night)
    await tx.seat.updateMany({ where: seatKey(night, playerId), data: { playedPart: true } })
    await recordHistory(tx, access, { subject: `${player.name}’s card`, after: 'accepted as it is' })
  })
}

/** `seen` is the fingerprint on the page that she closed from, so she never closes on winners she has not seen. */
export function finishNight(access: NightAccess<'record-night'>, seen: string): Promise<void> {
  return changeNightAndGroup(access, ['open'], async (tx, night) => {
    const { obstacles, questions, warnings, fingerprint } = reviewClosing(night)
    const [stop] = [
      ...obstacles,
      ...questions.map(({ player }) => `${nameIn(night, player)}’s card isn’t finished.`),
    ]
    if (stop) throw new Refusal(stop)
    if (seen !== fingerprint)
      throw new Refusal('Something changed just now. Check the winners, then close the night.')

    await tx.subRequest.deleteMany({ where: { nightId: night.id, seat: null } })
    if (night.round > 0) await storeTableCards(tx, night)
    // Whoever kept score did so for the open night: a reopening is the hostess's.
    await tx.night.update({ where: { id: night.id }, data: { status: 'closed', scorekeeperId: null } })
    // The kit goes home with the next hostess.
    await tx.player.updateMany({ where: { groupId: night.groupId, hasKit: true }, data: { hasKit: false } })
    await recordHistory(
      tx,
      access,
      ...warnings.map((warning) => ({ subject: 'Warning accepted', after: warning })),
      { subject: 'The night', before: 'open', after: 'closed' },
    )
  })
}
