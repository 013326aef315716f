import { DAY_MS, nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Link, Prisma } from '@/lib/base/generated/client'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { groupLink } from '@/lib/core/links/make-link'
import { isClosed, type OpenedLink, openGroupAddress } from '@/lib/core/links/open-link'
import { readWhoIsIn } from '@/lib/core/roster/queries'

const ASKING_DAYS = 14

/** A claim stays in view for two weeks from when it last asked, and until the night that it answered for. */
export function stillWaiting({ id: groupId, today }: { id: string; today: string }): Prisma.LinkWhereInput {
  return {
    groupId,
    status: 'claim',
    OR: [
      { usedAt: { gt: new Date(nowMs() - ASKING_DAYS * DAY_MS) } },
      { night: { date: { gte: toDateColumn(today) } } },
    ],
  }
}

/** Nobody has answered it, and nobody is shown it any more. */
export async function hasLapsed({ id, groupId, status }: Link): Promise<boolean> {
  const address = status === 'claim' && groupId ? await openGroupAddress(groupId) : null
  return address !== null && (await db().link.count({ where: { ...stillWaiting(address.group), id } })) === 0
}

export type ListedName = Person & { isSub: boolean; isTaken: boolean }

/** An organizer's own name is taken from the start. */
export async function readNames(client: Transaction, groupId: string): Promise<ListedName[]> {
  return (await readWhoIsIn(client, groupId)).map(({ id, name, role, linkReplaced, isIn }) => ({
    id,
    name,
    isSub: role === 'sub',
    isTaken: linkReplaced || isIn,
  }))
}

export function listNames({ group }: OpenedLink<'join'>): Promise<ListedName[]> {
  return readNames(db(), group.id)
}

export async function findGroupLink({
  groupId,
}: Access<'manage-group'>): Promise<{ token: string; isClosed: boolean }> {
  const link = await groupLink(db(), groupId)
  return { token: link.token, isClosed: isClosed(link) }
}

export type Confirmer = Access<'manage-group' | 'choose-own-reminders'>

/** An organizer answers them all. Anyone else answers those in her own name, and those who answered for her night. */
export function claimsFor({ group, accountId, playerId }: Confirmer): Prisma.LinkWhereInput {
  const hers = { playerId: playerId ?? '' }
  const forHerNight = { night: { hosts: { some: { ...hers, lead: true } } } }
  return { AND: [stillWaiting(group), accountId === null ? { OR: [hers, forHerNight] } : {}] }
}

/** `player` is null for a name that is not on the list. `answer` is one that this phone gave. */
export type Claim = {
  id: string
  name: string
  player: Person | null
  askedAt: Date
  nightId: string | null
  answer?: { date: Date; playing: boolean }
}

export async function listClaims(access: Confirmer): Promise<Claim[]> {
  const phones = await db().link.findMany({
    where: claimsFor(access),
    include: { player: { select: PERSON_FIELDS }, writes: { where: { thing: 'seat' } } },
    orderBy: { id: 'asc' },
  })
  const answered = phones.flatMap(({ nightId, playerId, writes }) =>
    nightId && playerId && writes.some(({ rowId }) => rowId === nightId) ? { nightId, playerId } : [],
  )
  const seats =
    answered.length === 0
      ? []
      : await db().attendee.findMany({
          where: { groupId: access.groupId, OR: answered, night: { status: { not: 'cancelled' } } },
          include: { night: { select: { date: true } } },
        })
  return phones.map(({ id, name, player, nightId, usedAt, createdAt, writes }) => {
    const seat = seats.find((each) => each.nightId === nightId && each.playerId === player?.id)
    const answer = seat && writes.length > 0 ? { date: seat.night.date, playing: seat.playing } : undefined
    return { id, name, player, nightId, askedAt: usedAt ?? createdAt, answer }
  })
}

export type Phone = Link & { player: Person | null }

/** The row of the browser that holds this token, whether or not it has been let in. */
export async function readPhone(
  client: Transaction,
  groupId: string,
  token: string | undefined,
): Promise<Phone | null> {
  if (token === undefined) return null
  return client.link.findFirst({
    where: { groupId, token, kind: 'phone' },
    include: { player: { select: PERSON_FIELDS } },
  })
}

export function listPhones({ groupId }: Access<'manage-group'>, playerId: string): Promise<Link[]> {
  return db().link.findMany({
    where: { groupId, playerId, kind: 'phone', status: 'active' },
    orderBy: { id: 'asc' },
  })
}

/** Who has come in since she last looked. A phone that an organizer let in has no parent, and is no news. */
export async function listArrivals({
  groupId,
  accountId,
}: Access<'manage-group'>): Promise<(Person & { at: Date })[]> {
  const { arrivalsSeenAt } = await db().organizer.findFirstOrThrow({
    where: { groupId, accountId: accountId ?? '' },
  })
  const phones = await db().link.findMany({
    where: {
      groupId,
      kind: 'phone',
      status: 'active',
      parentId: { not: null },
      usedAt: { gt: arrivalsSeenAt ?? undefined },
    },
    include: { player: { select: PERSON_FIELDS } },
    orderBy: { usedAt: 'asc' },
  })
  return phones.flatMap(({ player, usedAt }) => (player && usedAt ? { ...player, at: usedAt } : []))
}
