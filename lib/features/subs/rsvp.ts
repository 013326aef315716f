import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Person } from '@/lib/base/text/names'
import { type LinkProof, type NightAccess, type NightProof, ownPlayerId } from '@/lib/core/access/access'
import { attendeeKey, changeNight, requireNotStarted } from '@/lib/core/changes/change-night'
import { wroteLast } from '@/lib/core/links/link-writes'
import { postToPlayers } from '@/lib/core/outbox/outbox'
import { type NightRecord, subFor } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'

export const ANSWERED_ALREADY =
  'There is an answer already, from another phone. To change it here, you have to be let in first.'

/** A name that was only picked does not overwrite what she, or another phone under her name, has said, or unseat her sub. */
export async function mayClaimAnswer(access: NightProof, client: Transaction = db()): Promise<boolean> {
  const [{ groupId, nightId }, playerId] = [access, ownPlayerId(access)]
  const said = {
    groupId,
    nightId,
    OR: [{ playerId, answeredAt: { not: null }, isSecondhand: false }, { forPlayerId: playerId }],
  }
  return (
    (await client.attendee.count({ where: said })) === 0 ||
    wroteLast(client, access, 'seat', nightId, playerId)
  )
}

/**
 * A member's own answer. Coming after all withdraws her request; where a sub has accepted, it takes
 * `releaseSub`, and answers with that sub's id.
 */
export function writeAnswer(
  access: NightAccess<'answer-for-herself'> | LinkProof<'answer-invite'>,
  coming: boolean,
  releaseSub: boolean,
  plusOnes: number | null = null,
): Promise<string | null> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const playerId = ownPlayerId(access)
    if (night.kind === 'fundraiser') throw new Refusal('Places at a fundraiser are taken on its own page.')
    if (access.isClaim && !(await mayClaimAnswer(access, tx))) throw new Refusal(ANSWERED_ALREADY)
    const sub = coming ? subFor(night, playerId) : undefined
    if (sub || !coming) requireNotStarted(night)
    if (sub && !releaseSub) throw new Refusal(`${sub.name} has just said that she will play for you.`)
    if (sub) {
      access.ask?.({
        title: 'Take your seat back?',
        consequences: [
          `${sub.name} has already said that she will play for you. She will no longer have a seat.`,
        ],
        yes: 'Yes, I’m coming',
      })
      await dropSub(tx, access, night, sub)
    }
    const attendees = night.attendees.filter(({ player }) => player.id !== sub?.id)
    await writeAttendee(
      tx,
      access,
      { ...night, attendees },
      await candidate(tx, night, playerId),
      coming ? { forPlayer: null } : null,
    )
    if (night.kind === 'party' && (plusOnes !== null || !coming))
      await tx.attendee.updateMany({ where: attendeeKey(night, playerId), data: { plusOnes: plusOnes ?? 0 } })
    return sub?.id ?? null
  })
}

/** Deletes the sub's row, so that a released sub is not shown as having declined. */
export async function dropSub(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  sub: Person,
): Promise<void> {
  await writeAttendee(tx, access, night, await candidate(tx, night, sub.id), null)
  await tx.attendee.deleteMany({ where: { ...attendeeKey(night, sub.id), scorecards: { none: {} } } })
  await postToPlayers(tx, access, night, [sub], { kind: 'sub-released' })
}
