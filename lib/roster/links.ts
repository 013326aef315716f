import type { Access } from '@/lib/auth/access'
import { newToken } from '@/lib/auth/tokens'
import { db } from '@/lib/db/client'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import type { Contact } from '@/lib/text/contact'
import { byName, type Person } from '@/lib/text/names'
import { onRoster, playerOnRoster } from './queries'

export type PlayerLink = Contact & { id: string; role: string; token: string; isIn: boolean }

export async function listLinks({ groupId }: Access<'manage-group'>): Promise<PlayerLink[]> {
  const players = await db().player.findMany({
    where: { ...onRoster(groupId), retiredAt: null },
    include: { organizer: true },
  })
  return players
    .sort(byName)
    .flatMap(({ id, name, email, phone, role, linkToken: token, joinedAt, organizer }) =>
      token === null
        ? []
        : { id, name, email, phone, role, token, isIn: joinedAt !== null || organizer !== null },
    )
}

export function findByLink(token: string): Promise<(Person & { group: Person }) | null> {
  return db().player.findFirst({
    where: { linkToken: token, retiredAt: null },
    select: { id: true, name: true, group: { select: { id: true, name: true } } },
  })
}

export async function noteJoined(token: string): Promise<void> {
  await db().player.updateMany({
    where: { linkToken: token, joinedAt: null },
    data: { joinedAt: new Date() },
  })
}

export function replaceLink(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { id, name } = await playerOnRoster(tx, access.groupId, playerId)
    await tx.player.update({
      where: { id },
      data: { linkToken: newToken(), joinedAt: null, calendarToken: null },
    })
    await recordHistory(tx, access, { subject: name, after: 'link replaced' })
  })
}
