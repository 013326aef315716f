import type { Transaction } from '@/lib/base/db/client'
import { covers, type DateRange } from '@/lib/bunco/dates'
import { setAsideFrom } from '@/lib/bunco/payouts'
import { sumOf } from '@/lib/bunco/sum'
import type { Proof } from '@/lib/core/access/access'
import { collectionsSeenBy } from '@/lib/core/records/has-money'
import type { NightRecord } from '@/lib/core/records/night'
import { potOf } from '@/lib/core/records/night-results'
import { readNights } from '@/lib/core/records/read-nights'
import { amountsIn } from './books'
import { type Fund, readFunds } from './funds'

/** `nights` are those that set something aside for it. */
export type Total = Fund & { raised: number; spent: number; nights: { night: NightRecord; amount: number }[] }

function totalOf(fund: Fund, played: NightRecord[], within?: DateRange): Total {
  const { collection, book, others } = fund
  const nights = played.flatMap((night) => {
    const setAside = night.prizePlan.setAside.filter(({ collectionId }) => collectionId === collection.id)
    return setAside.length > 0
      ? { night, amount: setAsideFrom({ ...night.prizePlan, setAside }, potOf(night)) }
      : []
  })
  // A share goes on from one season to the next, so its entries go by their own dates.
  const standing = others.filter(
    ({ undone, reversesId, date }) =>
      !undone && !reversesId && (!within || collection.kind !== 'share' || covers(within, date)),
  )
  return {
    ...fund,
    nights,
    raised:
      sumOf([...amountsIn(book.entries, 'cash'), ...nights], ({ amount }) => amount) +
      sumOf(standing, ({ amount }) => Math.max(0, amount)),
    spent: sumOf(standing, ({ amount }) => Math.max(0, -amount)),
  }
}

export async function totalsOf(
  client: Transaction,
  { group }: Proof,
  funds: Fund[],
  within?: DateRange,
): Promise<Total[]> {
  const hasShares = funds.some(({ collection }) => collection.kind === 'share')
  const nights = hasShares
    ? await readNights(client, group, { statuses: ['closed', 'open'], dates: within })
    : []
  // A night that is reopened for a correction keeps its share, as it keeps its debts.
  const played = nights.filter(({ status, reopened }) => status === 'closed' || reopened)
  return funds.map((fund) => totalOf(fund, played, within))
}

/** What there is to spend: each of the dues and shares that has some left, oldest first, and the `rest` of the cash. */
export type Spendable = { funds: { id: string; name: string; left: number }[]; rest: number }

/** Together they never come to more than the cash that there is, less what is being held for a gift or a cause. */
export async function readSpendable(client: Transaction, access: Proof): Promise<Spendable> {
  const { _sum } = await client.payment.aggregate({
    where: {
      groupId: access.groupId,
      isWriteOff: false,
      OR: [{ collectionId: null }, { collection: collectionsSeenBy(access.playerId) }],
    },
    _sum: { amount: true },
  })
  const totals = await totalsOf(client, access, await readFunds(client, access))
  const isHeld = ({ collection: { kind, finished } }: Total): boolean =>
    !finished && (kind === 'gift' || kind === 'fundraiser')
  const held = sumOf(totals.filter(isHeld), ({ raised, spent }) => Math.max(0, raised - spent))
  const spendable: Spendable = { funds: [], rest: Math.max(0, (_sum.amount ?? 0) - held) }
  for (const { collection, raised, spent } of totals) {
    if (collection.kind !== 'dues' && collection.kind !== 'share') continue
    const left = Math.min(raised - spent, spendable.rest)
    if (left <= 0) continue
    spendable.funds.unshift({ id: collection.id, name: collection.name, left })
    spendable.rest -= left
  }
  return spendable
}
