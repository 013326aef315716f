// Who holds the kitty's cash: what each has taken and paid out, and what has been handed over since.
import type { Transaction } from '@/lib/base/db/client'
import type { CashHandOver } from '@/lib/base/generated/client'
import { todayIn } from '@/lib/base/text/dates'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { GroupRecord } from '@/lib/core/records/group'

/** Below zero, the holder has paid out money of her own. With no `holder`, nobody is down as holding it. */
export type Holding = { holder: Person | null; amount: number }

export type HandOver = CashHandOver & {
  from: Person | null
  to: Person | null
  undone: boolean
  date: string
}

/** Newest first. */
export async function readHandOvers(client: Transaction, group: GroupRecord): Promise<HandOver[]> {
  const person = { select: PERSON_FIELDS }
  const rows = await client.cashHandOver.findMany({
    where: { groupId: group.id },
    include: { from: person, to: person },
    orderBy: [{ recordedAt: 'desc' }, { id: 'desc' }],
  })
  const undone = new Set(rows.map(({ reversesId }) => reversesId))
  return rows.map((row) => ({
    ...row,
    undone: undone.has(row.id),
    date: todayIn(group.timeZone, row.recordedAt),
  }))
}

/**
 * Everyone who holds any, by name, and then the rest. Money for a gift that is still a surprise is left out, so that
 * every member reads the same figures.
 */
export async function readHoldings(client: Transaction, groupId: string): Promise<Holding[]> {
  const amounts = new Map<string | null, number>()
  const add = (id: string | null, amount: number): unknown => amounts.set(id, (amounts.get(id) ?? 0) + amount)
  const taken = await client.payment.groupBy({
    by: ['holderId'],
    where: {
      groupId,
      isWriteOff: false,
      OR: [{ collectionId: null }, { collection: { OR: [{ forPlayerId: null }, { isGiven: true }] } }],
    },
    _sum: { amount: true },
  })
  for (const { holderId, _sum } of taken) add(holderId, _sum.amount ?? 0)
  for (const { fromId, toId, amount } of await client.cashHandOver.findMany({ where: { groupId } })) {
    add(fromId, -amount)
    add(toId, amount)
  }
  const people = await client.player.findMany({
    where: { groupId, id: { in: [...amounts.keys()].filter((id) => id !== null) } },
    select: PERSON_FIELDS,
  })
  return [...people.sort(byName), null]
    .map((holder) => ({ holder, amount: amounts.get(holder?.id ?? null) ?? 0 }))
    .filter(({ amount }) => amount !== 0)
}

export function heldBy(holdings: Holding[], playerId: string | null): number {
  return holdings.find(({ holder }) => (holder?.id ?? null) === playerId)?.amount ?? 0
}
