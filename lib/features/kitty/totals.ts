import type { Transaction } from '@/lib/base/db/client'
import { covers, type DateRange } from '@/lib/bunco/dates'
import { sharesOf } from '@/lib/bunco/payouts'
import { hasResult } from '@/lib/bunco/standings'
import { sumOf } from '@/lib/bunco/sum'
import type { Proof } from '@/lib/core/access/access'
import { collectionsSeenBy } from '@/lib/core/records/has-money'
import type { NightRecord } from '@/lib/core/records/night'
import { countBuyIns, potOf } from '@/lib/core/records/night-results'
import { readNights } from '@/lib/core/records/read-nights'
import { amountsIn, canBeUndone } from './entries'
import { type Fund, readFunds } from './funds'

/** `nights` are those that set something aside for it. */
type Takings = Fund & { raised: number; spent: number; nights: { night: NightRecord; amount: number }[] }

/**
 * `left` is the one balance that every page shows. It is below zero where the kitty has made up a difference, less than
 * `raised - spent` where the kitty has paid out some of its cash, and null for one season's part of a share.
 */
export type Total = Takings & { left: number | null }

function takingsOf(fund: Fund, played: NightRecord[], within?: DateRange): Takings {
  const { collection, book, others } = fund
  const nights = (collection.kind === 'share' ? played : []).flatMap((night) => {
    const share = sharesOf(night.prizePlan, potOf(night), countBuyIns(night)).find(
      ({ collectionId }) => collectionId === collection.id,
    )
    return share && (!within || covers(within, night.date)) ? { night, amount: share.amount } : []
  })
  // A share goes on from one season to the next, so its entries go by their own dates.
  const standing = others.filter(
    (entry) => canBeUndone(entry) && (!within || collection.kind !== 'share' || covers(within, entry.date)),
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

/** Dues and shares are the kitty's to spend. A gift's or a cause's money is only being held. */
function isSpendable({ collection: { kind } }: Fund): boolean {
  return kind === 'dues' || kind === 'share'
}

async function readPlayed(client: Transaction, { group }: Proof, funds: Fund[]): Promise<NightRecord[]> {
  if (!funds.some(({ collection }) => collection.kind === 'share')) return []
  return (await readNights(client, group, { statuses: ['closed', 'open'] })).filter(hasResult)
}

/** What there is to spend: each of the dues and shares that has some left, oldest first, and the `rest` of the cash. */
export type Spendable = { funds: { id: string; name: string; left: number }[]; rest: number }

/** Together they never come to more than the cash that there is, less what is being held for a gift or a cause. */
async function shareOutCash(client: Transaction, access: Proof, all: Takings[]): Promise<Spendable> {
  const { _sum } = await client.payment.aggregate({
    where: {
      groupId: access.groupId,
      isWriteOff: false,
      OR: [{ collectionId: null }, { collection: collectionsSeenBy(access.playerId) }],
    },
    _sum: { amount: true },
  })
  const held = sumOf(
    all.filter((fund) => !isSpendable(fund) && !fund.collection.finished),
    ({ raised, spent }) => Math.max(0, raised - spent),
  )
  const spendable: Spendable = { funds: [], rest: Math.max(0, (_sum.amount ?? 0) - held) }
  for (const { collection, raised, spent } of all.filter(isSpendable)) {
    const left = Math.min(raised - spent, spendable.rest)
    if (left <= 0) continue
    spendable.funds.unshift({ id: collection.id, name: collection.name, left })
    spendable.rest -= left
  }
  return spendable
}

async function readBalances(
  client: Transaction,
  access: Proof,
): Promise<{ spendable: Spendable; played: NightRecord[] }> {
  const funds = await readFunds(client, access)
  const played = await readPlayed(client, access, funds)
  const takings = funds.map((fund) => takingsOf(fund, played))
  return { played, spendable: await shareOutCash(client, access, takings) }
}

export async function readSpendable(client: Transaction, access: Proof): Promise<Spendable> {
  return (await readBalances(client, access)).spendable
}

export async function totalsOf(
  client: Transaction,
  access: Proof,
  funds: Fund[],
  within?: DateRange,
): Promise<Total[]> {
  const balances = funds.some(isSpendable) ? await readBalances(client, access) : undefined
  return funds.map((fund) => {
    const takings = takingsOf(fund, balances?.played ?? [], within)
    if (within && fund.collection.kind === 'share') return { ...takings, left: null }
    const offered = balances?.spendable.funds.find(({ id }) => id === fund.collection.id)
    const most = isSpendable(fund) ? (offered?.left ?? 0) : Infinity
    return { ...takings, left: Math.min(takings.raised - takings.spent, most) }
  })
}
