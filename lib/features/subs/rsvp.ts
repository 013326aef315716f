import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Person } from '@/lib/base/text/names'
import {
  type LinkProof,
  type NightAccess,
  type NightProof,
  noAccess,
  ownPlayerId,
} from '@/lib/core/access/access'
import { answerField, answerKey, clearAnswer, readAnswer } from '@/lib/core/changes/answers'
import { attendeeKey, changeNight, requireNotStarted } from '@/lib/core/changes/change-night'
import { noteWrite, wroteLast } from '@/lib/core/links/link-writes'
import { postToPlayers } from '@/lib/core/outbox/outbox'
import { type Attendee, isAskingFor, type NightRecord, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { noteKnowsDate } from '@/lib/core/told/own-changes'
import { describeWhen } from '@/lib/core/words/nights'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'

export const ANSWERED_ALREADY =
  'There is an answer already, from another phone. To change it here, you have to be let in first.'

/** A name that was only picked does not overwrite what she, or another phone under her name, has said, or unseat her sub. */
export async function mayClaimAnswer(
  access: NightProof,
  night: NightRecord,
  client: Transaction = db(),
): Promise<boolean> {
  const playerId = ownPlayerId(access)
  const isSaid =
    subFor(night, playerId) !== undefined ||
    (await readAnswer(client, night, playerId))?.isSecondhand === false
  return !isSaid || mayClaimNote(access, night, client)
}

/**
 * A member's own answer. Coming after all withdraws her request; where a sub has accepted, it takes
 * `releaseSub`, and answers with that sub's id. `date` is the one that she was looking at.
 */
export function writeAnswer(
  access: NightAccess<'answer-for-herself'> | LinkProof<'answer-invitation'>,
  coming: boolean | 'maybe',
  releaseSub: boolean,
  { plusOnes = null, date }: { plusOnes?: number | null; date?: string } = {},
): Promise<string | null> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const playerId = ownPlayerId(access)
    if (traitsOf(night).hasSignUp)
      throw new Refusal('wrong-kind', 'Places at a fundraiser are taken on its own page.')
    if (access.isClaim && !(await mayClaimAnswer(access, night, tx)))
      throw new Refusal('not-let-in', ANSWERED_ALREADY)
    if (date && date !== night.date)
      throw new Refusal(
        'changed',
        `This night has moved to ${describeWhen(night)}. Please answer for the new date.`,
      )
    if (date && !access.isClaim) await noteKnowsDate(tx, access, date)
    const sub = coming ? subFor(night, playerId) : undefined
    if (sub || coming !== true) requireNotStarted(night)
    if (sub && !releaseSub)
      throw new Refusal('taken', `${sub.name} has just said that she will play for you.`)
    const question = coming
      ? { title: 'Take your seat back?', yes: 'Yes, I’m coming' }
      : { title: 'You can’t come?', yes: 'Yes, I can’t come' }
    const write = async (): Promise<void> => {
      if (sub) await dropSub(tx, access, night, sub)
      const attendees = night.attendees.filter(({ player }) => player.id !== sub?.id)
      const player = await candidate(tx, night, playerId)
      await writeAttendee(
        tx,
        access,
        { ...night, attendees },
        player,
        coming ? { forPlayer: null, isMaybe: coming === 'maybe' } : null,
      )
    }
    // A plain yes is the commonest tap of all, and nothing else follows from it.
    if (coming && !sub && !isAskingFor(night, playerId)) await write()
    else await withConsequences(tx, access, { ...question, nightIds: [night.id] }, write)
    if (traitsOf(night).takesGuests && (plusOnes !== null || !coming)) {
      const data = { plusOnes: plusOnes ?? 0 }
      await tx.attendee.updateMany({ where: attendeeKey(night, playerId), data })
      await tx.answer.updateMany({ where: answerKey(night, playerId), data })
    }
    return sub?.id ?? null
  })
}

export async function dropSub(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  sub: Person,
): Promise<void> {
  await writeAttendee(tx, access, night, await candidate(tx, night, sub.id), null)
  await clearAnswer(tx, night, sub.id)
}

export function answerNoteFormValues({ note }: Pick<Attendee, 'note'>): FormValues {
  return formValues({ note })
}

/** A name that was only picked sees and changes a note only on an answer that its own phone gave. */
export function mayClaimNote(
  access: NightProof,
  night: NightRecord,
  client: Transaction = db(),
): Promise<boolean> {
  return wroteLast(client, access, 'seat', night.id, answerField(night, ownPlayerId(access)))
}

/** A few words that go with an answer, for the hostess. */
export function writeAnswerNote(
  access: NightAccess<'answer-for-herself'> | LinkProof<'answer-invitation'>,
  note: string,
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const playerId = ownPlayerId(access)
    requireNotStarted(night)
    const was = await readAnswer(tx, night, playerId)
    if (!was) throw new Refusal('needs-answer', 'First say whether you are coming.')
    if (access.isClaim && !(await mayClaimNote(access, night, tx))) throw noAccess()
    mergeWithStored(answerNoteFormValues(was))
    if (note === was.note) return
    await noteWrite(tx, access, 'seat', night.id, { [answerField(night, playerId)]: was })
    await tx.answer.updateMany({
      where: answerKey(night, playerId),
      data: { note, isSecondhand: false },
    })
    await postToPlayers(tx, access, night, night.hosts, { kind: 'answer-note', fromId: playerId })
  })
}
