import { reasonFor } from '@/lib/base/errors/fatal'
import type { Notice } from '@/lib/base/generated/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { addressToShare } from '@/lib/base/settings/addresses'
import type { Message } from '@/lib/features/notices/kind'

export const SEND_TIMEOUT_MS = 20_000

export type Failure = {
  reason: string
  /** It moves on to her next way. Otherwise this one is tried again, not before `waitMs`. */
  forGood?: boolean
  waitMs?: number
  /** It may have gone after all. */
  isUnknown?: boolean
  /** Nobody's messages can go this way for now, so it does not count as one of her tries. */
  isSiteWide?: boolean
}

export type Envelope = Pick<Notice, 'id' | 'groupId' | 'expiresAt'>

/** Answers with nothing once the service has taken the message. */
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

const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'UND_ERR_CONNECT_TIMEOUT']

/** For a request that got no answer. Once it was connected, the service may have taken it. */
export function unanswered(error: unknown): Failure {
  const { code = '' } = (error as { cause?: { code?: string } }).cause ?? {}
  return { reason: reasonFor(error), isUnknown: !NEVER_CONNECTED.includes(code) }
}
