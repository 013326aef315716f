import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { byName } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'

export type RosterPlayer = Pick<
  Player,
  'id' | 'name' | 'role' | 'email' | 'phone' | 'byPhone' | 'address' | 'birthday' | 'retiredAt'
>

/** Members and subs, retired or not. Guests belong to their night. */
export function onRoster(groupId: string): Prisma.PlayerWhereInput {
  return { groupId, role: { not: 'guest' } }
}

export async function listRoster({
  groupId,
}: Access<'see-group' | 'manage-group' | 'edit-own-details'>): Promise<RosterPlayer[]> {
  const players = await db().player.findMany({
    where: onRoster(groupId),
    select: {
      id: true,
      name: true,
      role: true,
      email: true,
      phone: true,
      byPhone: true,
      address: true,
      birthday: true,
      retiredAt: true,
    },
  })
  return players.sort(byName)
}

export async function playerOnRoster(
  tx: Transaction,
  groupId: string,
  id: string,
  field?: string,
): Promise<Player> {
  const player = await tx.player.findFirst({ where: { ...onRoster(groupId), id } })
  if (!player) throw new Refusal('not-on-roster', 'She isn’t on this group’s list.', field)
  return player
}

/** A personal link has been used only where an earlier release let her in by it, and made no row for her phone. */
export const IS_IN: Prisma.PlayerWhereInput = {
  OR: [
    { organizer: { isNot: null } },
    {
      links: {
        some: {
          OR: [
            { kind: 'phone', status: 'active' },
            { kind: 'personal', usedAt: { not: null } },
          ],
        },
      },
    },
  ],
}

/** The roster by name, without those who have retired. */
export async function readWhoIsIn(
  client: Transaction,
  groupId: string,
): Promise<(Player & { isIn: boolean })[]> {
  const where = { ...onRoster(groupId), retiredAt: null }
  const players = await client.player.findMany({ where })
  const areIn = await client.player.findMany({ where: { ...where, ...IS_IN }, select: { id: true } })
  const ids = new Set(areIn.map(({ id }) => id))
  return players.sort(byName).map((player) => ({ ...player, isIn: ids.has(player.id) }))
}
