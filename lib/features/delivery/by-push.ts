import { generateRequestDetails } from 'web-push'
import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { reasonFor } from '@/lib/base/errors/fatal'
import type { PushSubscription } from '@/lib/base/generated/client'
import type { Message } from './compose'
import { pushKeys } from './push-keys'
import { isPushService } from './push-services'
import { type Envelope, type Failure, failureOf, SEND_TIMEOUT_MS, type Sender } from './sending'

/** Well inside the 4 kB that a push service must take. */
const BODY_CHARACTERS = 600
const GONE: Failure = { reason: 'her phone no longer takes notifications', forGood: true }

/** Safari shows this shape by itself, and `public/service-worker.js` does elsewhere. One tag is shown only once. */
function payloadOf({ subject, text, path = '/', group }: Message, origin: string, tag: string): string {
  const notification = {
    title: group ? `${group.name}: ${subject}` : subject,
    body: text.slice(0, BODY_CHARACTERS),
    navigate: origin + path,
    tag,
  }
  return JSON.stringify({ web_push: 8030, notification })
}

export type Browser = Pick<PushSubscription, 'endpoint' | 'p256dh' | 'auth' | 'origin'>

export async function pushTo(
  { endpoint, p256dh, auth, origin }: Browser,
  message: Message,
  notice: Envelope,
): Promise<Failure | undefined> {
  if (!isPushService(endpoint)) return GONE
  const { publicKey, privateKey } = await pushKeys()
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    payloadOf(message, origin, notice.id),
    {
      // Only a site on this computer is not https, and Apple's service, which checks, is never used from one.
      vapidDetails: {
        publicKey,
        privateKey,
        subject: origin.startsWith('https:') ? origin : 'mailto:nobody@example.com',
      },
      TTL: Math.max(0, Math.floor((notice.expiresAt.getTime() - nowMs()) / 1000)),
      topic: notice.id,
    },
  )
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
  })
  await response.body?.cancel()
  if (response.ok) return undefined
  if (![404, 410].includes(response.status))
    return failureOf(response, 'her phone’s notification service didn’t take it')
  await db().pushSubscription.deleteMany({ where: { endpoint } })
  return GONE
}

/** To each of her browsers. She has it once any of them has. */
export const sendPush: Sender = async (message, notice) => {
  const failures = await Promise.all(
    (message.player?.subscriptions ?? []).map((subscription) =>
      pushTo(subscription, message, notice).catch((error: unknown): Failure => ({
        reason: reasonFor(error),
      })),
    ),
  )
  if (failures.includes(undefined)) return undefined
  return failures.find((failure) => !failure?.forGood) ?? failures[0] ?? GONE
}
