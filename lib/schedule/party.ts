import type { Access, NightAccess } from '@/lib/auth/access'
import { db } from '@/lib/db/client'
import { toDateColumn } from '@/lib/db/dates'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { UNFINISHED } from '@/lib/nights/record'
import { type NightSummary, SUMMARY_FIELDS, toNightSummary } from '@/lib/nights/summary'
import { playerOnRoster } from '@/lib/roster/queries'
import type { Person } from '@/lib/text/names'

export type Party = {
  dishes: (Person & { broughtBy: Person | null })[]
  kitHolder: Person | null
  /** The following night, whose hostess takes the kit home from this one. */
  next: NightSummary | undefined
}

export async function findParty({ group, groupId, nightId }: NightAccess<'see-invitation'>): Promise<Party> {
  const person = { select: { id: true, name: true } }
  const [
    dishes,
    {
      players: [kitHolder],
      nights,
    },
  ] = await Promise.all([
    db().dish.findMany({
      where: { groupId, nightId },
      select: { ...person.select, broughtBy: person },
      orderBy: { id: 'asc' },
    }),
    db().group.findUniqueOrThrow({
      where: { id: groupId },
      select: {
        players: { where: { hasKit: true, retiredAt: null }, ...person },
        nights: {
          where: { date: { gte: toDateColumn(group.today) }, status: { in: UNFINISHED } },
          select: SUMMARY_FIELDS,
          orderBy: [{ date: 'asc' }, { time: 'asc' }],
        },
      },
    }),
  ])
  const ahead = nights.map((row) => toNightSummary(row, group))
  return {
    dishes,
    kitHolder: kitHolder ?? ahead[0]?.hosts[0] ?? null,
    next: ahead[ahead.findIndex(({ id }) => id === nightId) + 1],
  }
}

export function writeKitHolder(access: Access<'see-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const { name } = await playerOnRoster(tx, id, playerId, 'playerId')
    await tx.player.updateMany({ where: { groupId: id, hasKit: true }, data: { hasKit: false } })
    await tx.player.update({ where: { id: playerId }, data: { hasKit: true } })
    await recordHistory(tx, access, { subject: 'Has the kit', after: name })
  })
}
