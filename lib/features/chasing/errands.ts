import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Access, NightAccess } from '@/lib/core/access/access'
import type { Reminder } from '@/lib/core/outbox/letters'
import { membersAt, needsAnswerFrom, type NightRecord } from '@/lib/core/records/night'
import { isAhead, isHost } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { isExpected } from '@/lib/core/told/facts'
import { type Knowledge, readKnowledge, writeTold } from '@/lib/core/told/told'
import { dropSettledNews, isForTheChat, leftToPeople, needsTheChat, readNews, waitsForPeople } from './news'

// An errand is one message for the chat, standing in for the notices that the site had no way to send.

/** The most pressing first, each with the reminders that it does the work of. News of a change comes before them all. */
const COVERS = {
  invitation: ['invite', 'reminder'],
  nudge: ['reminder'],
  recap: ['winners'],
} satisfies Record<string, Reminder[]>

type ReminderErrand = keyof typeof COVERS

export type ErrandKind = ReminderErrand | 'change'
export const ERRAND_KINDS: ErrandKind[] = ['change', ...(Object.keys(COVERS) as ReminderErrand[])]

/** `nights` are those whose facts the message gives. */
export type Errand = { about: ErrandKind; night: NightRecord; nights?: NightRecord[] }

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

async function findReminderErrand({
  group,
  groupId,
  accountId,
  playerId,
}: Access<'see-group'>): Promise<Errand | undefined> {
  const waiting = await db().notice.findMany({
    where: {
      groupId,
      way: 'person',
      doneAt: null,
      expiresAt: { gt: now() },
      kind: { in: Object.values(COVERS).flat() },
    },
  })
  const ids = [...new Set(waiting.flatMap(({ nightId }) => nightId ?? []))]
  if (ids.length === 0) return undefined
  const [nights, sent] = await Promise.all([
    readNights(db(), group, { ids }, { withPlay: false }),
    db().sentByHand.findMany({ where: { groupId, nightId: { in: ids } } }),
  ])
  for (const [about, kinds] of Object.entries(COVERS) as [ReminderErrand, string[]][])
    for (const night of nights.filter((each) => accountId !== null || isHost(each, playerId))) {
      const isStillSo = (readerId: string): boolean =>
        about === 'recap'
          ? night.status === 'closed'
          : isAhead(night, group.today) && needsAnswerFrom(night, readerId)
      const isDue = waiting.some(
        (notice) =>
          notice.nightId === night.id &&
          kinds.includes(notice.kind) &&
          (notice.letter as { date?: string }).date === night.date &&
          notice.playerId !== playerId &&
          isStillSo(notice.playerId ?? ''),
      )
      // A reminder that she sent early is sent.
      if (isDue && !sent.some((each) => each.nightId === night.id && each.about === about))
        return { about, night }
    }
}

/** The one that this hostess or organizer should send now, if any. */
export async function findErrand(access: Access<'see-group'>): Promise<Errand | undefined> {
  const [news] = (await waitsForPeople(access.groupId))
    ? await leftToPeople(access.group, await readNewsToPassOn(access))
    : []
  return news ? { about: 'change', night: news.night } : findReminderErrand(access)
}

/** The chat reaches every member. Where the site has news for someone and can send it, it still does. */
async function noteTold(
  { group, groupId }: NightAccess,
  night: NightRecord,
  about: ErrandKind,
): Promise<void> {
  const members = await readKnowledge(
    db(),
    group,
    night,
    membersAt(night).map(({ id }) => id),
  )
  const news = about === 'change' ? (await readKnowledge(db(), group, night)).filter(isForTheChat) : []
  const unreached = await leftToPeople(group, news)
  const isInChat = about !== 'change' || (await needsTheChat(unreached))
  const hearing = [...unreached, ...members.filter(({ row }) => isInChat && !row)]
  for (const { playerId, told, truth } of hearing) {
    const { subId, subs, away } = isExpected(truth) ? told : truth
    await writeTold(
      db(),
      { groupId, nightId: night.id, playerId },
      { facts: { ...truth, subId, subs, away }, at: now() },
    )
  }
}

/** `revisions` has each night that the message gave, by id, with the revision that it gave. One that has changed since is still to be told. */
export async function noteSentByHand(
  access: NightAccess<'see-night-history'>,
  about: ErrandKind,
  revisions: Record<string, number>,
): Promise<void> {
  const { group, groupId, nightId } = access
  if (about !== 'recap')
    for (const night of await readNights(db(), group, { ids: Object.keys(revisions) }, { withPlay: false }))
      if (night.revision === revisions[night.id]) await noteTold(access, night, about)
  if (about === 'change') return dropSettledNews(group)
  const [key, at] = [{ groupId, nightId, about }, now()]
  await db().sentByHand.upsert({
    where: { groupId_nightId_about: key },
    create: { ...key, at },
    update: { at },
  })
  await db().notice.updateMany({
    where: { groupId, nightId, way: 'person', doneAt: null, kind: { in: COVERS[about] } },
    data: { doneAt: at },
  })
}
