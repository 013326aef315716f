import { beforeEach, expect, test } from 'vitest'
import { PRESETS } from '@/lib/bunco/presets'
import { planFor } from '@/lib/bunco/stakes'
import { authorize } from '@/lib/core/access/access'
import { hasMoney } from '@/lib/core/records/has-money'
import { settlementOf } from '@/lib/core/records/night-results'
import { exportTables } from '@/lib/features/exports/tables'
import { claimPlayer } from '@/lib/features/groups/organizers'
import { groupHistory } from '@/lib/features/history/queries'
import { reviseGroupRules, reviseNightRules } from '@/lib/features/house-rules/mutations'
import { describePrizePlan } from '@/lib/features/house-rules/words'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleFund, takePartOfDues, writeOwnBuyIn } from '@/lib/features/kitty/mutations'
import { addSavings, createFundEntry } from '@/lib/features/kitty/other-money'
import { findKitty, findSpendable } from '@/lib/features/kitty/queries'
import { reverseFundEntry, reverseGroupEntry } from '@/lib/features/kitty/undoing'
import { describeLine } from '@/lib/features/kitty/words'
import { recordOpeningBalance } from '@/lib/features/moving-in/mutations'
import { stepInFund } from '@/lib/features/paying/mutations'
import { findMoneyDue } from '@/lib/features/paying/queries'
import { writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { addFundraiser } from '@/testing/fundraiser'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { createCollection, setFinished, updateCollection } from './mutations'
import { findTotal, listTotals } from './queries'
import { describeTotal } from './words'

let group

beforeEach(async () => {
  group = await makeGroup()
})

const seeing = async (name) => authorize(await group.as(name), 'see-group')
const start = async (collection) =>
  createCollection(await group.manage(), {
    name: 'It',
    collectorId: group.ids.Cat,
    forPlayerId: null,
    ...collection,
  })

async function tick(id, name, by = 'Cat') {
  const { book } = await findTotal(await group.member(), { id })
  await settleFund(await seeing(by), id, settlingAll(book, 'buy-ins', group.ids[name]))
}

test('dues are owed by every member, paid by link or by tick, and forgiven when finished', async () => {
  const [season] = await listSeasons(await group.member())
  const id = await start({ kind: 'dues', amount: 2000, seasonId: season.id })
  await group.givePayNames('Cat', { venmo: 'Cat-Lee' })
  const payer = async (name) => authorize(await group.as(name), 'choose-how-paid')
  expect((await findMoneyDue(await payer('Ann'), [])).transfers).toMatchObject([
    { amount: 2000, to: { name: 'Cat' } },
  ])
  expect((await findMoneyDue(await payer('Zoe'), [])).transfers).toEqual([])
  for (const [name, step] of [
    ['Ann', 'paid'],
    ['Cat', 'arrived'],
  ])
    await stepInFund(await payer(name), id, { kind: 'buy-in', playerId: group.ids.Ann, amount: 2000, step })
  await expect(tick(id, 'Bea', 'Bea')).rejects.toThrow(refused('no-access'))
  await tick(id, 'Bea')
  expect(await findKitty(await group.member())).toMatchObject({ cash: 4000, owedToIt: 4000 })

  await createFundEntry(await seeing('Cat'), id, { note: 'Dice', amount: -500 })
  await setFinished(await seeing('Cat'), id, true)
  expect(await findKitty(await group.member())).toMatchObject({ cash: 3500, owedToIt: 0, owedByIt: 0 })
  expect((await listTotals(await group.member(), season)).map(describeTotal)).toEqual([
    'Collected $40, spent $5, left $35',
  ])
})

test('a collection for someone is nowhere that she can read, even as an organizer', async () => {
  const id = await start({ kind: 'gift', name: 'Surprise', amount: 700, forPlayerId: group.ids.Bea })
  await group.givePayNames('Cat', { venmo: 'Cat-Lee' })
  await stepInFund(authorize(await group.as('Dot'), 'choose-how-paid'), id, {
    kind: 'buy-in',
    playerId: group.ids.Dot,
    amount: 700,
    step: 'paid',
  })
  await tick(id, 'Ann')
  await createFundEntry(await seeing('Cat'), id, { note: 'Surprise roses', amount: -300 })
  expect(await findKitty(await seeing('Ann'))).toMatchObject({ cash: 400, owedToIt: 1400 })

  await claimPlayer(await group.manage(), group.ids.Bea)
  for (const access of [await seeing('Bea'), await group.member()]) {
    expect(await findKitty(access)).toMatchObject({ cash: 0, owedToIt: 0, books: [], otherEntries: [] })
    expect(JSON.stringify([await exportTables(access), await listTotals(access)])).not.toContain('Surprise')
    await expect(setFinished(access, id, true)).rejects.toThrow(refused('no-access'))
  }
  expect(JSON.stringify(await groupHistory(await group.manage()))).not.toMatch(/Surprise|\$7/)
})

test('a share of each pot comes off before scaled prizes, and stays with the nights that had it', async () => {
  const prizePlan = planFor(PRESETS['cow-a-bunco'].prizePlan, 'cash', 1000)
  const id = await start({ kind: 'share', percent: 25 })
  await reviseGroupRules(await group.manage(), { prizePlan })
  await expect(start({ kind: 'share', percent: 80 })).rejects.toThrow(refused('not-enough-money'))
  async function play(date) {
    const night = await group.addNight(date)
    await night.enter(FOUR_CARDS).then(night.close)
    return settlementOf(await night.read())
  }
  const first = await play('2025-01-09')
  expect([first.setAside, first.paid.get(group.ids.Ann)]).toEqual([1000, 1500])
  await setFinished(await group.member(), id, true)
  expect((await play('2025-02-13')).setAside).toBe(0)
  expect((await listTotals(await group.member())).map(describeTotal)).toEqual([
    'Set aside $10, spent $0, owed by the kitty $10, left $0',
  ])
  expect(await listTotals(await group.member(), { from: '2026-01-01', to: '2026-12-31' })).toEqual([])
})

test('a reopened night keeps its share, the kitty makes up what is overspent, and the export names the fund', async () => {
  const id = await start({ kind: 'share', name: 'Party', percent: 25 })
  const night = await group.addNight('2025-01-09')
  await night.enter(FOUR_CARDS).then(night.close)
  await group.addNight(group.today)
  await createFundEntry(await seeing('Cat'), id, { note: 'Cake', amount: -1200 })
  await night.move('reopen')
  expect((await listTotals(await group.member())).map(describeTotal)).toEqual([
    'Set aside $5, spent $12, from the kitty $7',
  ])
  const { kitty } = await exportTables(await group.member())
  expect(kitty.find((row) => row[2] === 'Cake').slice(1, 4)).toEqual(['Party', 'Cake', -12])
})

test('a night with its own prizes follows a share that starts or finishes before it is played', async () => {
  const night = await group.addNight(group.inDays(9))
  const { prizePlan } = await night.read()
  await reviseNightRules(await night.access('run-night'), { prizePlan: { ...prizePlan, buyIn: 1000 } })
  const id = await start({ kind: 'share', percent: 10 })
  expect(settlementOf(await night.read()).setAside).toBe(400)
  await setFinished(await group.member(), id, true)
  expect(settlementOf(await night.read()).setAside).toBe(0)
})

test('in a group with no money, a gift brings the kitty to everyone but the one it is for', async () => {
  await reviseGroupRules(await group.manage(), {
    prizePlan: planFor(PRESETS['cow-a-bunco'].prizePlan, 'fun', 0),
  })
  await tick(await start({ kind: 'gift', amount: 300, forPlayerId: group.ids.Bea }), 'Dot')
  for (const reader of [seeing, group.as])
    expect([await hasMoney(await reader('Bea')), await hasMoney(await reader('Dot'))]).toEqual([false, true])
})

test('a fundraiser’s guests can’t be let off paying while others may still sign up', async () => {
  const { collectionId } = await addFundraiser(group, group.inDays(9))
  await expect(setFinished(await group.member(), collectionId, true)).rejects.toThrow(refused('too-early'))
})

test('a group with no buy-in has money once its season has a cash prize', async () => {
  await reviseGroupRules(await group.manage(), {
    prizePlan: planFor(PRESETS['cow-a-bunco'].prizePlan, 'fun', 0),
  })
  expect(await hasMoney(await group.member())).toBe(false)
  const [{ id: seasonId }] = await listSeasons(await group.member())
  await writeSeasonPrizes(await group.manage(), { seasonId, ties: 'split', amounts: { buncos: 1500 } })
  expect(await hasMoney(await group.member())).toBe(true)
})

test('a share of $2 each comes from those who pay, and a change leaves played nights alone', async () => {
  const id = await start({ kind: 'share', name: 'Party', each: 200 })
  await expect(start({ kind: 'share', percent: 61 })).rejects.toThrow(refused('not-enough-money'))
  const [first, second] = [await group.addNight('2025-01-09'), await group.addNight('2025-02-13')]
  await writeOwnBuyIn(await first.access('run-night'), group.ids.Ann, 0, null)
  await writeOwnBuyIn(await first.access('run-night'), group.ids.Bea, 2000, null)
  await first.enter(FOUR_CARDS).then(first.close)
  const change = { collectionId: id, name: 'Picnic', collectorId: group.ids.Cat }
  await updateCollection(await group.member(), { ...change, percent: 25 })
  await updateCollection(await seeing('Cat'), { ...change, percent: 100 })
  await second.enter(FOUR_CARDS).then(second.close)
  expect((await findTotal(await group.member(), { id })).nights.map(({ amount }) => amount)).toEqual([
    600, 500,
  ])
  expect(describePrizePlan((await first.read()).prizePlan, 'USD')).toMatchObject({
    'Set aside from each pot': '$2 each for Party',
  })
})

test('savings are added to a share or moved to it, and undoing a move takes back both halves', async () => {
  const [collectionId, keeper] = [
    await start({ kind: 'share', name: 'Party', each: 200 }),
    await group.manage(),
  ]
  const figures = async () => {
    const [{ cash }, { rest, funds }] = [await findKitty(await group.member()), await findSpendable(keeper)]
    return [cash, rest, funds[0].left]
  }
  await recordOpeningBalance(keeper, { amount: 14_000, forParty: 4000 })
  await addSavings(keeper, { collectionId, amount: 500, isInKitty: false })
  await expect(addSavings(keeper, { collectionId, amount: 10_001, isInKitty: true })).rejects.toThrow(
    refused('not-enough-money', '$100'),
  )
  await addSavings(keeper, { collectionId, amount: 6000, isInKitty: true })
  expect(await figures()).toEqual([14_500, 4000, 10_500])
  await reverseGroupEntry(
    keeper,
    (await findKitty(await group.member())).otherEntries.find(({ amount }) => amount === 6000).id,
  )
  expect(await figures()).toEqual([14_500, 10_000, 4500])
})

test('moving in starts the party’s share with what was saved for it', async () => {
  await recordOpeningBalance(await group.manage(), { amount: 14_000, forParty: 4000, each: 200 })
  expect((await listTotals(await group.member())).map(({ left }) => left)).toEqual([4000])
  expect((await group.member()).group.prizePlan.setAside).toMatchObject([{ name: 'The party', each: 200 }])
})

test('dues are part paid, renamed, and let off for one person, who stays let off when they are asked for again', async () => {
  const [season] = await listSeasons(await group.member())
  const [id, cat] = [await start({ kind: 'dues', amount: 2000, seasonId: season.id }), await seeing('Cat')]
  const book = async () => (await findTotal(cat, { id })).book
  await expect(takePartOfDues(await seeing('Bea'), id, group.ids.Bea, 500)).rejects.toThrow(
    refused('no-access'),
  )
  await expect(takePartOfDues(cat, id, group.ids.Ann, 2001)).rejects.toThrow(
    refused('not-enough-money', 'Ann', '$20'),
  )
  for (const name of ['Ann', 'Bea', 'Dot']) await takePartOfDues(cat, id, group.ids[name], 500)
  await reverseFundEntry(cat, id, (await book()).entries.find(({ name }) => name === 'Dot').id)
  await settleFund(cat, id, { ...settlingAll(await book(), 'buy-ins', group.ids.Bea), writeOff: true })
  await updateCollection(cat, { collectionId: id, name: 'Spring dues', collectorId: group.ids.Cat })
  await setFinished(cat, id, true)
  await setFinished(cat, id, false)
  expect([(await book()).title, ...(await book()).lines.map((line) => describeLine(line, 'USD'))]).toEqual([
    'Spring dues',
    'Owes $15, having paid $5',
    'Paid $5, and was let off $15',
    'Owes $20',
    'Owes $20',
  ])
})
