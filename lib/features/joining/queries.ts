import { nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import type { OpenedLink } from '@/lib/core/access/shared-links'
import { onRoster } from '@/lib/core/roster/queries'

const ASKING_LASTS_MS = 14 * 86_400_000

export function stillWaiting(groupId: string): Prisma.DeviceWhereInput {
  return { groupId, admitted: null, createdAt: { gt: new Date(nowMs() - ASKING_LASTS_MS) } }
}

export type ListedName = Person & { isSub: boolean; isTaken: boolean }

/** An organizer's own name is taken from the start. */
export async function readNames(client: Transaction, groupId: string): Promise<ListedName[]> {
  const players = await client.player.findMany({
    where: { ...onRoster(groupId), retiredAt: null },
    include: { organizer: true, devices: { where: { admitted: true } } },
  })
  return players.sort(byName).map(({ id, name, role, joinedAt, linkReplaced, organizer, devices }) => ({
    id,
    name,
    isSub: role === 'sub',
    isTaken: joinedAt !== null || linkReplaced || organizer !== null || devices.length > 0,
  }))
}

export function listNames({ group }: OpenedLink<'join'>): Promise<ListedName[]> {
  return readNames(db(), group.id)
}

export async function findJoinToken({ groupId }: Access<'manage-group'>): Promise<string | null> {
  return (await db().group.findUniqueOrThrow({ where: { id: groupId }, select: { joinToken: true } }))
    .joinToken
}

/** `player` is null for a name that is not on the list. */
export type Knock = { id: string; name: string; player: Person | null; createdAt: Date }

/** An organizer answers them all, and anyone else those made in her own name. */
export function knocksFor({
  groupId,
  accountId,
  playerId,
}: Access<'manage-group' | 'choose-own-reminders'>): Prisma.DeviceWhereInput {
  return { ...stillWaiting(groupId), ...(accountId === null && { playerId: playerId ?? '' }) }
}

export function listKnocks(access: Access<'manage-group' | 'choose-own-reminders'>): Promise<Knock[]> {
  return db().device.findMany({
    where: knocksFor(access),
    select: { id: true, name: true, createdAt: true, player: { select: PERSON_FIELDS } },
    orderBy: { id: 'asc' },
  })
}

/** No token, or one that nobody knows, looks like any other that is waiting. */
export async function wasTurnedDown(token: string | undefined): Promise<boolean> {
  return token !== undefined && (await db().device.count({ where: { token, admitted: false } })) > 0
}
