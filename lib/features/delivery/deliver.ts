import { inHours, now, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Notice, Prisma } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { type Letter, SITE_WAYS, type SiteWay, storedLetter } from '@/lib/core/outbox/letters'
import { unfinished } from '@/lib/core/outbox/outbox'
import { noteMaybeTold, tellsOf } from '@/lib/core/told/sendings'
import { compose } from '@/lib/features/notices/kinds'
import { sendMail } from './by-mail'
import { sendPush } from './by-push'
import { sendText } from './by-text'
import { waysLeft } from './choosing'
import { givingUp, noteSent } from './outcomes'
import { SEND_TIMEOUT_MS, type Sender, unanswered } from './sending'
import { CLAIM_MS, heldUntil, retryAt, pushReceiptDeadline } from './timing'

const SENDERS: Record<SiteWay, Sender> = { push: sendPush, text: sendText, mail: sendMail }

/** Few, so that an urgent notice never waits long behind those that are under way. */
const SENT_AT_ONCE = 5
const TRIES_BY_ONE_WAY = 5
/** By all ways together, since each may have given her a copy. */
const MOST_DOUBTS = 2
const NOT_KNOWN = 'we don’t know whether it reached her'

async function attemptDelivery(
  notice: Notice,
  letter: Letter,
  way: SiteWay,
): Promise<Prisma.NoticeUpdateManyMutationInput> {
  const { id, attempts, failedWays, doubts } = notice
  // The last attempt may have been cut off by a crash.
  if (notice.outcome === 'unknown') await noteMaybeTold(notice)
  const message = await compose(letter, way)
  if (!message) return { doneAt: now(), failure: null }
  const failed = (reason: string): string => `${message.player?.name ?? message.to.name}: ${reason}`
  if (doubts >= MOST_DOUBTS) return { ...givingUp(notice, ...SITE_WAYS), failure: failed(NOT_KNOWN) }
  const ways = waysLeft(letter, failedWays, message.player)
  // She has changed her mind since the way was chosen.
  if (ways[0] !== way) return { way: null, attempts: 0, tryAt: now() }
  const tryAt = heldUntil(letter, message, notice)
  if (tryAt) return { tryAt, attempts }

  // Written first, since word of its fate can come before the service has answered.
  const tells = tellsOf(message.tells ?? [], message.takesReply ?? false)
  const confirmBy = way === 'push' ? pushReceiptDeadline(letter, message, notice, ways.length > 1) : null
  await db().notice.updateMany({
    where: { id },
    data: { outcome: 'unknown', doubts: doubts + 1, tells, confirmBy },
  })
  const failure = await SENDERS[way](message, notice).catch(unanswered)
  if (!failure) {
    await noteSent({ ...notice, tells }, way)
    return {}
  }
  if (failure.isUnknown) await noteMaybeTold({ ...notice, tells })
  const movesOn =
    failure.forGood || (attempts + 1 >= TRIES_BY_ONE_WAY && !failure.isSiteWide && !failure.isUnknown)
  return {
    ...(movesOn ? givingUp(notice, way) : { tryAt: retryAt(attempts, failure, ways.length > 1) }),
    ...(failure.isUnknown
      ? { failure: failed(NOT_KNOWN) }
      : { outcome: 'failed', doubts, failure: failed(failure.reason) }),
    confirmBy: null,
  }
}

/** One message may leave a player's next with nothing to say. So where two instances have each claimed one, the later waits. */
async function mustWaitItsTurn({ id, playerId }: Notice): Promise<boolean> {
  const justClaimed = {
    doneAt: null,
    failure: null,
    attempts: { gt: 0 },
    tryAt: { gt: new Date(nowMs() + CLAIM_MS - 2 * SEND_TIMEOUT_MS) },
  }
  const isAhead = [{ id: { lt: id } }, { id: { gt: id }, outcome: 'unknown' }]
  return (
    playerId !== null && (await db().notice.count({ where: { playerId, ...justClaimed, OR: isAhead } })) > 0
  )
}

async function deliver(notice: Notice, way: SiteWay): Promise<void> {
  const { id, attempts, tryAt } = notice
  // The condition is the lock: of two instances that found this row, one changes it.
  const claim = await db().notice.updateMany({
    where: { id, way, attempts, tryAt, doneAt: null },
    data: { attempts: attempts + 1, tryAt: new Date(nowMs() + CLAIM_MS), confirmBy: null },
  })
  if (claim.count === 0) return
  const data = (await mustWaitItsTurn(notice))
    ? { attempts, tryAt: new Date(nowMs() + 5000) }
    : await attemptDelivery(notice, storedLetter.parse(notice.letter), way)
  // A delivery report may have settled it meanwhile.
  await db().notice.updateMany({ where: { id, way, doneAt: null }, data })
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

/** Kept past their time, so that the organizer can still see a failure, and so that a reminder whose day is changed does not go twice. */
export async function forgetOldNotices(): Promise<void> {
  await db().notice.deleteMany({ where: { expiresAt: { lt: inHours(-24 * LIMITS.noticeDays) } } })
}
