// Not rate-limiter-flexible: its Prisma store needs an expiry that may be null, and carries a refund into the next period.
import { createHash } from 'node:crypto'
import { MINUTE_MS, now, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { LIMITS } from '@/lib/base/settings/limits'

const RATES = {
  'wrong password for one account': { most: 10, minutes: 15 },
  'wrong password from one address': { most: 50, minutes: 15 },
  'wrong link': { most: 1, minutes: 15 },
  'different wrong links': { most: 30, minutes: 15 },
  'mail asked for': { most: 10, minutes: 15 },
  'signing up': { most: 10, minutes: 15 },
  'taking a place': { most: 30, minutes: 15 },
  // Each member on one wifi may come in, answer and add a second phone.
  'asking to come in': { most: 120, minutes: 15 },
  // Every place and the whole waiting list, before either of the two above begins to count.
  'a full room on one wifi': { most: LIMITS.playersAtNight + LIMITS.waitingList, minutes: 24 * 60 },
  'mail to one person': { most: 15, minutes: 60 },
  'mail from one group': { most: 1500, minutes: 24 * 60 },
  'texts to one person': { most: 6, minutes: 60 },
  // Counted under the group and the month.
  'texts from one group': { most: LIMITS.textsInMonth, minutes: 32 * 24 * 60 },
}

export type Rate = keyof typeof RATES

export const TOO_MANY_TRIES = 'There have been too many tries. Wait a quarter of an hour, then try again.'

function keyFor(rate: Rate, who: string): string {
  return createHash('sha256').update(`${rate}\n${who}`).digest('base64url')
}

/** When a count that is still running ends. One that ends later was begun while the clock was wrong, and could last for days. */
function stillRunning(rate: Rate): { gt: Date; lte: Date } {
  return { gt: now(), lte: new Date(nowMs() + 2 * RATES[rate].minutes * MINUTE_MS) }
}

/** Counts one more in a single statement, so that tries made at once cannot slip past. False when it is one too many. */
export async function attempt(rate: Rate, who: string): Promise<boolean> {
  const { most, minutes } = RATES[rate]
  const resetAt = new Date(nowMs() + minutes * MINUTE_MS)
  const { gt, lte } = stillRunning(rate)
  const [row] = await db().$queryRaw<{ count: number }[]>`
    INSERT INTO "Attempt" AS old (key, count, "resetAt") VALUES (${keyFor(rate, who)}, 1, ${resetAt})
    ON CONFLICT (key) DO UPDATE SET (count, "resetAt") = (
      SELECT CASE WHEN running THEN old.count + 1 ELSE 1 END, CASE WHEN running THEN old."resetAt" ELSE excluded."resetAt" END
      FROM (SELECT old."resetAt" > ${gt} AND old."resetAt" <= ${lte} AS running) period)
    RETURNING count`
  return row !== undefined && row.count <= most
}

const DONE_BY_A_WHOLE_ROOM: Rate[] = ['taking a place', 'asking to come in']

/** A hall's guests share one address and all come at once, but only once in a day. A flood goes on, and is slowed. */
export async function attemptFromAddress(rate: Rate, address: string): Promise<boolean> {
  const fitsInRoom =
    DONE_BY_A_WHOLE_ROOM.includes(rate) && (await attempt('a full room on one wifi', `${rate} ${address}`))
  return fitsInRoom || attempt(rate, address)
}

export async function forgive(rate: Rate, who: string): Promise<void> {
  await db().attempt.updateMany({ where: { key: keyFor(rate, who) }, data: { count: { decrement: 1 } } })
}

export async function isUsedUp(rate: Rate, who: string): Promise<boolean> {
  const where = { key: keyFor(rate, who), count: { gte: RATES[rate].most }, resetAt: stillRunning(rate) }
  return (await db().attempt.count({ where })) > 0
}

export async function forgetOldAttempts(): Promise<void> {
  await db().attempt.deleteMany({ where: { resetAt: { lt: now() } } })
}
