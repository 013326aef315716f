import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { NightAccess, NightProof } from '@/lib/core/access/access'
import { answerField, clearAnswer, readAnswer } from '@/lib/core/changes/answers'
import { changeNight, requireNotStarted } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { type Attendee, attendeeOf, isStillToPlay, type NightRecord, subFor } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { candidate, writeAttendee } from './attendance'
import { describeCardAndPrizes } from './words'

/** A sub gives up the seat of this request, and the subs who were asked for it are asked again. */
export async function giveUpSeat(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  { player }: Attendee,
  requestId: string,
): Promise<void> {
  await writeAttendee(tx, access, night, await candidate(tx, night, player.id), null)
  await tx.subRequest.update({ where: { id: requestId }, data: { givenUpBy: player.name } })
  await tx.subAsk.updateMany({ where: { requestId }, data: { askedAt: null } })
}

export function markAttendance(
  access: NightAccess<'record-night'>,
  playerId: string,
  playing: boolean | 'maybe',
  options?: { wasNeverHere: boolean },
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const attendee = attendeeOf(night, playerId)
    const isMaybe = playing === 'maybe'
    if (isMaybe) requireNotStarted(night)
    if (playing && attendee?.answered && (attendee.isMaybe ?? false) === isMaybe) return
    const request = night.requests.find(({ takenBy }) => takenBy === playerId)
    if (!playing && attendee && request && isStillToPlay(night, access.group.today))
      return giveUpSeat(tx, access, night, attendee, request.id)
    const player = await candidate(tx, night, playerId)
    const cardAndPrizes = !playing && options?.wasNeverHere && describeCardAndPrizes(night, playerId)
    if (cardAndPrizes)
      access.ask?.({
        title: `Was ${player.name} never here?`,
        consequences: [cardAndPrizes, 'She will be left out of the prizes and the pot.'],
        yes: 'Yes, leave her out',
      })
    const write = (): Promise<void> =>
      writeAttendee(tx, access, night, player, playing ? { forPlayer: null, isMaybe } : null, options)
    if (playing || night.scoringStarted) return write()
    await withConsequences(
      tx,
      access,
      { title: `${player.name} can’t come?`, yes: 'Yes, take her off', nightIds: [night.id] },
      write,
    )
  })
}

export function takeBackAnswer(access: NightAccess<'record-night'>, playerId: string): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    requireNotStarted(night)
    const [{ name }, sub] = [await candidate(tx, night, playerId), subFor(night, playerId)]
    if (sub) throw new Refusal('taken', `${sub.name} is playing for ${name}. Take her off first.`)
    const question = { title: `Take back ${name}’s answer?`, yes: 'Yes, take it back', nightIds: [night.id] }
    await withConsequences(tx, access, question, async () => {
      await noteWrite(tx, access, 'seat', night.id, {
        [answerField(night, playerId)]: await readAnswer(tx, night, playerId),
      })
      await clearAnswer(tx, night, playerId)
      await tx.subRequest.deleteMany({ where: { nightId: night.id, forPlayerId: playerId } })
    })
    await recordHistory(tx, access, { subject: name, aboutId: playerId, after: 'no answer' })
  })
}
