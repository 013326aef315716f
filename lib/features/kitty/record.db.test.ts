// A price that was paid, and who owed it, stay as they were.
import { beforeEach, expect, test } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { notHeardFrom } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { addPayer, createCollection, setFinished } from '@/lib/features/collections/mutations'
import { findTotal } from '@/lib/features/collections/queries'
import { describeTotal } from '@/lib/features/collections/words'
import { exportTables } from '@/lib/features/exports/tables'
import { updateGroup } from '@/lib/features/groups/mutations'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { mergePlayers, removePlayer, undoMerge } from '@/lib/features/merging/mutations'
import { updateNight } from '@/lib/features/nights/mutations'
import { createPlayers, setRetired } from '@/lib/features/roster/mutations'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { undoImport } from '@/lib/features/undoing-imports/mutations'
import { contacts, FOUR_CARDS, makeGroup, NIGHT_DETAILS } from '@/testing/group'
import { runImport } from '@/testing/imports'
import { refused } from '@/testing/refused'
import { debtsIn, settlingAll } from './books'
import { settleFund, settleNight, settleSeason } from './mutations'
import { createOtherEntry } from './other-money'
import { findKitty, listOtherEntries } from './queries'
import { readSpendable } from './totals'
import { reverseGroupEntry } from './undoing'
import { describeEntry, describeLine } from './words'

let group

beforeEach(async () => {
  group = await makeGroup()
})

const kitty = async () => findKitty(await group.member())
const debts = async () =>
  (await kitty()).books.flatMap(debtsIn).map((line) => `${line.name}: ${describeLine(line, 'USD')}`)
const addMember = async (name) =>
  createPlayers(await group.manage(), { people: contacts(name), role: 'member' })
const retire = async (name) => setRetired(await group.manage(), group.ids[name], true)
const total = async (id) => findTotal(await group.member(), { id })

async function changePlan(changes) {
  const access = await group.manage()
  await reviseGroupRules(access, { prizePlan: { ...access.group.prizePlan, ...changes } })
}

async function startDues(amount = 2000) {
  const [{ id: seasonId }] = await listSeasons(await group.member())
  const dues = { kind: 'dues', name: 'Dues', amount, seasonId, collectorId: group.ids.Cat }
  return createCollection(await group.manage(), dues)
}

async function tick(id, name, how = {}) {
  const settling = settlingAll((await total(id)).book, 'buy-ins', group.ids[name])
  await settleFund(await group.member(), id, { ...settling, ...how })
}

/** The same proof for someone who says no, with the question as the error. */
const declining = (access) => ({
  ...access,
  ask({ title, consequences }) {
    throw new Error([title, ...consequences].join(' '))
  },
})

test('taking money fixes a past night’s price and players', async () => {
  const night = await group.addNight()
  for (const name of ['Ann', 'Bea', 'Cat']) await night.settle('buy-ins', name)
  await changePlan({ buyIn: 1000 })
  await addMember('Eve')
  await retire('Dot')
  expect(await debts()).toEqual(['Dot: Owes $5'])
  await night.enter(FOUR_CARDS)
  expect(await night.names()).toBe('Ann Bea Cat Dot')
})

test('paying early fixes the price, and people answer, join and find subs until the day', async () => {
  const date = group.inDays(10)
  const night = await group.addNight(date)
  await night.settle('buy-ins', 'Bea')
  await changePlan({ buyIn: 1000 })
  await addMember('Eve')
  await night.answer('Cat', false)
  await group.answerLink(await night.askSubs('Cat', 'Zoe'), 'Zoe')
  const record = await night.read()
  expect(record).toMatchObject({ status: 'planned', scoringStarted: false, prizePlan: { buyIn: 500 } })
  expect(notHeardFrom(record).map(({ name }) => name)).toEqual(['Bea', 'Dot', 'Eve'])

  setClock(() => Date.parse(`${date}T20:00Z`))
  await addMember('Fay')
  expect(await night.names()).toBe('Ann Bea Dot Eve Zoe')
  await night.change({ date: group.inDays(17) })
  expect(await night.names(), 'postponed, with everyone asked again').toBe('Ann Bea Cat Dot Eve Fay')
})

test('dues are owed by those who were members when they were started', async () => {
  const id = await startDues()
  for (const name of ['Ann', 'Bea']) await tick(id, name)
  await retire('Cat')
  await addMember('Eve')
  await expect(removePlayer(await group.manage(), group.ids.Dot)).rejects.toThrow(refused('has-record'))
  expect(await debts()).toEqual(['Cat: Owes $20', 'Dot: Owes $20'])
})

test('whoever holds the dues can ask a newcomer too, once', async () => {
  const id = await startDues()
  await tick(id)
  await expect(addPayer(authorize(await group.as('Bea'), 'see-group'), id, group.ids.Zoe)).rejects.toThrow(
    refused('no-access'),
  )
  for (const by of ['Cat', 'Olive'])
    await addPayer(authorize(await group.as(by), 'see-group'), id, group.ids.Zoe)
  expect(await debts()).toEqual(['Zoe: Owes $20'])
})

test('two names for one member owe once, and each again when the merge is undone', async () => {
  await startDues()
  await (await group.addNight()).settle('buy-ins', 'Ann')
  const before = await debts()
  await mergePlayers(await group.manage(), { keptId: group.ids.Bea, goneId: group.ids.Dot })
  expect(await debts()).toEqual(before.filter((debt) => !debt.startsWith('Dot')))
  await undoMerge(await group.manage(), (await db().merge.findFirst()).id)
  expect(await debts()).toEqual(before)
})

test('a write-off ends a debt, is no cash, leaves the prizes alone, and can be taken back', async () => {
  await changePlan({ scale: true })
  const night = await group.addNight()
  await night.enter(FOUR_CARDS).then(night.close)
  const prizes = settlementOf(await night.read()).paid
  const writeOff = async (by, undo = false) =>
    settleNight(await night.access('record-night', by), {
      ...settlingAll(await night.book(), 'buy-ins', group.ids.Bea),
      writeOff: true,
      undo,
    })
  await writeOff('Ann')
  expect(await kitty()).toMatchObject({ cash: 0, owedToIt: 1500 })
  expect(settlementOf(await night.read()).paid).toEqual(prizes)
  expect((await exportTables(await group.member())).kitty[1].slice(2, 5)).toEqual([
    'Buy-in: Bea, $5 written off',
    null,
    null,
  ])
  await writeOff('Ann', true)
  expect(await kitty()).toMatchObject({ cash: 0, owedToIt: 2000 })
  expect(await db().payment.count()).toBe(2)
})

test('a debt that was written off is never owed back, and is not the scorekeeper’s to write off', async () => {
  const night = await group.addNight()
  const hostess = await night.access('record-night', 'Ann')
  const writeOff = { ...settlingAll(await night.book(), 'buy-ins', group.ids.Bea), writeOff: true }
  await expect(settleNight({ ...hostess, runsNight: false }, writeOff)).rejects.toThrow(refused('no-access'))
  await settleNight(hostess, writeOff)
  await night.move('cancel')
  expect(await debts()).toEqual([])
})

test('finishing dues writes off the rest, and a tick that is taken off afterwards can be put back', async () => {
  const id = await startDues()
  for (const name of ['Ann', 'Bea']) await tick(id, name)
  await expect(setFinished(declining(await group.member()), id, true)).rejects.toThrow(
    'The $40 that Cat and Dot still owe is written off.',
  )
  await setFinished(await group.member(), id, true)
  expect([await debts(), describeTotal(await total(id))]).toEqual([[], 'Collected $40'])
  await tick(id, 'Ann', { undo: true })
  expect(await debts()).toEqual(['Ann: Owes $20'])
  await tick(id, 'Ann')
  await setFinished(await group.member(), id, false)
  expect(await debts()).toEqual(['Cat: Owes $20', 'Dot: Owes $20'])
})

test('a party’s cost stays with it on another day, and so does its undoing', async () => {
  const party = await group.addNight('2026-07-09', { kind: 'party' })
  await createOtherEntry(await group.manage(), { amount: -4000, note: 'The party', nightId: party.id })
  await party.change({ date: '2026-07-10' })
  const costs = async () => listOtherEntries(await group.member(), party.id)
  expect((await costs()).map(describeEntry)).toEqual([expect.stringMatching(/^The party on .*10/)])
  expect(await kitty()).toMatchObject({ cash: -4000, books: [] })
  await reverseGroupEntry(await group.manage(), (await costs())[0].id)
  expect((await costs()).map(({ amount }) => amount)).toEqual([4000, -4000])
})

test('what the rest of the kitty cannot pay for comes out of the dues, after asking', async () => {
  const id = await startDues(2500)
  await tick(id)
  await createOtherEntry(await group.manage(), { amount: 1000, note: 'Found' })
  const cake = { amount: -10_000, note: 'Cake' }
  await expect(createOtherEntry(declining(await group.manage()), cake)).rejects.toThrow(
    '$90 will come out of Dues.',
  )
  await createOtherEntry(await group.manage(), cake)
  expect(describeTotal(await total(id))).toBe('Collected $100, spent $90, left $10')
  expect((await kitty()).cash).toBe(1000)
})

test('dues have one balance, when the kitty has paid out of their cash and a tick is then taken off', async () => {
  const id = await startDues()
  const night = await group.addNight()
  await night.settle('buy-ins')
  await tick(id)
  await createOtherEntry(await group.manage(), { amount: -2000, note: 'Dice' })
  await night.settle('buy-ins', 'Ann', true)
  await tick(id, 'Ann', { undo: true })
  expect((await readSpendable(db(), await group.member())).funds).toMatchObject([{ id, left: 5500 }])
  expect(describeTotal(await total(id))).toBe('Collected $60, spent $0, owed by the kitty $5, left $55')
})

test('a change of currency never moves a collection’s decimal point, and asks before it renames money', async () => {
  await startDues(1200)
  const access = await group.manage()
  const { name, timeZone, silenceIsYes } = access.group
  const to = (currency) => ({ name, timeZone, silenceIsYes, currency })
  await expect(updateGroup(access, to('JPY'))).rejects.toThrow(refused('has-money'))
  await expect(updateGroup(declining(access), to('EUR'))).rejects.toThrow('$5 will read €5')
})

async function finishAndPay(name, day) {
  const { id } = (await listSeasons(await group.member())).find((season) => season.name === name)
  await writeSeasonPrizes(await group.manage(), { seasonId: id, ties: 'split', amounts: { champion: 2000 } })
  await writeSeasonEnd(await group.manage(), id, day)
  const book = (await kitty()).books.find(({ fields }) => fields.seasonId === id)
  await settleSeason(await group.manage(), id, settlingAll(book, 'payouts'))
  return id
}

async function settledNight() {
  const night = await group.addNight('2025-03-13')
  await night.enter(FOUR_CARDS).then(night.close)
  await night.settle('everything')
  return night
}

test('a reopened season’s prizes stay paid', async () => {
  await settledNight()
  await writeSeasonEnd(await group.manage(), await finishAndPay('2025', '2025-12-31'), null)
  expect(await debts()).toEqual([])
})

test('a finished season’s prizes wait while one of its nights is being corrected', async () => {
  const night = await settledNight()
  const id = await finishAndPay('2025', '2025-12-31')
  const book = async () => (await kitty()).books.find(({ fields }) => fields.seasonId === id)
  await night.move('reopen')
  await night.enter({ Ann: { wins: 9, version: 1 } })
  expect(debtsIn(await book())).toEqual([])
  expect((await book()).onHold).toContain('being corrected')
  await night.enter({ Cat: { wins: 11, version: 1 } }).then(night.close)
  expect(debtsIn(await book()).map(({ name }) => name)).toEqual(['Ann', 'Cat'])
})

test('a closed night’s new hostess is told of with the money that it moves', async () => {
  await changePlan({ hostessKeepsPot: true, prizes: [] })
  const night = await settledNight()
  const details = { ...NIGHT_DETAILS, date: '2025-03-13', hostessId: group.ids.Bea }
  await expect(
    updateNight(declining(await night.access('run-night')), details, await group.manage()),
  ).rejects.toThrow(/Bea.*Is due \$20 for food and gifts/)
  expect(await debts()).toEqual([])
})

test('an import is not undone from under the prizes that were paid on it', async () => {
  await runImport(
    await group.manage(),
    { text: 'Date,Name,Wins,Losses\n2024-05-09,Ann,11,7\n,Bea,7,11' },
    { kind: 'results', who: {} },
  )
  await finishAndPay('2024', '2024-12-31')
  const { id } = await db().import.findFirst()
  await expect(undoImport(await group.manage(), id)).rejects.toThrow(refused('has-money'))
  expect(await debts()).toEqual([])
})

test('money that is held for a gift is not offered for spending', async () => {
  const dues = await startDues()
  const gift = await createCollection(await group.manage(), {
    kind: 'gift',
    name: 'Flowers',
    amount: 3000,
    forPlayerId: group.ids.Dot,
    collectorId: group.ids.Cat,
  })
  await tick(dues, 'Ann')
  await tick(gift, 'Ann')
  expect(await readSpendable(db(), await group.member())).toEqual({
    funds: [{ id: dues, name: 'Dues', left: 2000 }],
    rest: 0,
  })
})

test('spending more than there is says so, and undoing it puts back every part', async () => {
  const dues = await startDues()
  await tick(dues, 'Ann')
  const flowers = { amount: -5000, note: 'Flowers' }
  await expect(createOtherEntry(declining(await group.manage()), flowers)).rejects.toThrow(
    'still leaves it $30 short',
  )
  await createOtherEntry(await group.manage(), flowers)
  const { id } = await db().payment.findFirst({ where: { note: 'Flowers', collectionId: null } })
  await reverseGroupEntry(await group.manage(), id)
  expect([(await kitty()).cash, (await total(dues)).spent]).toEqual([2000, 0])
})
