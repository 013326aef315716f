import { db } from '@/lib/base/db/client'
import { updateInstallation } from '@/lib/base/db/installation'
import { noteErrorCode } from './by-text'
import { noteSent, noteUndelivered } from './outcomes'

/** Stands in a report's address for the operator's test, which is no notice. */
export const TEST_TEXT = 'test'

/**
 * Twilio's word on a text. One that failed goes on by her next way. Any other shows that Twilio has it, so that it is
 * not sent again after a crash or a request that got no answer.
 */
export async function takeReport(
  id: string,
  { MessageStatus, ErrorCode = 'unknown', To }: Record<string, string>,
): Promise<void> {
  const hasFailed = MessageStatus === 'failed' || MessageStatus === 'undelivered'
  if (MessageStatus === 'delivered') await updateInstallation({ textFailure: null })
  await noteErrorCode(ErrorCode, To)
  // Reports can come out of order, so only a final one is kept.
  if (id === TEST_TEXT && (hasFailed || MessageStatus === 'delivered'))
    await updateInstallation({ testTextReport: hasFailed ? ErrorCode : 'delivered' })

  const notice = await db().notice.findFirst({ where: { id, way: 'text' } })
  if (!notice) return
  if (hasFailed)
    return noteUndelivered(notice, 'text', `the text didn’t reach her phone (Twilio’s error ${ErrorCode})`)
  await noteSent(notice, 'text')
}
