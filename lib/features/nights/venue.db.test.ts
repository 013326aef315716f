import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { hasNewsOfPlan } from '@/lib/core/told/told'
import { handOver } from '@/lib/features/handing-over/mutations'
import { updatePlayer } from '@/lib/features/roster/mutations'
import { createSwap, settleSwap } from '@/lib/features/schedule/swaps'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { deleteNight } from './mutations'
import { nightDetailsSchema } from './schema'

let group

const addressOf = async (name) => (await db().player.findFirst({ where: { name } })).address
const moveHouse = async (name, address) =>
  updatePlayer(await group.manage(), {
    playerId: group.ids[name],
    role: 'member',
    name,
    email: null,
    phone: null,
    address,
  })

beforeEach(async () => {
  group = await makeGroup()
  await moveHouse('Ann', '1 Ann St')
  await moveHouse('Bea', '2 Bea St')
})

test('a night with directions moves to the new hostess, leaves the directions behind, and has people told', async () => {
  const night = await group.addNight(group.inDays(10), { directions: 'Side door' })
  await night.answer('Cat', true)
  await handOver(await night.access('run-night', 'Ann'), { hostessId: group.ids.Bea })
  expect(await hasNewsOfPlan((await group.member()).group, night.id)).toBe(true)
  expect(await night.read()).toMatchObject({ atHome: true, place: '2 Bea St', directions: '' })
})

test('a new hostess chosen on the night’s form brings her own address, and keeps it', async () => {
  const night = await group.addNight(group.inDays(10), { directions: 'Side door' })
  await night.change({ hostessId: group.ids.Bea })
  expect(await night.read()).toMatchObject({ place: '2 Bea St', directions: '' })
  expect(await addressOf('Bea')).toBe('2 Bea St')
})

test('when she moves house her coming nights follow, and a hall and a played night do not', async () => {
  const nights = [
    await group.addNight(group.inDays(10), { directions: 'Side door' }),
    await group.addNight(group.inDays(40), { atHome: false, place: 'The hall' }),
    await group.addNight(group.inDays(-20)),
  ]
  await moveHouse('Ann', '9 New St')
  expect(await Promise.all(nights.map(async (night) => (await night.read()).place))).toEqual([
    '9 New St',
    'The hall',
    '1 Ann St',
  ])
})

test('a restaurant never becomes her home', async () => {
  const form = { date: group.inDays(10), time: '19:00', hostessId: group.ids.Cat, place: 'Luigi’s' }
  const parse = (where) => nightDetailsSchema.safeParse({ ...form, cover: '', kind: 'game', where })
  const night = await group.addNight(form.date, parse('elsewhere').data)
  expect(await night.read()).toMatchObject({ atHome: false, place: 'Luigi’s' })
  expect(parse(undefined).error.issues).toMatchObject([{ path: ['where'] }])
  expect(await addressOf('Cat')).toBe('')
})

test('coming back from a hall, the night is at her address again', async () => {
  const night = await group.addNight(group.inDays(10), {
    atHome: false,
    place: 'The hall',
    directions: 'Room 2',
  })
  await night.change({ atHome: true, place: '' })
  expect(await night.read()).toMatchObject({ place: '1 Ann St', directions: '' })
})

test('directions that she leaves in their box stay when she types a new place', async () => {
  const night = await group.addNight(group.inDays(10), { directions: 'Park behind' })
  await night.change({ atHome: false, place: 'The hall' })
  expect((await night.read()).directions).toBe('Park behind')
})

test('an address needs a hostess to belong to', async () => {
  await expect(group.addNight(group.inDays(10), { hostessId: null, place: '5 Oak St' })).rejects.toThrow(
    refused('needs-hostess'),
  )
})

test.each([
  [{ atHome: false, place: 'The hall', directions: 'Room 2' }, ['The hall', 'Room 2'], ['1 Ann St', '']],
  [{ directions: 'Side door' }, ['2 Bea St', 'Park behind'], ['1 Ann St', 'Side door']],
])('in a swap a hall keeps its date, and a home goes with its hostess: %o', async (venue, first, second) => {
  const hers = await group.addNight(group.inDays(10), venue)
  const theirs = await group.addNight(group.inDays(40), {
    hostessId: group.ids.Bea,
    directions: 'Park behind',
  })
  await createSwap(await hers.access('run-night', 'Ann'), theirs.id)
  await settleSwap(await theirs.access('run-night', 'Bea'), (await db().swap.findFirst()).id, true)
  expect(
    [await hers.read(), await theirs.read()].map(({ place, directions }) => [place, directions]),
  ).toEqual([first, second])
})

test('a night can be deleted until it has an answer, a card or money', async () => {
  const [mistake, answered, scored, paid] = [
    await group.addNight(group.inDays(10), { theme: 'Oops' }),
    await group.addNight(group.inDays(11)),
    await group.addNight(group.inDays(-1)),
    await group.addNight(group.inDays(12)),
  ]
  await answered.answer('Bea', true)
  await scored.enter(FOUR_CARDS)
  await paid.settle('buy-ins', 'Bea')
  for (const { id } of [answered, scored, paid])
    await expect(deleteNight(await group.manage(), id)).rejects.toThrow(refused('has-record'))
  await deleteNight(await group.manage(), mistake.id)
  expect(await mistake.read()).toBeUndefined()
  expect(await db().historyEntry.count({ where: { nightId: null, after: 'deleted' } })).toBe(1)
})
