// Money of each kind: some of it paid, some said to be paid, and some still owed.
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { createCollection } from '@/lib/features/collections/mutations'
import { drawWinner, redraw } from '@/lib/features/fundraiser/raffle'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { settlingAll } from '@/lib/features/kitty/books'
import { requireFund } from '@/lib/features/kitty/funds'
import { recordHandOver, reverseHandOver } from '@/lib/features/kitty/hand-overs'
import { settleFund, settleNight, takePartPayment, writeOwnBuyIn } from '@/lib/features/kitty/mutations'
import { createFundEntry, createOtherEntry } from '@/lib/features/kitty/other-money'
import { stepInFund } from '@/lib/features/paying/mutations'
import { addFundraiser } from '../fundraiser'
import { seasonNamed } from './seed-games'

async function collect(group, collection, paidBy) {
  const member = await group.member()
  const id = await createCollection(await group.manage(), { collectorId: group.ids.Cat, ...collection })
  for (const name of paidBy) {
    const { book } = await requireFund(db(), member, id)
    await settleFund(member, id, settlingAll(book, 'buy-ins', group.ids[name]))
  }
  return id
}

/** Dues, a gift and a share of each pot. Answers with the dues. */
async function seedCollections(group) {
  const { id: seasonId } = await seasonNamed('2037')
  const dues = await collect(group, { kind: 'dues', name: 'Dues for 2037', amount: 2000, seasonId }, [
    'Ann',
    'Cat',
    'Dot',
  ])
  await group.givePayNames('Cat', { cashApp: 'CatLee' })
  await stepInFund(authorize(await group.as('Bea'), 'choose-how-paid'), dues, {
    kind: 'buy-in',
    playerId: group.ids.Bea,
    amount: 2000,
    step: 'paid',
  })
  const gift = await collect(
    group,
    { kind: 'gift', name: 'A quilt', amount: 800, forPlayerId: group.ids.Dot },
    ['Ann', 'Bea'],
  )
  await createFundEntry(await group.member(), gift, { note: 'Fabric', amount: -1150 })
  await collect(group, { kind: 'share', name: 'The summer trip', percent: 10 }, [])
  return dues
}

/** As the party's page records them: one cost from the dues, and one from the kitty as a whole. */
async function seedParty(group, dues) {
  const party = await group.addNight('2037-07-09', { kind: 'party', theme: 'Picnic' })
  const cost = { note: 'The party', nightId: party.id }
  await createFundEntry(await group.member(), dues, { ...cost, amount: -4217 })
  await createOtherEntry(await group.manage(), { ...cost, amount: -1983 })
  return party
}

/** Nights with money on them and no cards. */
async function seedUnplayedNights(group) {
  const unscored = await group.addNight('2037-08-13')
  await writeOwnBuyIn(await unscored.access('run-night'), group.ids.Bea, 700, group.ids.Ann)
  await unscored.settle('buy-ins', 'Cat')
  await takePartPayment(await unscored.access('record-night'), group.ids.Dot, 200)
  await settleNight(await unscored.access('record-night'), {
    ...settlingAll(await unscored.book(), 'buy-ins', group.ids.Dot),
    writeOff: true,
  })

  const snowedOff = await group.addNight('2037-01-08')
  await snowedOff.settle('buy-ins', 'Bea')
  await snowedOff.move('cancel')
}

/** One that was held, with a waiting list and a raffle, and one that is selling tickets. */
async function seedFundraisers(group) {
  const held = await addFundraiser(group, group.inDays(1), 4)
  await held.signUp('Gwen', 'Hazel', 'Iris')
  await held.signUp('June')
  await held.signUp('Kay', 'Lena')
  // Nobody can sign up for a day that has passed.
  await held.change({ date: '2037-09-10', kind: 'fundraiser' })
  for (const name of ['Gwen', 'Hazel', 'June']) await held.checkIn(name)
  for (const name of ['Gwen', 'Hazel', 'Iris']) await held.takeMoney(name)
  const hostess = await held.access('record-night')
  await drawWinner(hostess, 'A pie')
  await redraw(hostess, (await db().draw.findFirstOrThrow({ where: { nightId: held.id } })).id)
  await drawWinner(hostess, 'A basket')

  const coming = await addFundraiser(group, group.inDays(20))
  await writeFundraiser(await coming.access('run-night'), {
    name: 'The animal shelter',
    about: '',
    amount: 2500,
    places: 8,
    collectorId: group.ids.Ann,
  })
  const party = await coming.signUp('Maud', 'Nell')
  await coming.takeMoney('Maud')
  return { token: coming.token, party }
}

/** One that was undone, and one that stands. */
async function seedHandOvers(group) {
  const [member, { Ann: fromId, Dot: toId }] = [await group.member(), group.ids]
  await recordHandOver(member, { fromId, toId, amount: 900 })
  await reverseHandOver(member, (await db().cashHandOver.findFirstOrThrow()).id)
  await recordHandOver(member, { fromId, toId, amount: 500 })
}

export async function seedMoney(group) {
  await createOtherEntry(await group.manage(), { amount: 50_000, note: 'Cash we started with' })
  await seedUnplayedNights(group)
  await seedHandOvers(group)
  const party = await seedParty(group, await seedCollections(group))
  return { party, signUp: await seedFundraisers(group) }
}
