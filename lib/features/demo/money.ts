import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import { authorize, ownPlayerId } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { createCollection, setFinished, setGiven } from '@/lib/features/collections/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { requireFund } from '@/lib/features/kitty/funds'
import { recordHandOver } from '@/lib/features/kitty/hand-overs'
import { readHoldings } from '@/lib/features/kitty/holdings'
import { settleFund, settleSeason, takePartOfDues } from '@/lib/features/kitty/mutations'
import { addSavings, createFundEntry, createOtherEntry } from '@/lib/features/kitty/other-money'
import { findSeasonBook } from '@/lib/features/kitty/queries'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { createChampion, writePublicLink } from '@/lib/features/story/mutations'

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

/** One member is let off, and one pays half. Finishing the collection writes off the other half. */
async function collectDues(organizer: Viewer, season: { id: string; name: string }): Promise<void> {
  const keeper = authorize(organizer, 'see-group')
  const id = await createCollection(authorize(organizer, 'keep-kitty'), {
    kind: 'dues',
    name: `Dues for ${season.name}`,
    amount: 1000,
    seasonId: season.id,
    collectorId: ownPlayerId(keeper),
  })
  const { book } = await requireFund(db(), keeper, id)
  const [letOff, halfPaid, ...others] = book.lines.flatMap(({ player }) => player ?? []).reverse()
  for (const player of others) await settleFund(keeper, id, settlingAll(book, 'buy-ins', player))
  if (halfPaid) await takePartOfDues(keeper, id, halfPaid, 500)
  if (letOff) await settleFund(keeper, id, { ...settlingAll(book, 'buy-ins', letOff), writeOff: true })
  await setFinished(keeper, id, true)
}

/** Every season has prizes, and those that are over have been finished and paid. */
export async function wrapUpSeasons(organizer: Viewer): Promise<void> {
  const [access, reader] = [authorize(organizer, 'manage-group'), authorize(organizer, 'see-group')]
  const [keeper, seasons] = [authorize(organizer, 'keep-kitty'), await listSeasons(access)]
  await createOtherEntry(keeper, { amount: 4000, note: 'Cash we started with' })
  await createOtherEntry(keeper, { amount: -1250, note: 'New dice and a louder bell' })
  await createChampion(access, { season: `${Number(seasons.at(-1)?.name) - 1}`, name: 'Dot Hale' })
  await writePublicLink(access, true)
  if (seasons[0]) await collectDues(organizer, seasons[0])
  for (const { id, to } of seasons) {
    await writeSeasonPrizes(access, {
      seasonId: id,
      ties: 'split',
      amounts: { champion: 4000, second: 2000, buncos: 1500 },
    })
    if (to >= access.group.today) continue
    await writeSeasonEnd(access, id, to)
    await settleSeason(
      keeper,
      id,
      settlingAll(await findSeasonBook(reader, await readSeasonResult(db(), access.group, id)), 'payouts'),
    )
  }
}
