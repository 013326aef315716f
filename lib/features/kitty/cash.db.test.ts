import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { allowed, allowedAt, authorize } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { createPass, nightLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { createCollection, setGiven } from '@/lib/features/collections/mutations'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { restoreArchive } from '@/lib/features/exports/archive-restore'
import { mergePlayers, removePlayer } from '@/lib/features/merging/mutations'
import { writeTreasurer } from '@/lib/features/paying/mutations'
import { setRetired } from '@/lib/features/roster/mutations'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { newBrowser } from '@/testing/links'
import { itIs, withWaysOut } from '@/testing/notices'
import { refused } from '@/testing/refused'
import { settlingAll } from './books'
import { recordHandOver, reverseHandOver } from './hand-overs'
import { readHoldings } from './holdings'
import { settleNight } from './mutations'
import { createFundEntry, createOtherEntry } from './other-money'
import { findCash, findCashToHandOver, findKitty } from './queries'

const site = withWaysOut()

let group, night, questions

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight(group.today)
  questions = []
  await writeTreasurer(await group.manage(), group.ids.Dot)
})

const may = async (name, permission = 'see-group') => ({
  ...authorize(await group.as(name), permission),
  ask: ({ consequences }) => questions.push(...consequences),
})
const held = async (groupId = group.id) =>
  (await readHoldings(db(), groupId))
    .map(({ holder, amount }) => `${holder?.name ?? 'nobody'} ${amount}`)
    .join(', ')
const hand = async (by, from, to, amount) =>
  recordHandOver(await may(by), { fromId: group.ids[from] ?? null, toId: group.ids[to] ?? null, amount })
const undoLatest = async (by) =>
  reverseHandOver(await may(by), (await findCash(await group.member())).handOvers[0].id)
const tick = async (by, name, how = {}) =>
  settleNight(await night.access('record-money', by), {
    ...settlingAll(await night.book(), 'buy-ins', group.ids[name]),
    ...how,
  })

test('the treasurer records any money, and gains nothing else', async () => {
  await createOtherEntry(await may('Dot', 'keep-kitty'), { amount: 900, note: 'A raffle' })
  await tick('Dot', 'Bea')
  await tick('Dot', 'Cat', { writeOff: true })
  expect([await held(), (await findKitty(await group.member())).cash]).toEqual(['Dot 1400', 1400])
  for (const refusal of [
    may('Dot', 'manage-group'),
    night.access('record-night', 'Dot'),
    may('Cat', 'keep-kitty'),
    tick('Cat', 'Ann'),
  ].map((tried) => tried.catch((error) => error)))
    expect(await refusal).toEqual(refused('no-access'))
  await expect(writeTreasurer(await group.manage(), group.ids.Zoe)).rejects.toThrow(refused('not-on-roster'))
})

test('a phone that has only picked the treasurer’s name is not the treasurer', async () => {
  const claim = newBrowser(group)
  await claim.answer('Dot', night, true)
  expect([claim.row.status, await claim.viewer()]).toEqual(['claim', null])

  const room = await nightLink(db(), 'room', { groupId: group.id, id: night.id })
  const { token } = await createPass(await openLink(room.token, 'enter-room'), group.ids.Dot)
  const inRoom = await findViewer(
    { account: null, links: [], passes: [{ groupId: group.id, token }] },
    group.id,
  )
  expect([
    inRoom.player.name,
    allowed(inRoom, 'keep-kitty'),
    allowedAt(inRoom, await night.read(), 'record-money'),
  ]).toEqual(['Dot', null, null])
})

test('the hostess holds what is ticked, the treasurer what is paid by app, and neither changes with the night', async () => {
  await group.givePayNames('Dot', { venmo: 'Dot-Hale' })
  await tick('Ann', 'Ann')
  await tick('Olive', 'Bea')
  await night.pay('Cat', 'paid')
  await tick('Ann', 'Cat')
  await night.change({ hostessId: group.ids.Bea })
  expect(await held()).toBe('Ann 1000, Dot 500')
  await tick('Dot', 'Bea', { undo: true })
  expect(await held()).toBe('Ann 500, Dot 500')
  expect(await findCashToHandOver(await may('Ann', 'choose-how-paid'))).toMatchObject({
    amount: 500,
    treasurer: { name: 'Dot' },
  })
})

test('a hostess whose prizes come to more than her buy-ins is owed the difference', async () => {
  await createOtherEntry(await group.manage(), { amount: 10_000, note: 'Savings' })
  await night.enter(FOUR_CARDS).then(night.close)
  await night.settle('everything')
  // $20 came in, and $30 and $5 went out.
  expect(await held()).toBe('Ann -1500, Dot 10000')
  await hand('Dot', 'Dot', 'Ann', 1500)
  expect([await held(), questions]).toEqual(['Dot 8500', []])
})

test('a hand-over is one entry that leaves the kitty as it was, and only the two or a keeper can record or undo it', async () => {
  await night.settle('buy-ins')
  await expect(hand('Bea', 'Ann', 'Dot', 1500)).rejects.toThrow(refused('no-access'))
  await expect(hand('Ann', null, 'Ann', 1500)).rejects.toThrow(refused('no-access'))
  await expect(hand('Ann', 'Ann', 'Ann', 1500)).rejects.toThrow(refused('bad-entry'))
  await hand('Ann', 'Ann', 'Dot', 1500)
  expect([await held(), (await findKitty(await group.member())).cash, questions]).toEqual([
    'Ann 500, Dot 1500',
    2000,
    [],
  ])
  for (const name of ['Ann', 'Dot'])
    expect((await findCash(await may(name))).handOvers).toMatchObject([
      { from: { name: 'Ann' }, to: { name: 'Dot' }, amount: 1500 },
    ])
  await expect(undoLatest('Bea')).rejects.toThrow(refused('no-access'))
  await undoLatest('Dot')
  expect(await held()).toBe('Ann 2000')
  await expect(undoLatest('Dot')).rejects.toThrow(refused('done-already'))
})

test('whoever records the same hand-over second is asked', async () => {
  await night.settle('buy-ins')
  await hand('Ann', 'Ann', 'Dot', 2000)
  await hand('Dot', 'Ann', 'Dot', 2000)
  expect(questions).toEqual([
    'Ann has recorded this already: Ann handed $20 to Dot.',
    'Ann is down as holding nothing, so the kitty would owe her $20.',
  ])
})

test('the other is told of a hand-over, and of its undoing only if she had been told', async () => {
  await db().player.update({ where: { id: group.ids.Dot }, data: { email: 'dot@example.com' } })
  const heardAt = async (time) => {
    await site.tick()
    itIs(-40, time)
    return (await site.tick()).map(({ text }) => text).filter((text) => text.includes('handed'))
  }
  await hand('Ann', 'Ann', 'Dot', 300)
  await undoLatest('Ann')
  expect(await heardAt('12:10')).toEqual([])
  await hand('Ann', 'Ann', 'Dot', 500)
  expect(await heardAt('12:20')).toEqual([expect.stringContaining('Ann handed $5 to Dot, says Ann.')])
  await undoLatest('Ann')
  expect(await heardAt('12:30')).toEqual([expect.stringContaining('has been undone: Ann handed $5 to Dot.')])
})

test('a new treasurer has the cash only once it is handed to her, and retiring says what is left behind', async () => {
  await createOtherEntry(await group.manage(), { amount: 900, note: 'A raffle' })
  await setRetired(await may('Olive', 'manage-group'), group.ids.Dot, true)
  expect(questions).toEqual([
    'She is the treasurer, so the kitty will need another.',
    'She still holds $9 of the kitty’s cash.',
  ])
  await writeTreasurer(await group.manage(), group.ids.Cat)
  expect(await held()).toBe('Dot 900')
  await hand('Cat', 'Dot', 'Cat', 900)
  expect(await held()).toBe('Cat 900')
})

test('a gift’s money is in nobody’s figures until it is given', async () => {
  const gift = {
    kind: 'gift',
    name: 'Roses',
    amount: 300,
    collectorId: group.ids.Cat,
    forPlayerId: group.ids.Bea,
  }
  const id = await createCollection(await group.manage(), gift)
  await createFundEntry(await may('Cat'), id, { amount: 700, note: 'From a neighbor' })
  expect([await held(), (await findKitty(await may('Bea'))).cash]).toEqual(['', 0])
  for (const name of ['Ann', 'Bea'])
    await expect(setGiven(await may(name), id, true)).rejects.toThrow(refused('no-access'))
  await setGiven(await may('Cat'), id, true)
  expect(questions).toContain('She will see that Ann, Cat, and Dot still owe for it.')
  expect([await held(), (await findKitty(await may('Bea'))).cash]).toEqual(['Cat 700', 700])
  await setGiven(await may('Cat'), id, false)
  expect((await findKitty(await may('Bea'))).otherEntries).toEqual([])
})

test('whoever has been handed cash has a record, which a merge carries over', async () => {
  await night.settle('buy-ins')
  await hand('Olive', 'Ann', 'Zoe', 500)
  await expect(removePlayer(await group.manage(), group.ids.Zoe)).rejects.toThrow(refused('has-record'))
  await mergePlayers(await group.manage(), { goneId: group.ids.Zoe, keptId: group.ids.Ann })
  expect(await held()).toBe('Ann 2000')
})

test('an archive keeps who holds what, and one from before says that nobody is down as holding it', async () => {
  await night.settle('buy-ins')
  await hand('Ann', 'Ann', 'Dot', 1500)
  const archive = await makeArchive(await group.manage())
  expect(await held(await restoreArchive(group.account, JSON.stringify(archive)))).toBe('Ann 500, Dot 1500')
  const older = JSON.stringify(archive, (key, value) =>
    ['CashHandOver', 'holderId', 'isGiven'].includes(key) ? undefined : value,
  )
  expect(await held(await restoreArchive(group.account, older))).toBe('nobody 2000')
})
