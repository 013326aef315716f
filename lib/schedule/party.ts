import { type Access, type NightAccess, ownPlayerId } from '@/lib/auth/access'
import { db, type Transaction } from '@/lib/db/client'
import { toDateColumn } from '@/lib/db/dates'
import { Refusal } from '@/lib/forms/refusal'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { changeNight } from '@/lib/nights/change'
import { UNFINISHED } from '@/lib/nights/record'
import { type NightSummary, SUMMARY_FIELDS, toNightSummary } from '@/lib/nights/summary'
import { playerOnRoster } from '@/lib/roster/queries'
import { LIMITS } from '@/lib/site/limits'
import type { Person } from '@/lib/text/names'
import { listed } from '@/lib/text/words'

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

export function createDishes(access: NightAccess<'run-night'>, names: string[]): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, { groupId, id: nightId }) => {
    if ((await tx.dish.count({ where: { groupId, nightId } })) + names.length > LIMITS.dishes)
      throw new Refusal(`The list can have at most ${LIMITS.dishes} things.`, 'names')
    await tx.dish.createMany({ data: names.map((name) => ({ groupId, nightId, name })) })
    await recordHistory(tx, access, { subject: 'To bring', after: listed(names) })
  })
}

function changeDish(
  access: NightAccess,
  id: string,
  work: (tx: Transaction, dish: Party['dishes'][number]) => Promise<void>,
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, { groupId, id: nightId }) => {
    const dish = await tx.dish.findFirst({ where: { groupId, nightId, id }, include: { broughtBy: true } })
    if (!dish) throw new Refusal('That is no longer on the list.')
    await work(tx, dish)
  })
}

export function deleteDish(access: NightAccess<'run-night'>, id: string): Promise<void> {
  return changeDish(access, id, async (tx, { name }) => {
    await tx.dish.delete({ where: { id } })
    await recordHistory(tx, access, { subject: 'To bring', before: name })
  })
}

export function claimDish(
  access: NightAccess<'bring-something'>,
  id: string,
  bringing: boolean,
): Promise<void> {
  return changeDish(access, id, async (tx, { name, broughtBy }) => {
    const playerId = ownPlayerId(access)
    if (broughtBy && broughtBy.id !== playerId) throw new Refusal(`${broughtBy.name} is bringing that.`)
    const after = await tx.dish.update({
      where: { id },
      data: { broughtById: bringing ? playerId : null },
      include: { broughtBy: true },
    })
    await recordHistory(tx, access, {
      subject: `Bringing ${name}`,
      before: broughtBy?.name,
      after: after.broughtBy?.name,
    })
  })
}

export function writeKitHolder(access: Access<'see-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const { name } = await playerOnRoster(tx, id, playerId, 'playerId')
    await tx.player.updateMany({ where: { groupId: id, hasKit: true }, data: { hasKit: false } })
    await tx.player.update({ where: { id: playerId }, data: { hasKit: true } })
    await recordHistory(tx, access, { subject: 'Has the kit', after: name })
  })
}
