import { HOUR_MS, MINUTE_MS, now, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { endTurn } from '@/lib/base/runtime/turns'
import { LIMITS } from '@/lib/base/settings/limits'
import { todayIn } from '@/lib/base/text/dates'
import { addDays } from '@/lib/bunco/dates'
import { post } from '@/lib/core/outbox/outbox'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import { type NightRecord, uncoveredMembers } from '@/lib/core/records/night'
import { readNoticePlan } from '@/lib/core/records/notice-plan'
import { readNights } from '@/lib/core/records/read-nights'
import { keepMovingUp } from '@/lib/features/fundraiser/waiting-list'
import { askForCalls } from './calls'
import { dropSettledNews, postNews } from './news'
import { DAYS_AFTER_LAST, dueAt } from './schedule'
import { hasSeatsOpen, keepAskingSubs } from './seats'

const SOON_MS = 5 * MINUTE_MS
/** How soon a night is taken up again if this instance dies over it. */
const CLAIM_MS = 2 * MINUTE_MS
const NIGHTS_AT_ONCE = 50
/** Further than this from its night, no reminder can be due. */
export const DAYS_OF_INTEREST = LIMITS.noticeDays + DAYS_AFTER_LAST

/** Answers with when to look again. Reminders begin on the hour, and subs' turns end at any time. */
async function chase(group: GroupRecord, night: NightRecord, now: number): Promise<number> {
  await keepMovingUp(group, night)
  await endTurn()
  const newsWaitMs = await postNews(group, night)
  await endTurn()
  const due = await dueAt({ night, group, plan: await readNoticePlan(db(), group.id) }, now)
  for (const { name: kind, to, expiresAt } of due) {
    if (kind === 'find-subs') continue
    const letters = to.map((playerId) => ({ kind, playerId, nightId: night.id, date: night.date }))
    await post(db(), letters, { groupId: group.id, expiresAt: new Date(expiresAt), onlyOnce: true })
  }
  await endTurn()
  await askForCalls(group, night)
  await keepAskingSubs(group, night, due.find(({ name }) => name === 'find-subs')?.to ?? [])

  const isAsking = night.date >= group.today && (hasSeatsOpen(night) || uncoveredMembers(night).length > 0)
  const firstOfInterest = Date.parse(addDays(night.date, -DAYS_OF_INTEREST))
  return Math.min(
    now + newsWaitMs,
    isAsking ? now + SOON_MS : Math.max(now - (now % HOUR_MS) + HOUR_MS, firstOfInterest),
  )
}

/** False where another instance has it. A change to the night meanwhile removes the claim, and so is never missed. */
async function claim(nightId: string, now: number): Promise<boolean> {
  const claimed = await db().$executeRaw`
    INSERT INTO "Chase" AS old SELECT id, ${new Date(now + CLAIM_MS)}, ${new Date(now)} FROM "Night" WHERE id = ${nightId} FOR KEY SHARE
    ON CONFLICT ("nightId") DO UPDATE SET at = excluded.at, "lookedAt" = excluded."lookedAt" WHERE old.at <= ${new Date(now)}`
  return claimed > 0
}

/** After the clock has been ahead for a while, what was due by that clock must come due again by the right one. */
async function forgetTheFuture(): Promise<void> {
  const future = { gt: new Date(nowMs() + HOUR_MS) }
  const { count } = await db().chase.deleteMany({ where: { lookedAt: future } })
  if (count === 0) return
  await db().notice.deleteMany({ where: { createdAt: future } })
  await db().notice.updateMany({ where: { doneAt: null }, data: { tryAt: now() } })
  await db().told.updateMany({ where: { askedAt: future }, data: { askedFor: null, askedAt: now() } })
  await db().told.updateMany({ where: { at: future }, data: { at: now() } })
}

/** Safe to run at any time and on every instance. `features/agenda` says when, by the same conditions. */
export async function chaseNights(stopping?: AbortSignal): Promise<void> {
  await forgetTheFuture()
  const nights = await db().night.findMany({
    where: {
      // A night that was moved into the past by mistake is still expected.
      AND: {
        OR: [
          { date: { gte: toDateColumn(addDays(todayIn('UTC'), -DAYS_OF_INTEREST)) } },
          { told: { some: {} } },
        ],
      },
      group: { suspended: false },
      OR: [{ chase: null }, { chase: { at: { lte: now() } } }],
    },
    select: { id: true, group: { select: GROUP_FIELDS } },
    orderBy: { date: 'asc' },
    take: NIGHTS_AT_ONCE,
  })
  const groups = new Map<string, GroupRecord>()
  for (const { id: nightId, group: row } of nights) {
    await endTurn()
    const [group, moment] = [toGroupRecord(row), nowMs()]
    if (stopping?.aborted || !(await claim(nightId, moment))) continue
    groups.set(group.id, group)
    const [night] = await readNights(db(), group, { ids: [nightId] }, { withPlay: false })
    if (night)
      await db().chase.updateMany({
        where: { nightId },
        data: { at: new Date(await chase(group, night, moment)) },
      })
  }
  for (const group of groups.values()) await dropSettledNews(group)
}
