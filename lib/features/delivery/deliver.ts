import { now, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { reasonFor } from '@/lib/base/errors/fatal'
import type { Notice, Prisma } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { HANDLING, type Letter, type SiteWay, storedLetter } from '@/lib/core/outbox/letters'
import { inHours } from '@/lib/core/outbox/outbox'
import { afterQuietHours } from '@/lib/core/outbox/quiet-hours'
import { type Reachable, sendsMail, waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import { sendMail } from './by-mail'
import { sendPush } from './by-push'
import { sendText } from './by-text'
import { compose, type Message } from './compose'
import { lookAgain, noteTold, tellsOf } from './outcomes'
import type { Failure, Sender } from './sending'

const SENDERS: Record<SiteWay, Sender> = { push: sendPush, text: sendText, mail: sendMail }

/** Few, so that an urgent notice never waits long behind those that are under way. */
const SENT_AT_ONCE = 5
const CHOSEN_AT_ONCE = 500
/** Far longer than a send can take, so that only an instance that has died loses its claim. */
const CLAIM_MS = 300_000
/** After this many, another way is tried, if she has one. */
const TRIES_BY_ONE_WAY = 5
const NIGHT_IS_NEAR_MS = 2 * 3_600_000

function unfinished(): Prisma.NoticeWhereInput {
  return { doneAt: null, expiresAt: { gt: now() } }
}

/** The ways that are left for this letter, the best first. A link that she asks for goes even if she wants no other mail. */
function waysLeft({ kind }: Letter, failedWays: string[], player: Reachable | undefined): SiteWay[] {
  const wantsMail = player?.wantsMail || kind === 'own-link' || kind === 'new-phone'
  const hers = player ? waysTo({ ...player, wantsMail }) : sendsMail() ? ['mail'] : []
  return HANDLING[kind].ways.filter((way) => hers.includes(way) && !failedWays.includes(way))
}

export async function chooseWays(): Promise<void> {
  const notices = await db().notice.findMany({
    where: { ...unfinished(), way: null },
    orderBy: { priority: 'asc' },
    take: CHOSEN_AT_ONCE,
  })
  if (notices.length === 0) return
  const players = await db().player.findMany({
    where: { id: { in: notices.flatMap(({ playerId }) => playerId ?? []) } },
    include: WITH_REACH,
  })
  for (const { id, letter, failedWays, playerId } of notices) {
    const [way = 'person'] = waysLeft(
      storedLetter.parse(letter),
      failedWays,
      players.find((each) => each.id === playerId),
    )
    await db().notice.updateMany({ where: { id, way: null }, data: { way } })
  }
}

/** News of a night that will have begun by the morning, or is about to, cannot wait. */
function heldUntil(
  { kind }: Letter,
  { group, quietAt = 0, neededBy }: Message,
  { expiresAt }: Notice,
): Date | undefined {
  const { isAwaited, priority } = HANDLING[kind]
  const [moment, deadline] = [nowMs(), neededBy ?? expiresAt.getTime()]
  const morning = group && !isAwaited ? afterQuietHours(moment, group.timeZone) : moment
  const isPressing = priority < HANDLING.reminder.priority && deadline - morning < NIGHT_IS_NEAR_MS
  const until = Math.max(
    isPressing ? moment : morning,
    deadline - moment < NIGHT_IS_NEAR_MS ? moment : quietAt,
  )
  return until > moment ? new Date(until) : undefined
}

export function givingUp({ failedWays }: Notice, way: SiteWay): Prisma.NoticeUpdateManyMutationInput {
  return {
    way: null,
    outcome: 'failed',
    failedWays: [...failedWays, way],
    attempts: 0,
    tryAt: now(),
    doneAt: null,
    sentAt: null,
  }
}

/** Ten seconds, then twice as long each time, up to an hour. */
function retryAt(attempts: number, { waitMs = 0 }: Failure): Date {
  return new Date(nowMs() + Math.min(Math.max(10_000 * 2 ** attempts, waitMs), 3_600_000))
}

async function attemptDelivery(notice: Notice, way: SiteWay): Promise<Prisma.NoticeUpdateManyMutationInput> {
  const { attempts, failedWays } = notice
  const letter = storedLetter.parse(notice.letter)
  const message = await compose(letter, way)
  if (!message) return { doneAt: now(), failure: null }
  const ways = waysLeft(letter, failedWays, message.player)
  // She has changed her mind since the way was chosen.
  if (ways[0] !== way) return { way: null, attempts: 0, tryAt: now() }
  const tryAt = heldUntil(letter, message, notice)
  if (tryAt) return { tryAt, attempts }

  const tells = tellsOf(message)
  await db().notice.updateMany({ where: { id: notice.id }, data: { outcome: 'unknown', tells } })
  // With no answer it may have gone after all, and a delivery report has time to say so.
  const failure = await SENDERS[way](message, notice).catch((error: unknown): Failure => ({
    reason: reasonFor(error),
    waitMs: CLAIM_MS,
    isUnknown: true,
  }))
  if (!failure) {
    await noteTold({ ...notice, tells }, way)
    return { doneAt: now(), sentAt: now(), outcome: 'sent', failure: null, tells }
  }
  const movesOn = failure.forGood || (attempts + 1 >= TRIES_BY_ONE_WAY && ways.length > 1)
  return {
    ...(movesOn ? givingUp(notice, way) : { tryAt: retryAt(attempts, failure) }),
    outcome: failure.isUnknown ? 'unknown' : 'failed',
    failure: `${message.player?.name ?? message.to.name}: ${failure.reason}`,
  }
}

async function deliver(notice: Notice, way: SiteWay): Promise<void> {
  const { id, attempts, tryAt } = notice
  // The condition is the lock: of two instances that found this row, one changes it.
  const claim = await db().notice.updateMany({
    where: { id, way, attempts, tryAt, doneAt: null },
    data: { attempts: attempts + 1, tryAt: new Date(nowMs() + CLAIM_MS) },
  })
  if (claim.count === 0) return
  const data = await attemptDelivery(notice, way)
  // A delivery report may have settled it meanwhile.
  await db().notice.updateMany({ where: { id, way, doneAt: null }, data })
  await lookAgain(data.tells)
}

/** Sends all that is due by one way, the most urgent first. */
export async function sendBy(way: SiteWay, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const due = await db().notice.findMany({
      where: { ...unfinished(), way, tryAt: { lte: now() } },
      orderBy: [{ priority: 'asc' }, { tryAt: 'asc' }, { id: 'asc' }],
      take: SENT_AT_ONCE,
    })
    if (due.length === 0) return
    // One person's go one after another, since each may leave the next with nothing to say.
    const firsts = due.filter(
      ({ playerId }, index) => !playerId || due.findIndex((other) => other.playerId === playerId) === index,
    )
    await Promise.all(firsts.map((notice) => deliver(notice, way)))
  }
}

/** Kept past their time, so that the organizer can still see a failure, and no reminder that she moves goes again. */
export async function forgetOldNotices(): Promise<void> {
  await db().notice.deleteMany({ where: { expiresAt: { lt: inHours(-24 * LIMITS.noticeDays) } } })
}
