import { generateVAPIDKeys, getVapidHeaders } from 'web-push'
import { HOUR_MS, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'

/** Google's, Mozilla's, Apple's and Microsoft's. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/

/** An endpoint comes from a browser, and the site posts to it, so it must never be just any address. */
export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false
  const { protocol, host, username, password } = new URL(endpoint)
  return protocol === 'https:' && username + password === '' && PUSH_HOSTS.test(host)
}

/** Made by whichever instance first needs them. */
export async function pushKeys(): Promise<{ publicKey: string; privateKey: string }> {
  const stored = await db().pushKeys.findFirst()
  if (stored) return stored
  await db().pushKeys.createMany({ data: generateVAPIDKeys(), skipDuplicates: true })
  return db().pushKeys.findFirstOrThrow()
}

/** Apple asks for a new token at most once an hour. */
const REUSED_FOR_MS = HOUR_MS
const tokens = new Map<string, { token: string; madeAt: number }>()

/** The header that shows a push service who is sending. `origin` is the site's, as the browser knows it. */
export async function vapidToken(endpoint: string, origin: string): Promise<string> {
  const [{ publicKey, privateKey }, audience] = [await pushKeys(), new URL(endpoint).origin]
  // Only a site on this computer is not https, and Apple's service, which checks, is never used from one.
  const subject = origin.startsWith('https:') ? origin : 'mailto:nobody@example.com'
  const key = [audience, subject, publicKey].join(' ')
  const kept = tokens.get(key)
  if (kept && Math.abs(nowMs() - kept.madeAt) < REUSED_FOR_MS) return kept.token
  const token = getVapidHeaders(audience, subject, publicKey, privateKey, 'aes128gcm').Authorization
  tokens.set(key, { token, madeAt: nowMs() })
  return token
}
