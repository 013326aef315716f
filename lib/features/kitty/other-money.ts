// Money that is no line of a book: supplies, gifts, charity, and what the group started with.

import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatMoney } from '@/lib/base/text/money'
import { type Access, noAccess } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { insertPayments } from './entries'
import { requireFund, requireOwnFund } from './funds'
import { readHolder } from './pay-directory'
import type { OtherEntry, Savings } from './schema'
import { readSpendable } from './totals'

/** With no date, it is today's. */
export async function insertOtherEntry(
  tx: Transaction,
  access: Access,
  { date, ...entry }: OtherEntry & { holderId?: string | null },
  recordedAt = now(),
): Promise<void> {
  const { groupId, group } = access
  if (date && date > group.today) throw new Refusal('too-early', 'That day hasn’t come yet.', 'date')
  if (entry.nightId && !(await tx.night.count({ where: { groupId, id: entry.nightId } }))) throw noAccess()
  const fund = await tx.collection.findFirst({ where: { groupId, id: entry.collectionId ?? '' } })
  await insertPayments(tx, access, [
    {
      holderId: await readHolder(tx, access, fund?.collectorId),
      ...entry,
      groupId,
      kind: 'other',
      paidOn: toDateColumn(date ?? group.today),
      recordedAt,
    },
  ])
}

/** What the rest of the kitty cannot pay for is taken from the dues and shares, so that they never offer money that has gone. */
export function createOtherEntry(access: Access<'keep-kitty'>, entry: OtherEntry): Promise<void> {
  return changeGroup(access, async (tx, { currency }) => {
    const { funds, rest } = await readSpendable(tx, access)
    const consequences: string[] = []
    const recordedAt = now()
    let { amount } = entry
    for (const { id: collectionId, name, left } of funds) {
      const taken = Math.min(left, -amount - rest)
      if (taken <= 0) break
      await insertOtherEntry(tx, access, { ...entry, collectionId, amount: -taken }, recordedAt)
      consequences.push(`${formatMoney(taken, currency)} will come out of ${name}.`)
      amount += taken
    }
    if (amount !== 0) await insertOtherEntry(tx, access, { ...entry, amount }, recordedAt)
    if (consequences.length === 0) return
    const short = -amount - rest
    access.ask?.({
      title: short > 0 ? 'Spend more than there is?' : 'Use money that was collected?',
      consequences: [
        `The rest of the kitty has ${formatMoney(rest, currency)}.`,
        ...consequences,
        ...(short > 0 ? [`That still leaves it ${formatMoney(short, currency)} short.`] : []),
      ],
      yes: short > 0 ? 'Yes, record it' : 'Yes, use it',
    })
  })
}

export function createFundEntry(
  access: Access<'see-group'>,
  collectionId: string,
  entry: OtherEntry,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    await requireOwnFund(tx, access, collectionId)
    await insertOtherEntry(tx, access, { ...entry, collectionId })
  })
}

export const OPENING_BALANCE = 'What we started with'

/** What was saved for a share before the site. Money that the kitty has counted already only moves to it. */
export function addSavings(
  access: Access<'keep-kitty'>,
  { collectionId, amount, isInKitty }: Savings,
): Promise<void> {
  return changeGroup(access, async (tx, { currency }) => {
    const { collection } = await requireFund(tx, access, collectionId)
    if (collection.kind !== 'share') throw noAccess()
    if (!isInKitty) return insertOtherEntry(tx, access, { collectionId, amount, note: OPENING_BALANCE })
    const { rest } = await readSpendable(tx, access)
    if (amount > rest)
      throw new Refusal(
        'not-enough-money',
        `The rest of the kitty has only ${formatMoney(rest, currency)}.`,
        'amount',
      )
    // No cash changes hands.
    const [move, recordedAt] = [{ note: `Put by for ${collection.name}`, holderId: null }, now()]
    await insertOtherEntry(tx, access, { ...move, amount: -amount }, recordedAt)
    await insertOtherEntry(tx, access, { ...move, amount, collectionId }, recordedAt)
  })
}
