import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { peopleAt } from '@/lib/bunco/seating'
import { holderProofAt } from '@/lib/core/access/access'
import { figuresOf } from '@/lib/features/collections/words'
import { exportTables } from '@/lib/features/exports/tables'
import { createFundEntry } from '@/lib/features/kitty/other-money'
import { findKitty } from '@/lib/features/kitty/queries'
import { addFundraiser } from '@/testing/fundraiser'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { admitWalkIn, offerPlaces, removeFromFundraiser } from './door'
import { findSignUps } from './queries'
import { drawWinner, listDraws, redraw } from './raffle'
import { findSignUpPage } from './sign-up-page'
import { cancelParty } from './signing-up'

let group, gala

beforeEach(async () => {
  group = await makeGroup()
  gala = await addFundraiser(group, group.today, 6)
})

const waiting = async () => (await gala.guests()).flatMap(({ name, isWaiting }) => (isWaiting ? name : []))

test('a table waits together, and comes in when there is room for all four', async () => {
  const first = await gala.signUp('Pat')
  await gala.signUp('Quin', 'Rae')
  expect(await findSignUpPage(gala.link)).toMatchObject({ state: 'open', hasRoomForTable: false })
  await gala.signUp('Sue', 'Tam', 'Una', 'Val')
  expect(await waiting()).toEqual(['Sue', 'Tam', 'Una', 'Val'])
  const offer = async () => offerPlaces(await gala.door(), (await gala.guest('Tam')).id)
  await expect(offer()).rejects.toThrow(refused('full', '4', '3'))
  await cancelParty(holderProofAt(gala.link, null, null), first)
  await gala.signUp('Win')
  expect([await waiting(), await db().player.count({ where: { name: 'Pat' } })]).toEqual([['Win'], 0])
})

test('places that a waiting table cannot use go to whoever comes next', async () => {
  await gala.signUp('Pat', 'Quin', 'Rae')
  await gala.signUp('Sue', 'Tam', 'Una', 'Val')
  expect((await findSignUpPage(gala.link)).state).toBe('open')
  await gala.signUp('Win')
  expect(await waiting()).toEqual(['Sue', 'Tam', 'Una', 'Val'])
  expect(await findSignUps(await gala.door())).toMatchObject({ free: 2, waiting: 4 })
})

test('the public page has nothing of the group or of other guests, and a stranger never becomes a member', async () => {
  await group.givePayNames('Ann', { venmo: 'Pay-Me' })
  await gala.signUp('Pat')
  const party = await gala.signUp('Bea', 'Pat')
  const door = await findSignUpPage(gala.link, party)
  expect(JSON.stringify(door)).not.toMatch(/Test|Ann|Bea|Pat/)
  expect(door.booking).toMatchObject({
    size: 2,
    owed: '$40',
    ways: [{ href: expect.stringContaining('amount=40.00') }],
  })
  expect((await gala.guests()).map(({ id }) => id)).not.toContain(group.ids.Bea)
})

test('a home’s address is shown only with a place', async () => {
  await gala.change({ atHome: true, place: '1 Elm St' })
  const [placed, unplaced] = [await gala.signUp(...'ABCDEF'), await gala.signUp('Late')]
  const placeFor = async (party) => (await findSignUpPage(gala.link, party)).venue?.place
  expect([await placeFor(), await placeFor(unplaced), await placeFor(placed)]).toEqual([
    undefined,
    undefined,
    '1 Elm St',
  ])
})

test('what was raised is the tickets and the raffle less the costs, and only who came and hasn’t paid owes', async () => {
  await gala.signUp('Pat', 'Quin', 'Rae', 'Sue')
  for (const name of ['Pat', 'Pat', 'Quin']) await gala.checkIn(name)
  for (const name of ['Pat', 'Rae']) await gala.takeMoney(name)
  for (const [note, amount] of [
    ['Hall', -1500],
    ['Raffle', 700],
  ])
    await createFundEntry(await group.member(), gala.collectionId, { note, amount })
  expect(figuresOf(await gala.total())).toEqual({ 'Taken in': '$47', Costs: '$15', Raised: '$32' })
  expect(await findKitty(await group.member())).toMatchObject({ cash: 3200, owedToIt: 2000, owedByIt: 0 })
  await expect(removeFromFundraiser(await gala.door(), (await gala.guest('Rae')).id)).rejects.toThrow(
    refused('has-money'),
  )
  expect(
    (await exportTables(await group.member())).guests.map((row) => [row[2], row[6], row[7]].join()),
  ).toEqual(['Guest,Status,Paid (USD)', 'Pat,came,20', 'Quin,came,0', 'Rae,signed up,20', 'Sue,signed up,0'])
  await gala.move('cancel')
  expect(await findKitty(await group.member())).toMatchObject({ owedToIt: 0, owedByIt: 4000 })
})

test('a raffle is among those who are here, winners too, and never again whoever had left', async () => {
  await gala.signUp('Pat', 'Quin', 'Rae')
  const hostess = await gala.access('record-night')
  await expect(drawWinner(hostess, 'Ham')).rejects.toThrow(refused('too-few'))
  for (const name of ['Pat', 'Quin']) await gala.checkIn(name)
  await drawWinner(hostess, 'Ham')
  const [{ id, winner }] = await listDraws(hostess)
  await redraw(hostess, id)
  await expect(redraw(hostess, id)).rejects.toThrow(refused('changed'))
  for (const prize of 'abcdef') await drawWinner(hostess, prize)
  const other = winner.name === 'Pat' ? 'Quin' : 'Pat'
  expect((await gala.guest(other)).won.sort()).toEqual(['Ham', ...'abcdef'])
  expect((await gala.view()).raffle).toMatchObject({ prize: 'f', winner: other })
})

test('four who signed up together start at one table', async () => {
  await gala.signUp('Pat', 'Quin', 'Rae', 'Sue')
  for (const name of ['Pat', 'Quin', 'Rae', 'Sue']) await gala.checkIn(name)
  for (const name of 'TUVWXYZ') await admitWalkIn(await gala.door(), name, undefined)
  await gala.draw()
  const { tables, names } = await gala.view()
  expect(
    peopleAt(tables.slice(0, 1))
      .map((id) => names[id])
      .sort(),
  ).toEqual(['Pat', 'Quin', 'Rae', 'Sue'])
})
