import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import { authorize } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { createCollection, setFinished, setGiven } from '@/lib/features/collections/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { requireFund } from '@/lib/features/kitty/funds'
import { recordHandOver } from '@/lib/features/kitty/hand-overs'
import { readHoldings } from '@/lib/features/kitty/holdings'
import { settleFund } from '@/lib/features/kitty/mutations'
import { addSavings, createFundEntry } from '@/lib/features/kitty/other-money'

type Cast = { treasurer: Person; honoured: Person; stillHolding: Person[] }

/** Hands the treasurer nearly all the cash, starts a party fund, and collects for flowers that have been given. */
export async function keepTheKitty(
  organizer: Viewer,
  { treasurer, honoured, stillHolding }: Cast,
): Promise<void> {
  const [keeper, member] = [authorize(organizer, 'keep-kitty'), authorize(organizer, 'see-group')]
  const collectorId = treasurer.id
  for (const { holder, amount } of await readHoldings(db(), member.groupId)) {
    if ([treasurer, ...stillHolding].some(({ id }) => id === holder?.id)) continue
    const [fromId, toId] = amount > 0 ? [holder?.id ?? null, collectorId] : [collectorId, holder?.id ?? null]
    await recordHandOver(member, { fromId, toId, amount: Math.abs(amount) })
  }

  const party = await createCollection(keeper, {
    kind: 'share',
    name: 'Our birthday party',
    each: 100,
    collectorId,
  })
  await addSavings(keeper, { collectionId: party, amount: 6000, isInKitty: false })

  const flowers = await createCollection(keeper, {
    kind: 'gift',
    name: `Flowers for ${honoured.name}`,
    amount: 400,
    forPlayerId: honoured.id,
    collectorId,
  })
  await settleFund(member, flowers, settlingAll((await requireFund(db(), member, flowers)).book, 'buy-ins'))
  await createFundEntry(member, flowers, { amount: -4400, note: 'Tulips' })
  await setFinished(member, flowers, true)
  await setGiven(member, flowers, true)
}
