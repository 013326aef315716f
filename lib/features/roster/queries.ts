import { db } from '@/lib/base/db/client'
import type { Contact } from '@/lib/base/text/contact'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { personalLink } from '@/lib/core/links/make-link'
import { readWhoIsIn } from '@/lib/core/roster/queries'

export function countMembers({ groupId }: Access<'see-group'>): Promise<number> {
  return db().player.count({ where: { groupId, role: 'member', retiredAt: null } })
}

export type RosterEntry = Contact & { id: string; role: string; isIn: boolean }

export async function listWhoIsIn({ groupId }: Access<'manage-group'>): Promise<RosterEntry[]> {
  return (await readWhoIsIn(db(), groupId)).map(({ id, name, email, phone, byPhone, role, isIn }) => ({
    id,
    name,
    email,
    phone,
    byPhone,
    role,
    isIn,
  }))
}

export type PlayerLink = RosterEntry & { token: string }

export async function listLinks(access: Access<'manage-group'>): Promise<PlayerLink[]> {
  const { groupId } = access
  const made = await db().link.findMany({ where: { groupId, kind: 'personal' } })
  const tokens = new Map(made.map(({ slot, token }) => [slot, token]))
  const links = []
  for (const player of await listWhoIsIn(access))
    links.push({
      ...player,
      token: tokens.get(player.id) ?? (await personalLink(db(), { groupId, id: player.id })).token,
    })
  return links
}

export function findOwnContact(access: Access<'choose-own-reminders'>): Promise<Contact> {
  return db().player.findUniqueOrThrow({
    where: { id: ownPlayerId(access) },
    select: { name: true, email: true, phone: true },
  })
}

/** While `areFew`, the group has still to be sent its link. */
export function countMembersIn(links: RosterEntry[]): {
  members: number
  membersIn: number
  areFew: boolean
} {
  const members = links.filter(({ role, byPhone }) => role === 'member' && !byPhone)
  const membersIn = members.filter(({ isIn }) => isIn).length
  return { members: members.length, membersIn, areFew: members.length < 2 || membersIn < members.length / 2 }
}
