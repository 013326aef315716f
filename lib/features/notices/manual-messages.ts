import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import type { Access, NightAccess } from '@/lib/core/access/access'
import { toSendByHand } from '@/lib/core/outbox/outbox'
import { readPhoned } from '@/lib/core/outbox/reach'
import { membersAt, type NightRecord } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { afterTellingByHand, isForTheChat } from '@/lib/core/told/facts'
import { type Knowledge, readKnowledge, toldKey, writeTold } from '@/lib/core/told/told'
import type { ManualMessage, ManualMessageKind, ManualMessageText } from './kind'
import { NOTICES } from './kinds'
import {
  dropSettledNews,
  newsToSendByHand,
  needsTheChat,
  readNewsToPassOn,
  hasNewsToSendByHand,
} from './news'

// A manual message is one message for the chat, standing in for the notices that the site had no way to send.

/** The most pressing first, each with the kinds of notice whose work it does. */
const MANUAL_MESSAGES = Object.entries(NOTICES).flatMap(([kind, { byHand }]) =>
  byHand ? { ...byHand, covers: [kind, ...(byHand.alsoCovers ?? [])] } : [],
)
const FOR_REMINDERS = MANUAL_MESSAGES.filter(({ about }) => about !== 'change')

/** Undefined where there is nothing to say. */
export async function findManualMessageText(
  access: Access<'see-group'>,
  { about, night }: ManualMessage,
  origin: string,
): Promise<ManualMessageText | undefined> {
  return MANUAL_MESSAGES.find((manualMessage) => manualMessage.about === about)?.write(access, night, origin)
}

/** A message by hand does not reach those who have to be phoned. */
async function waitingForTheChat(groupId: string, kinds: string[]): Promise<Prisma.NoticeWhereInput> {
  const notIn = (await readPhoned(db(), groupId)).map(({ id }) => id)
  return { groupId, ...toSendByHand(), kind: { in: kinds }, playerId: { notIn } }
}

async function findManualReminder({
  group,
  groupId,
  accountId,
  playerId,
}: Access<'see-group'>): Promise<ManualMessage | undefined> {
  const kinds = FOR_REMINDERS.flatMap(({ covers }) => covers)
  const waiting = await db().notice.findMany({ where: await waitingForTheChat(groupId, kinds) })
  const ids = [...new Set(waiting.flatMap(({ nightId }) => nightId ?? []))]
  if (ids.length === 0) return undefined
  const [nights, sent] = await Promise.all([
    readNights(db(), group, { ids }, { withPlay: false }),
    db().sentByHand.findMany({ where: { groupId, nightId: { in: ids } } }),
  ])
  for (const { about, covers, isStillSo, repeats } of FOR_REMINDERS)
    for (const night of nights.filter((each) => accountId !== null || isHost(each, playerId))) {
      const isDue = waiting.some(
        (notice) =>
          notice.nightId === night.id &&
          covers.includes(notice.kind) &&
          ((notice.letter as { date?: string }).date ?? night.date) === night.date &&
          notice.playerId !== playerId &&
          (isStillSo?.(night, notice.playerId ?? '', group.today) ?? true),
      )
      const isSent = !repeats && sent.some((each) => each.nightId === night.id && each.about === about)
      if (isDue && !isSent) return { about, night }
    }
}

/** The one that this hostess or organizer should send now, if any. */
export async function findManualMessage(access: Access<'see-group'>): Promise<ManualMessage | undefined> {
  if (await hasNewsToSendByHand(access.groupId)) {
    const [first] = (await newsToSendByHand(access.group, await readNewsToPassOn(access))).news
    if (first) return { about: 'change', night: first.night }
  }
  return findManualReminder(access)
}

/** Whoever is sent the message hears of every night in it, and the chat reaches every member. Where the site has news for someone and can send it, it still does. */
async function noteToldByHand(
  { group, groupId }: NightAccess,
  nights: NightRecord[],
  about: ManualMessageKind,
): Promise<void> {
  const all: Knowledge[] = []
  for (const night of nights)
    all.push(...(await readKnowledge(db(), group, night, { also: membersAt(night).map(({ id }) => id) })))
  const { news: unreached, players } = await newsToSendByHand(
    group,
    about === 'change' ? all.filter(isForTheChat) : [],
  )
  const isInChat = about !== 'change' || needsTheChat(players)
  const phoned = await readPhoned(db(), groupId)
  const hearsFirst = ({ row, truth, playerId }: Knowledge): boolean =>
    !row &&
    truth.part === 'member' &&
    !phoned.some(({ id }) => id === playerId) &&
    (isInChat || unreached.some((other) => other.playerId === playerId))
  for (const known of [...unreached, ...all.filter(hearsFirst)])
    await writeTold(db(), toldKey(known.night, known.playerId), {
      facts: afterTellingByHand(known),
      at: now(),
    })
}

/** `revisions` has each night that the message gave, by id, with the revision that it gave. One that has changed since is still to be told. */
export async function noteSentByHand(
  access: NightAccess<'see-night-history'>,
  about: ManualMessageKind,
  revisions: Record<string, number>,
): Promise<void> {
  const { group, groupId, nightId } = access
  const nights = await readNights(db(), group, { ids: Object.keys(revisions) }, { withPlay: false })
  const unchanged = nights.filter(({ id, revision }) => revision === revisions[id])
  await noteToldByHand(access, unchanged, about)
  if (about === 'change') return dropSettledNews(group)
  const [key, at] = [{ groupId, nightId, about }, now()]
  await db().sentByHand.upsert({
    where: { groupId_nightId_about: key },
    create: { ...key, at },
    update: { at },
  })
  const covers = MANUAL_MESSAGES.find((manualMessage) => manualMessage.about === about)?.covers ?? []
  await db().notice.updateMany({
    where: { nightId, ...(await waitingForTheChat(groupId, covers)) },
    data: { doneAt: at },
  })
}
