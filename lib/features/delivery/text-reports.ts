import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { UNSUBSCRIBED } from './by-text'
import { givingUp } from './deliver'
import { noteNotTold, noteTold } from './outcomes'
import { stopTexts } from './text-consent'

/**
 * Twilio's word on a text. One that failed goes on by her next way. Any other shows that Twilio has it, so that it is
 * not sent again after a crash or a request that got no answer.
 */
export async function takeReport(
  id: string,
  { MessageStatus, ErrorCode, To }: Record<string, string>,
): Promise<void> {
  const notice = await db().notice.findFirst({ where: { id, way: 'text' } })
  if (!notice) return
  const where = { id, way: 'text' } as const
  if (MessageStatus !== 'failed' && MessageStatus !== 'undelivered') {
    const { count } = await db().notice.updateMany({
      where: { ...where, doneAt: null },
      data: { doneAt: now(), sentAt: now(), outcome: 'sent', failure: null },
    })
    if (count > 0) await noteTold(notice, 'text')
    return
  }
  if (Number(ErrorCode) === UNSUBSCRIBED && To) await stopTexts(To)
  await noteNotTold(notice)
  const player = await db().player.findUnique({ where: { id: notice.playerId ?? '' } })
  await db().notice.updateMany({
    where,
    data: { ...givingUp(notice, 'text'), failure: `${player?.name}: the text didn’t reach her phone` },
  })
}
