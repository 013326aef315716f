import { inHours, now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { formatPhone, toE164 } from '@/lib/base/text/phone-numbers'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { privateTo, recordHistory } from '@/lib/core/history/record-history'
import { post } from '@/lib/core/outbox/outbox'
import { NO_TEXTS, retryDelivery } from '@/lib/core/outbox/reach'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { writePlayer } from '@/lib/core/roster/write-player'

/** Only she can agree, and the history keeps when she did. With null she takes it back. */
export function writeTextConsent(
  access: Access<'choose-own-reminders'>,
  phone: string | null,
): Promise<void> {
  const textNumber = phone === null ? null : toE164(phone, runtime().settings.twilio?.from)
  if (textNumber === undefined)
    throw new Refusal('bad-entry', 'Type your mobile number, with its area code.', 'phone')
  return changeGroup(access, async (tx, { id: groupId }) => {
    const player = await playerOnRoster(tx, groupId, ownPlayerId(access))
    await writePlayer(
      tx,
      access,
      player.id,
      textNumber ? { ...NO_TEXTS, textNumber, textsAgreedAt: now(), phone: player.phone ?? phone } : NO_TEXTS,
    )
    await recordHistory(tx, access, {
      subject: `Texts to ${player.name}`,
      ...privateTo(player.id),
      after: textNumber ? `agreed to, at ${formatPhone(textNumber)}` : 'turned off',
    })
    if (!textNumber) return
    await post(tx, [{ kind: 'texts-agreed', playerId: player.id }], { groupId, expiresAt: inHours(1) })
    await retryDelivery(tx, player.id)
  })
}

/** A STOP or START is to the site's one number, and so holds in every group of hers. True if it changed anything. */
function noteKeyword(textNumber: string, stopped: boolean): Promise<boolean> {
  return db().$transaction(async (tx) => {
    const players = await tx.player.updateManyAndReturn({
      where: { textNumber, textsStoppedAt: stopped ? null : { not: null } },
      data: stopped ? { textsStoppedAt: now() } : { textsStoppedAt: null, textsAgreedAt: now() },
    })
    for (const { id, groupId, name } of players) {
      await recordHistory(
        tx,
        { groupId, actor: `${name}, by text` },
        { subject: `Texts to ${name}`, ...privateTo(id), after: stopped ? 'stopped' : 'started again' },
      )
      await retryDelivery(tx, id)
    }
    return players.length > 0
  })
}

export function stopTexts(textNumber: string): Promise<boolean> {
  return noteKeyword(textNumber, true)
}

export function restartTexts(textNumber: string): Promise<boolean> {
  return noteKeyword(textNumber, false)
}
