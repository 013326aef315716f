import type { ExportTable } from '@/lib/base/spreadsheets/write-file'
import { inUnits } from '@/lib/base/text/money'
import { listed } from '@/lib/base/text/words'
import type { GroupRecord } from '@/lib/core/records/group'
import { COLLECTION_WORDS } from '@/lib/features/collections/words'
import { readGuests } from '@/lib/features/fundraiser/guests'
import type { Fund } from '@/lib/features/kitty/funds'
import type { Total } from '@/lib/features/kitty/totals'

export function collectionTable({ currency }: GroupRecord, totals: Total[]): ExportTable {
  return [
    ['Collection', 'Kind', 'Started', `In (${currency})`, `Out (${currency})`, `Left (${currency})`],
    ...totals.map(({ collection: { name, kind, date }, raised, spent, left }) => [
      name,
      COLLECTION_WORDS[kind],
      { date },
      ...[raised, spent, left ?? raised - spent].map((amount) => inUnits(amount, currency)),
    ]),
  ]
}

export async function guestTable({ currency }: GroupRecord, funds: Fund[]): Promise<ExportTable> {
  const rows: ExportTable = []
  for (const { collection, book } of funds.filter((fund) => fund.collection.nightId))
    for (const { name, email, phone, withWhom, isWaiting, isHere, paid, won } of await readGuests(
      collection,
      book,
    ))
      rows.push([
        { date: collection.date },
        collection.name,
        name,
        email,
        phone,
        withWhom,
        isHere ? 'came' : isWaiting ? 'waiting list' : 'signed up',
        inUnits(paid, currency),
        listed(won),
      ])
  return [
    [
      'Date',
      'Fundraiser',
      'Guest',
      'Email',
      'Phone',
      'With',
      'Status',
      `Paid (${currency})`,
      'Raffle prizes',
    ],
    ...rows,
  ]
}
