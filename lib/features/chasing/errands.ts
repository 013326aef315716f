import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Access, NightAccess } from '@/lib/core/access/access'
import { isReminder, type Letter, storedLetter } from '@/lib/core/outbox/letters'
import { type NightRecord, notHeardFrom } from '@/lib/core/records/night'
import { isAhead, isHost } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { whenAndWhere } from '@/lib/core/words/nights'

// An errand is one message for the chat, standing in for the notices that the site had no way to send.

/** The most pressing first, each with the notices that it does the work of. */
const COVERS = {
  cancellation: ['cancelled'],
  'new-dates': ['replanned'],
  swap: ['swapped'],
  change: ['changed'],
  invitation: ['invite', 'reminder'],
  nudge: ['reminder'],
  recap: ['winners'],
} satisfies Record<string, Letter['kind'][]>

export type ErrandKind = keyof typeof COVERS
export const ERRAND_KINDS = Object.keys(COVERS) as ErrandKind[]

export type Errand = { about: ErrandKind; night: NightRecord; otherNightId?: string }

function otherNightOf(letter: Letter): string | undefined {
  return 'otherNightId' in letter ? letter.otherNightId : undefined
}

function isStillSo(letter: Letter, night: NightRecord, { group, playerId, accountId }: Access): boolean {
  if (
    !('nightId' in letter) ||
    letter.playerId === playerId ||
    ('date' in letter && letter.date !== night.date)
  )
    return false
  if (letter.kind === 'cancelled') return night.status === 'cancelled'
  if (letter.kind === 'winners') return night.status === 'closed'
  if (!isAhead(night, group.today)) return false
  if (letter.kind === 'replanned') return accountId !== null
  if (letter.kind === 'changed') return letter.was !== whenAndWhere(night)
  return letter.kind === 'swapped' || notHeardFrom(night).some(({ id }) => id === letter.playerId)
}

/** The one that this hostess or organizer should send now, if any. */
export async function findErrand(access: Access<'see-group'>): Promise<Errand | undefined> {
  const { group, groupId, accountId, playerId } = access
  const waiting = await db().notice.findMany({
    where: {
      groupId,
      way: 'person',
      doneAt: null,
      expiresAt: { gt: now() },
      kind: { in: Object.values(COVERS).flat() },
    },
  })
  const letters = waiting.map((notice) => ({ ...notice, letter: storedLetter.parse(notice.letter) }))
  const ids = [
    ...new Set(letters.flatMap(({ nightId, letter }) => [nightId ?? [], otherNightOf(letter) ?? []].flat())),
  ]
  const [nights, sent] = await Promise.all([
    readNights(db(), group, { ids }, { withPlay: false }),
    db().sentByHand.findMany({ where: { groupId, nightId: { in: ids } } }),
  ])
  for (const about of ERRAND_KINDS) {
    for (const night of nights) {
      const sentAt = sent.find((each) => each.nightId === night.id && each.about === about)?.at
      // A reminder that she sent early is sent. A change is news again each time.
      const letter = letters
        .filter(
          ({ nightId, kind }) => nightId === night.id && COVERS[about].some((covered) => covered === kind),
        )
        .filter(({ kind, createdAt }) => !sentAt || (!isReminder(kind) && createdAt > sentAt))
        .map((notice) => notice.letter)
        .filter((each) => nights.some(({ id }) => id === (otherNightOf(each) ?? night.id)))
        .find((each) => isStillSo(each, night, access))
      if (letter && (accountId !== null || isHost(night, playerId)))
        return { about, night, otherNightId: otherNightOf(letter) }
    }
  }
}

/** `otherNightId` is the other night of a swap, under which its notices may be filed. */
export async function noteSentByHand(
  { groupId, nightId }: NightAccess<'see-night-history'>,
  about: ErrandKind,
  otherNightId: string | null,
): Promise<void> {
  await db().$transaction(async (tx) => {
    const at = now()
    for (const { id } of await tx.night.findMany({
      where: { groupId, id: { in: [nightId, otherNightId ?? nightId] } },
    })) {
      const key = { groupId, nightId: id, about }
      await tx.sentByHand.upsert({
        where: { groupId_nightId_about: key },
        create: { ...key, at },
        update: { at },
      })
      await tx.notice.updateMany({
        where: { groupId, nightId: id, way: 'person', doneAt: null, kind: { in: COVERS[about] } },
        data: { doneAt: at },
      })
    }
  })
}
