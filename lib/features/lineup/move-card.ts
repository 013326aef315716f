import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Person } from '@/lib/base/text/names'
import type { NightProof } from '@/lib/core/access/access'
import { attendeeKey, lockNight } from '@/lib/core/changes/change-night'
import { writeTraveler } from '@/lib/core/changes/traveler'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { describeCardAndPrizes } from './words'

/**
 * For a sub who has been playing under the member's name: the card, the chair in each round, the traveler and any
 * prize that was named become hers. `night` is from before the member was taken off, and the sub is on the list by now.
 */
export async function moveCard(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  member: Person,
  sub: Person,
): Promise<void> {
  const attendee = attendeeOf(night, member.id)
  if (!attendee) return
  const [from, to] = [attendeeKey(night, member.id), attendeeKey(night, sub.id)]
  const inNight = { groupId: night.groupId, nightId: night.id }
  const hasSat =
    (await tx.tableSeat.count({ where: to })) +
    (await tx.round.count({ where: { ...inNight, sittingOut: { has: sub.id } } }))
  if (hasSat > 0 || describeCardAndPrizes(night, sub.id))
    throw new Refusal(
      'has-record',
      `${sub.name} has been playing under her own name, so ${member.name}’s card can’t be hers too.`,
      'herCard',
    )

  await tx.scorecard.deleteMany({ where: to })
  await tx.scorecard.updateMany({ where: from, data: { playerId: sub.id } })
  // The card is now the sub's own, whichever phone marked it.
  await tx.linkWrite.deleteMany({
    where: { groupId: night.groupId, thing: 'card', rowId: night.id, field: { startsWith: member.id } },
  })
  await tx.attendee.updateMany({
    where: to,
    data: { playedPart: attendee.playedPart, left: attendee.left, rulings: attendee.rulings },
  })
  await tx.tableSeat.updateMany({ where: from, data: { playerId: sub.id } })
  await tx.$executeRaw`UPDATE "Round" SET "sittingOut" = array_replace("sittingOut", ${member.id}, ${sub.id})
    WHERE "groupId" = ${night.groupId} AND "nightId" = ${night.id}`
  await tx.$executeRaw`UPDATE "Decision"
    SET "between" = array_replace("between", ${member.id}, ${sub.id}), "winnerId" = replace("winnerId", ${member.id}, ${sub.id})
    WHERE "groupId" = ${night.groupId} AND "nightId" = ${night.id}`
  if (night.round > 0 && night.traveler === member.id)
    await writeTraveler(tx, access, await lockNight(tx, access), sub.id)
  await recordHistory(tx, access, { subject: `${member.name}’s card`, after: `moved to ${sub.name}` })
}
