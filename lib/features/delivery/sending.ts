import type { Notice } from '@/lib/base/generated/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { addressToShare } from '@/lib/base/settings/addresses'
import type { Message } from './compose'

export const SEND_TIMEOUT_MS = 20_000

/** `forGood` moves on to her next way. Otherwise this one is tried again, not before `waitMs`. */
export type Failure = { reason: string; forGood?: boolean; waitMs?: number; isUnknown?: boolean }

export type Envelope = Pick<Notice, 'id' | 'groupId' | 'expiresAt'>

/** Answers with nothing once the service has taken the message. An error means that nobody knows whether it did. */
export type Sender = (message: Message, notice: Envelope) => Promise<Failure | undefined>

/** Links never come from a request's headers. */
export function siteOrigin(): string {
  return addressToShare(runtime().settings).origin
}

/** Too many requests and a server's own trouble pass. Any other refusal would only be repeated. */
export function failureOf({ status, headers }: Response, reason: string): Failure {
  const waitMs = 1000 * (Number(headers.get('retry-after')) || 0)
  return status === 429 || status >= 500 ? { reason, waitMs } : { reason, forGood: true }
}
