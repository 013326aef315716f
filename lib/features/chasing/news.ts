// News is the difference between what someone was last told and what is true. No mutation posts it: it is found here.
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { addDays } from '@/lib/bunco/dates'
import { inHours, post } from '@/lib/core/outbox/outbox'
import { waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { ABOUT_THE_PLAN } from '@/lib/core/told/facts'
import { keepKnowledge, type Knowledge, readKnowledge } from '@/lib/core/told/told'

/** It is dropped sooner if it stops being so. */
const NEWS_KEPT_HOURS = 14 * 24
const KEPT_DAYS = 31

const hasNews = ({ differences }: Knowledge): boolean => differences.length > 0

function pending(groupId: string): Prisma.NoticeWhereInput {
  return { groupId, kind: 'news', doneAt: null, expiresAt: { gt: now() } }
}

/** At every night, the soonest first: for one player, or for everyone. */
export async function readNews(group: GroupRecord, playerId?: string): Promise<Knowledge[]> {
  const rows = await db().told.findMany({
    where: { groupId: group.id, playerId, night: { scoringStartedAt: null } },
    distinct: 'nightId',
    select: { nightId: true },
  })
  const news: Knowledge[] = []
  for (const night of await readNights(
    db(),
    group,
    { ids: rows.map(({ nightId }) => nightId) },
    { withPlay: false },
  ))
    news.push(...(await readKnowledge(db(), group, night, playerId ? [playerId] : undefined)).filter(hasNews))
  return news
}

/** What a message by hand can put right: the plan, and a seat that is gone. */
export function isForTheChat({ differences }: Knowledge): boolean {
  return differences.some((difference) => ABOUT_THE_PLAN.includes(difference) || difference === 'no-seat')
}

export async function hasNewsOfPlan(group: GroupRecord, nightId: string): Promise<boolean> {
  const [night] = await readNights(db(), group, { ids: [nightId] }, { withPlay: false })
  return night !== undefined && (await readKnowledge(db(), group, night)).some(isForTheChat)
}

/** Of these, the news that the site has no way to send. A guest who left no contact hears from whoever brought her. */
export async function leftToPeople(group: GroupRecord, news: Knowledge[]): Promise<Knowledge[]> {
  const [players, stuck] = await Promise.all([
    db().player.findMany({
      where: { id: { in: news.map(({ playerId }) => playerId) }, retiredAt: null },
      include: WITH_REACH,
    }),
    db().notice.findMany({ where: { ...pending(group.id), way: 'person', failedWays: { isEmpty: false } } }),
  ])
  const left = players
    .filter((player) => waysTo(player).length === 0 || stuck.some(({ playerId }) => playerId === player.id))
    .filter(({ role, email, phone }) => role !== 'guest' || (email ?? phone) !== null)
  return news.filter(({ playerId }) => left.some(({ id }) => id === playerId))
}

/** Addressed to the few whose numbers are known, a message would miss the rest. The chat has all the members. */
export async function needsTheChat(news: Knowledge[]): Promise<boolean> {
  const id = { in: news.map(({ playerId }) => playerId) }
  return (await db().player.count({ where: { id, role: 'member', phone: null } })) > 0
}

export async function waitsForPeople(groupId: string): Promise<boolean> {
  return (await db().notice.count({ where: { ...pending(groupId), way: 'person' } })) > 0
}

/** Once it has been passed on or undone, her next news is tried by every way again. */
export async function dropSettledNews(group: GroupRecord): Promise<void> {
  if (!(await waitsForPeople(group.id))) return
  const notIn = (await readNews(group)).map(({ playerId }) => playerId)
  await db().notice.deleteMany({ where: { ...pending(group.id), way: 'person', playerId: { notIn } } })
}

/** One letter for each person, however many nights and changes it comes to cover. */
export async function postNews(group: GroupRecord, night: NightRecord): Promise<void> {
  const groupId = group.id
  const all = await keepKnowledge(db(), group, night)
  // A row outlives its night, and her last word of it, by a month, in case the clock or the date is wrong.
  const isOld = ({ told, row }: Knowledge): boolean =>
    [told.date, night.date, row?.at?.toISOString().slice(0, 10)].every(
      (day) => !day || addDays(day, KEPT_DAYS) < group.today,
    )
  const over = all.flatMap((each) => (each.row && isOld(each) ? each.playerId : []))
  if (over.length > 0)
    await db().told.deleteMany({ where: { groupId, nightId: night.id, playerId: { in: over } } })
  if (all.length > 0) await dropSettledNews(group)
  const playerIds = all.filter(hasNews).map(({ playerId }) => playerId)
  if (playerIds.length === 0) return
  const theirs = { ...pending(groupId), playerId: { in: playerIds } }
  // It may have been held for the morning, and now be pressing.
  await db().notice.updateMany({ where: { ...theirs, attempts: 0 }, data: { tryAt: now() } })
  const waiting = new Set((await db().notice.findMany({ where: theirs })).map(({ playerId }) => playerId))
  const letters = playerIds.flatMap((playerId) =>
    waiting.has(playerId) ? [] : ({ kind: 'news', playerId } as const),
  )
  await post(db(), letters, { groupId, expiresAt: inHours(NEWS_KEPT_HOURS) })
}
