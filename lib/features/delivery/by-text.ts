import { z } from 'zod'
import { MINUTE_MS } from '@/lib/base/clock'
import { updateInstallation } from '@/lib/base/db/installation'
import { attempt, forgive } from '@/lib/base/rate-limits/attempts'
import { runtime } from '@/lib/base/runtime/runtime'
import { LIMITS } from '@/lib/base/settings/limits'
import type { GroupRecord } from '@/lib/core/records/group'
import type { Message } from '@/lib/features/notices/kind'
import { TEXT_REPORT_PATH } from '@/lib/web/paths'
import { type Failure, failureOf, SEND_TIMEOUT_MS, type Sender, siteOrigin } from './sending'
import { stopTexts } from './text-consent'
import { fitToText, wholeText } from './text-length'

/** Twilio's code for a number that has replied STOP. */
const UNSUBSCRIBED = 21610

/** Twilio's codes for trouble that is the site's own and stops everyone's texts, each with what to do about it. */
export const BLOCKS: Partial<Record<string, string>> = {
  20003:
    'Twilio doesn’t accept the account’s SID and token, or the account is out of money. Check both at Twilio.',
  30002: 'Twilio has suspended the account. Sign in at Twilio to see why.',
  30007: 'The phone company took the text for spam. Ask Twilio’s support about error 30007.',
  30032:
    'The site’s toll-free number isn’t verified yet. Finish its verification at Twilio, which can take weeks.',
  30034:
    'The site’s number isn’t registered for texting yet. Finish its A2P 10DLC registration at Twilio, which can take weeks.',
}

/** Twilio gives these codes both when it refuses a text and in its later report. */
export async function noteErrorCode(code: string, to: string | undefined): Promise<void> {
  if (BLOCKS[code]) await updateInstallation({ textFailure: BLOCKS[code] })
  if (Number(code) === UNSUBSCRIBED && to) await stopTexts(to)
}

const refusalSchema = z.object({ code: z.number(), message: z.string() })

export function thisMonthOf({ id, today }: GroupRecord): string {
  return `${id} ${today.slice(0, 7)}`
}

/** CANCEL, END and QUIT would make Twilio stop her texts, so they are never offered. */
export function howToReply(calledBy?: string): string {
  return calledBy
    ? `Reply "${calledBy} 1" for yes or "${calledBy} 2" for no.`
    : 'Reply 1 for yes or 2 for no.'
}

/** It begins with the group's name, since the number means nothing to her. */
function toText(
  { text, path, takesReply, isKeptWhole, calledBy, tells = [] }: Message,
  { name }: GroupRecord,
): string | undefined {
  const ending = [takesReply && howToReply(calledBy), path && siteOrigin() + path]
  // She is taken to know whatever news went, so that is never cut short.
  const fit = isKeptWhole || tells.some(({ differences }) => differences.length > 0) ? wholeText : fitToText
  const words = text.includes(name) ? text : `${name}: ${text}`
  return fit(calledBy ? `For ${calledBy}: ${words}` : words, ending.filter(Boolean).join(' '))
}

const NO_NUMBER: Failure = { reason: 'there is no number to text', forGood: true }

/** Twilio's reports on it come back under `id`, if the site knows its own address. */
export async function postText(to: string, body: string, id: string): Promise<Failure | undefined> {
  const { twilio, appUrl } = runtime().settings
  if (!twilio) return NO_NUMBER
  const response = await fetch(
    `https://api.twilio.com/2010-04-01/Accounts/${twilio.accountSid}/Messages.json`,
    {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${twilio.accountSid}:${twilio.authToken}`)}` },
      body: new URLSearchParams({
        To: to,
        From: twilio.from,
        Body: body,
        ...(appUrl && { StatusCallback: `${appUrl}${TEXT_REPORT_PATH}?notice=${id}` }),
      }),
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    },
  )
  const answer: unknown = await response.json().catch(() => null)
  if (response.ok) return undefined

  const refusal = refusalSchema.safeParse(answer).data
  await noteErrorCode(`${refusal?.code}`, to)
  if (refusal?.code === UNSUBSCRIBED) return failureOf(response, 'she has replied STOP')
  return failureOf(response, `the text wasn’t taken${refusal ? `: ${refusal.message}` : ''}`)
}

export const sendText: Sender = async (message, notice) => {
  const { player, group } = message
  if (!group || !player?.textNumber) return NO_NUMBER
  const text = toText(message, group)
  if (!text) return { reason: 'it is too long for a text', forGood: true }
  if (!(await attempt('texts to one person', player.textNumber)))
    return { reason: 'held back, because she has had a lot of texts lately', waitMs: 15 * MINUTE_MS }
  if (!(await attempt('texts from one group', thisMonthOf(group))))
    return { reason: `the group has had its ${LIMITS.textsInMonth} texts for this month`, forGood: true }

  const failure = await postText(player.textNumber, text, notice.id)
  if (failure) {
    await forgive('texts to one person', player.textNumber)
    await forgive('texts from one group', thisMonthOf(group))
  }
  return failure
}
