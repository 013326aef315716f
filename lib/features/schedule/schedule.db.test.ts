import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { covers, monthOf } from '@/lib/bunco/dates'
import { authorize } from '@/lib/core/access/access'
import { needsHostess } from '@/lib/core/records/night-summary'
import { describeHosts } from '@/lib/core/words/nights'
import { handOver } from '@/lib/features/handing-over/mutations'
import { listNights } from '@/lib/features/nights/queries'
import { setRetired } from '@/lib/features/roster/mutations'
import { writeSeason } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { assignAndSave, openRota, propose } from '@/testing/rota'
import { offerToHost, writeHostingWishes } from './hosting'
import { proposedChoices, toPattern } from './pattern'
import { createSeasonNights } from './plan'
import { lastPattern, listRotaMembers } from './queries'
import { whyNobodyCanHost } from './rota-rows'
import { createSwap, settleSwap } from './swaps'
import { suppliesFor } from './words'

let group, year

beforeEach(async () => {
  group = await makeGroup()
  year = Number(group.today.slice(0, 4)) + 1
})

async function plan(firstMonth, lastMonth, skipMonths = []) {
  const pattern = toPattern({
    nth: '2',
    weekday: 4,
    day: null,
    time: '19:00',
    firstMonth,
    lastMonth,
    skipMonths,
  })
  await createSeasonNights(await group.manage(), pattern)
  return (await listSeasons(await group.manage())).find((season) => covers(season, `${firstMonth}-15`))
}
const everyNight = async () =>
  listNights(authorize(await group.as('Olive'), 'see-group'), authorize(await group.as('Olive'), 'see-group'))
const hostesses = async () => (await everyNight()).map(({ hosts }) => hosts[0]?.name ?? null)
const wish = async (name, wishes) =>
  writeHostingWishes(await group.manage(), {
    playerId: group.ids[name],
    excused: false,
    blockedMonths: [],
    wishedMonths: [],
    ...wishes,
  })

test('a pattern makes a season and its nights, adds nothing twice, and is where next season starts', async () => {
  await group.addNight(`${year}-02-01`)
  await plan(`${year}-09`, 5, [12])
  expect((await everyNight()).slice(1).map(({ date }) => monthOf(date))).toEqual([9, 10, 11, 1, 2, 3, 4, 5])
  expect((await listSeasons(await group.manage())).slice(0, 2)).toMatchObject([
    { from: `${year}-09-01`, to: `${year + 1}-05-31` },
    { from: `${year}-01-01`, to: `${year}-08-31` },
  ])
  await expect(plan(`${year}-09`, 5, [12])).rejects.toThrow(refused('too-few'))
  expect(
    proposedChoices(
      await lastPattern(await group.manage()),
      group.today,
      (await everyNight()).map(({ date }) => date),
    ),
  ).toMatchObject({
    nth: '2',
    weekday: 4,
    firstMonth: `${year + 1}-09`,
    lastMonth: 5,
    skipMonths: [12],
  })
})

test('assigning honours wishes and excuses, and says why a night is left', async () => {
  await plan(`${year}-01`, 4)
  await wish('Ann', { blockedMonths: [4], wishedMonths: [3] })
  await wish('Bea', { blockedMonths: [4], wishedMonths: [1] })
  await wish('Cat', { blockedMonths: [4] })
  await wish('Dot', { excused: true })
  await assignAndSave(await group.manage(), 'fairly')
  expect(await hostesses()).toEqual(['Bea', 'Cat', 'Ann', null])
  const members = await listRotaMembers(authorize(await group.as('Ann'), 'see-group'))
  expect(whyNobodyCanHost((await everyNight())[3], members)).toBe(
    'Everyone who isn’t excused has said that she can’t host in April.',
  )
})

test('with more members than nights, next season goes to the others, unless the order is repeated', async () => {
  for (const [offset, how] of ['fairly', 'fairly', 'as-before'].entries()) {
    await plan(`${year + offset}-01`, 2)
    await assignAndSave(await group.manage(), how)
  }
  const all = await hostesses()
  expect(all.slice(0, 4).sort()).toEqual(['Ann', 'Bea', 'Cat', 'Dot'])
  expect(all.slice(4)).toEqual(all.slice(2, 4))
})

test('a swap changes both nights with their addresses, and only the one who is asked can accept it', async () => {
  const hers = await group.addNight(group.inDays(10), { place: '1 Ann St' })
  const theirs = await group.addNight(group.inDays(40), { hostessId: group.ids.Bea, place: '2 Bea St' })
  await createSwap(await hers.access('run-night', 'Ann'), theirs.id)
  const { id } = await db().swap.findFirst()
  await expect(settleSwap(await hers.access('run-night', 'Ann'), id, true)).rejects.toThrow(refused('gone'))
  await settleSwap(await theirs.access('run-night', 'Bea'), id, true)
  expect([await hers.read(), await theirs.read()]).toMatchObject([
    { hosts: [{ name: 'Bea' }], place: '2 Bea St' },
    { hosts: [{ name: 'Ann' }], place: '1 Ann St' },
  ])
})

test('an address is remembered and follows its hostess, and a hall stays', async () => {
  const first = await group.addNight(group.inDays(10), { place: '1 Ann St' })
  const second = await group.addNight(group.inDays(40))
  expect((await second.read()).place).toBe('1 Ann St')
  await second.change({ atHome: false, place: 'The hall' })
  for (const night of [first, second])
    await handOver(await night.access('run-night', 'Ann'), { hostessId: group.ids.Bea })
  expect([(await first.read()).place, (await second.read()).place]).toEqual(['', 'The hall'])
  expect(await first.names()).toBe('Bea Cat Dot')
})

test('a retired hostess’s night is flagged and can be claimed once, and a past night cannot', async () => {
  const night = await group.addNight(group.inDays(10))
  await setRetired(await group.manage(), group.ids.Ann, true)
  expect(needsHostess(await night.read())).toBe(true)
  await offerToHost(await night.access('offer-to-host', 'Cat'), 'host')
  await expect(offerToHost(await night.access('offer-to-host', 'Bea'), 'host')).rejects.toThrow(
    refused('taken', 'Cat'),
  )
  await offerToHost(await night.access('offer-to-host', 'Bea'), 'co-host')
  expect(describeHosts(await night.read())).toBe('Hosted by Cat and Bea')
  const past = await group.addNight(group.inDays(-1))
  await expect(offerToHost(await past.access('offer-to-host', 'Bea'), 'co-host')).rejects.toThrow(
    refused('too-late'),
  )
})

test('the supplies follow the head count', async () => {
  const twelve = await makeGroup({ members: ['Ann', ...'BCDEFGHIJKL'] })
  expect(suppliesFor(await (await twelve.addNight()).read())).toEqual([
    '3 tables',
    '9 dice',
    '12 scorecards',
    '3 tally sheets',
    '12 pencils',
    'The bell',
    'The Traveling Cow',
    'The prizes',
  ])
})

test('planning past a season’s end stretches it, and it keeps its name and ranking', async () => {
  const access = await group.manage()
  const spring = { name: 'Spring Fling', rankBy: 'buncos', minNights: 2, subCards: 'member' }
  await writeSeason(access, null, { ...spring, from: '2090-01-01', to: '2090-03-31' })
  const [{ id }] = await listSeasons(access)
  await createSeasonNights(access, {
    from: '2090-01-01',
    to: '2090-06-30',
    on: { day: 9 },
    time: '19:00',
    skipMonths: [],
  })
  expect((await listSeasons(access))[0]).toMatchObject({
    ...spring,
    id,
    from: '2090-01-01',
    to: '2090-06-30',
  })
})

test('next year nobody has the same month again unless she asks for it, and the table says when it can’t be helped', async () => {
  await plan(`${year}-01`, 4)
  await assignAndSave(await group.manage(), 'fairly')
  const before = await hostesses()
  await wish(before[0], { wishedMonths: [1] })
  await plan(`${year + 1}-01`, 4)
  const access = await group.manage()
  const ids = (await everyNight()).slice(4).map(({ id }) => id)
  const proposal = async () => propose(access, await openRota(access), 'fairly')
  // Ties are drawn, so one proposal could be right by luck.
  for (let tries = 0; tries < 10; tries++) {
    const table = await proposal()
    expect(ids.map((id, month) => table[`nights.${id}.hostessId`] === group.ids[before[month]])).toEqual([
      true,
      false,
      false,
      false,
    ])
  }
  await wish(before[3], { blockedMonths: [1, 2, 3] })
  expect((await proposal())[`nights.${ids[3]}.note`]).toContain(`${before[3]} had April last year too`)
})
