// News is the difference between what someone was last told and what is true. No mutation posts it: it is found here.
import { DAY_MS, inHours, MINUTE_MS, now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { addDays } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import { toSendByHand, post, unfinished } from '@/lib/core/outbox/outbox'
import { waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { isForTheChat } from '@/lib/core/told/facts'
import { isOvertaken } from '@/lib/core/told/sendings'
import { keepKnowledge, type Knowledge, readKnowledge } from '@/lib/core/told/told'

/** It is dropped sooner if it stops being so. */
const NEWS_KEPT_HOURS = 14 * 24
const KEPT_DAYS = 31

const hasNews = ({ differences }: Knowledge): boolean => differences.length > 0

function pending(groupId: string): Prisma.NoticeWhereInput {
  return { groupId, kind: 'news', ...unfinished() }
}

function stuck(groupId: string): Prisma.NoticeWhereInput {
  return { groupId, kind: 'news', ...toSendByHand() }
}

/** At every night, the soonest first: for one player, or for everyone. */
export async function readNews(group: GroupRecord, playerId?: string): Promise<Knowledge[]> {
  const rows = await db().told.findMany({
    where: { groupId: group.id, playerId, night: { scoringStartedAt: null } },
    distinct: 'nightId',
    select: { nightId: true },
  })
  const ids = rows.map(({ nightId }) => nightId)
  const news: Knowledge[] = []
  for (const night of await readNights(db(), group, { ids }, { withPlay: false }))
    news.push(...(await readKnowledge(db(), group, night, { only: playerId })).filter(hasNews))
  return news
}

/** What this hostess or organizer has to pass on. Whoever has just made a change may pass on that night's, too. */
export async function readNewsToPassOn(
  { group, playerId, accountId }: Access<'see-group'>,
  changedIds: string[] = [],
): Promise<Knowledge[]> {
  const isHers = ({ night, told }: Knowledge): boolean =>
    accountId !== null || isHost(night, playerId) || told.hostId === playerId || changedIds.includes(night.id)
  return (await readNews(group)).filter(
    (news) => isForTheChat(news) && news.playerId !== playerId && isHers(news),
  )
}

/** The news that the site has no way to send and a text can carry, with those whom it is for. A guest who left no contact hears from whoever brought her. */
export async function newsToSendByHand(
  group: GroupRecord,
  news: Knowledge[],
): Promise<{ news: Knowledge[]; players: Player[] }> {
  const [players, failed] = await Promise.all([
    db().player.findMany({
      where: { id: { in: news.map(({ playerId }) => playerId) }, retiredAt: null, byPhone: false },
      include: WITH_REACH,
      orderBy: { name: 'asc' },
    }),
    db().notice.findMany({ where: { ...stuck(group.id), failure: { not: null } } }),
  ])
  const left = players
    .filter((player) => waysTo(player).length === 0 || failed.some(({ playerId }) => playerId === player.id))
    .filter(({ role, email, phone }) => role !== 'guest' || (email ?? phone) !== null)
  return { news: news.filter(({ playerId }) => left.some(({ id }) => id === playerId)), players: left }
}

/** Addressed to the few whose numbers are known, a message would miss the rest. The chat has all the members. */
export function needsTheChat(players: Player[]): boolean {
  return players.some(({ role, phone }) => role === 'member' && !phone)
}

export async function hasNewsToSendByHand(groupId: string): Promise<boolean> {
  return (await db().notice.count({ where: stuck(groupId) })) > 0
}

/** Once it has been passed on or undone, her next news is tried by every way again. */
export async function dropSettledNews(group: GroupRecord): Promise<void> {
  if (!(await hasNewsToSendByHand(group.id))) return
  const notIn = (await readNews(group)).map(({ playerId }) => playerId)
  await db().notice.deleteMany({ where: { ...stuck(group.id), playerId: { notIn } } })
}

/** One letter for each person, however many nights and changes it comes to cover. Answers with how soon to look again. */
export async function postNews(group: GroupRecord, night: NightRecord): Promise<number> {
  const groupId = group.id
  const all = await keepKnowledge(db(), group, night)
  // A row is kept for a month after its night and after the last message about it, in case the clock or the date is wrong.
  const isOld = ({ told, row }: Knowledge): boolean =>
    [told.date, night.date, row?.at?.toISOString().slice(0, 10)].every(
      (day) => !day || addDays(day, KEPT_DAYS) < group.today,
    )
  // A night that is off can come back at any time, and then those who heard that it was off must hear again.
  const mayComeBack = night.status === 'cancelled'
  const over = all.flatMap((each) => (each.row && !mayComeBack && isOld(each) ? each.playerId : []))
  if (over.length > 0)
    await db().told.deleteMany({ where: { groupId, nightId: night.id, playerId: { in: over } } })
  const news = all.filter(hasNews)
  if (news.length === 0) return Infinity
  const theirs = { ...pending(groupId), playerId: { in: news.map(({ playerId }) => playerId) } }
  // It may have been held for the morning, and now be pressing.
  await db().notice.updateMany({ where: { ...theirs, attempts: 0 }, data: { tryAt: now() } })
  const waiting = new Map(
    (await db().notice.findMany({ where: theirs })).map((notice) => [notice.playerId, notice]),
  )
  // Ways that were given up on are tried again when there is more to tell.
  const unposted = news.filter((each) => {
    const notice = waiting.get(each.playerId)
    return !notice || (notice.way === 'person' && notice.failure !== null && isOvertaken(notice, each))
  })
  const letters = unposted.map(({ playerId }) => ({ kind: 'news', playerId }) as const)
  await post(db(), letters, { groupId, expiresAt: inHours(NEWS_KEPT_HOURS) })
  // A letter that is going out just now may have been written too early for this night, and one that waits may expire.
  const isGoingOut = [...waiting.values()].some(({ attempts, failure }) => attempts > 0 && failure === null)
  return isGoingOut ? 5 * MINUTE_MS : DAY_MS
}
