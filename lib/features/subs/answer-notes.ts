// A few words that go with an answer, for the hostess.
import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import {
  type LinkProof,
  type NightAccess,
  noAccess,
  ownPlayerId,
  type NightProof,
} from '@/lib/core/access/access'
import { answerField, answerKey, readAnswer } from '@/lib/core/changes/answers'
import { changeNight, requireNotStarted } from '@/lib/core/changes/change-night'
import { noteWrite, wroteLast } from '@/lib/core/links/link-writes'
import { postToPlayers } from '@/lib/core/outbox/outbox'
import type { Attendee, NightRecord } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'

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
