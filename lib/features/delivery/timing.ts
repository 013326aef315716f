// When a notice may go, when it is tried again, and how long her phone has to show that it came.
import { HOUR_MS, MINUTE_MS, nowMs } from '@/lib/base/clock'
import type { Notice } from '@/lib/base/generated/client'
import type { Letter } from '@/lib/core/outbox/letters'
import { afterQuietHours } from '@/lib/core/outbox/outbox'
import { type Message, ROUTINE } from '@/lib/features/notices/kind'
import { NOTICES } from '@/lib/features/notices/kinds'
import type { Failure } from './sending'

/** Far longer than a send can take, so that only an instance that has died loses its claim. */
export const CLAIM_MS = 5 * MINUTE_MS
const NIGHT_IS_NEAR_MS = 2 * HOUR_MS
/** Long enough for a phone that is in a drawer or a tunnel. */
const SIGN_OF_LIFE_MS = 2 * HOUR_MS

const deadlineOf = ({ neededBy }: Message, { expiresAt }: Notice): number => neededBy ?? expiresAt.getTime()
const isPrompt = ({ kind }: Letter): boolean => NOTICES[kind].priority < ROUTINE.priority

/** News of a night that will have begun by the morning, or is about to, cannot wait. */
export function heldUntil(letter: Letter, message: Message, notice: Notice): Date | undefined {
  const [{ isAwaited, waitsMinutes = 0 }, { group, quietAt = 0 }] = [NOTICES[letter.kind], message]
  const [moment, deadline] = [nowMs(), deadlineOf(message, notice)]
  const morning = group && !isAwaited ? afterQuietHours(moment, group.timeZone) : moment
  const isPressing = isPrompt(letter) && deadline - morning < NIGHT_IS_NEAR_MS
  const settledAt = waitsMinutes > 0 ? notice.createdAt.getTime() + waitsMinutes * MINUTE_MS : quietAt
  const until = Math.max(
    isPressing ? moment : morning,
    deadline - moment < NIGHT_IS_NEAR_MS ? moment : settledAt,
  )
  return until > moment ? new Date(until) : undefined
}

/**
 * Ten seconds and then longer each time, up to an hour. Her last way is given more time, since some mail hosts turn a
 * new sender away for a quarter of an hour. With no answer, a delivery report has time to say that it went.
 */
export function retryAt(attempts: number, { waitMs = 0, isUnknown }: Failure, hasAnotherWay: boolean): Date {
  const wait = Math.max(10_000 * (hasAnotherWay ? 2 : 6) ** attempts, isUnknown ? CLAIM_MS : waitMs)
  return new Date(nowMs() + Math.min(wait, HOUR_MS))
}

/** For a notification that asks something, has news, or could go another way. Half of the time that is left is kept for her next way. */
export function pushReceiptDeadline(
  letter: Letter,
  message: Message,
  notice: Notice,
  hasAnotherWay: boolean,
): Date | null {
  const hasNews = message.tells?.some(({ differences }) => differences.length > 0)
  if (!isPrompt(letter) && !message.takesReply && !hasNews && !hasAnotherWay) return null
  const left = Math.min(deadlineOf(message, notice), notice.expiresAt.getTime()) - nowMs()
  return new Date(nowMs() + Math.min(SIGN_OF_LIFE_MS, left / 2))
}
