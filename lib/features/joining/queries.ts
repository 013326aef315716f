import { db, type Transaction } from '@/lib/base/db/client'
import type { Link } from '@/lib/base/generated/client'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { groupLink } from '@/lib/core/links/make-link'
import { isClosed, type OpenedLink } from '@/lib/core/links/open-link'
import { readWhoIsIn } from '@/lib/core/roster/queries'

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

export type ListedPhone = Link & { parent: Phone | null }

export function listPhones({ groupId }: Access<'manage-group'>, playerId: string): Promise<ListedPhone[]> {
  return db().link.findMany({
    where: { groupId, playerId, kind: 'phone', status: 'active' },
    include: { parent: { include: { player: { select: PERSON_FIELDS } } } },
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
