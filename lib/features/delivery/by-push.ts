import { generateRequestDetails } from 'web-push'
import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { PushSubscription } from '@/lib/base/generated/client'
import type { Message } from '@/lib/features/notices/kind'
import { isPushService, vapidToken } from './push-services'
import { type Envelope, type Failure, failureOf, SEND_TIMEOUT_MS, type Sender, unanswered } from './sending'

/** Well inside the 4 kB that a push service must take. */
const BODY_CHARACTERS = 600
/** Google refuses more, and Apple refuses 0. */
const [LEAST_TTL, MOST_TTL] = [1, 2_419_200]
const GONE: Failure = { reason: 'her phone no longer takes notifications', forGood: true }

/**
 * Safari shows this shape by itself, and `public/service-worker.js` does elsewhere. `mutable` has Safari run the worker
 * too, which tells the site that it has come. One tag is shown only once.
 */
function payloadOf({ subject, text, path = '/', group }: Message, origin: string, tag: string): string {
  const notification = {
    title: group ? `${group.name}: ${subject}` : subject,
    body: text.slice(0, BODY_CHARACTERS),
    navigate: origin + path,
    tag,
    // The first Safari to have it looks for it here.
    mutable: true,
  }
  return JSON.stringify({ web_push: 8030, mutable: true, notification })
}

export type Browser = Pick<PushSubscription, 'endpoint' | 'p256dh' | 'auth' | 'origin'>

export async function pushTo(
  { endpoint, p256dh, auth, origin }: Browser,
  message: Message,
  notice: Envelope,
): Promise<Failure | undefined> {
  if (!isPushService(endpoint)) return GONE
  const secondsLeft = Math.floor((notice.expiresAt.getTime() - nowMs()) / 1000)
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    payloadOf(message, origin, notice.id),
    {
      headers: { Authorization: await vapidToken(endpoint, origin) },
      TTL: Math.min(Math.max(secondsLeft, LEAST_TTL), MOST_TTL),
      // A sleeping phone may hold back anything less, and every notice has a time after which it is no use.
      urgency: 'high',
    },
  )
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
  })
  const answer = await response.text()
  if (response.ok) return undefined
  if (![404, 410].includes(response.status))
    return failureOf(
      response,
      `her phone’s notification service didn’t take it: ${response.status} ${answer.slice(0, 200)}`.trim(),
    )
  await db().pushSubscription.updateMany({ where: { endpoint }, data: { isGone: true } })
  return GONE
}

/** To each of her browsers. She has it once any of them has. */
export const sendPush: Sender = async (message, notice) => {
  const failures = await Promise.all(
    (message.player?.subscriptions ?? []).map((subscription) =>
      pushTo(subscription, message, notice).catch(unanswered),
    ),
  )
  if (failures.includes(undefined)) return undefined
  return (
    failures.find((failure) => failure?.isUnknown) ??
    failures.find((failure) => !failure?.forGood) ??
    failures[0] ??
    GONE
  )
}
