import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { allowed, authorize, authorizeAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { openRequests } from '@/lib/core/records/night'
import { describeHeadCount, describeStandIn } from '@/lib/core/words/nights'
import { markAttendance } from '@/lib/features/lineup/marking'
import { listNights } from '@/lib/features/nights/queries'
import { findFollowUpText } from '@/lib/features/notices/follow-up'
import { promoteSub } from '@/lib/features/roster/mutations'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { findLinkedRequest } from './link'
import { findOpenRequest, requestsSentTo } from './queries'
import { enterNamedSub, requestExtras, withdrawAsSub } from './requests'
import { subsStillWanted } from './words'

let group, night

beforeEach(async () => {
  group = await makeGroup({ subs: ['Xia', 'Yan', 'Zoe'] })
  night = await group.addNight(group.inDays(10))
})

const viewerBy = (pass) => findViewer({ ...NO_GRANTS, passes: [pass] }, group.id)

test('the first sub to accept has the seat, and a later one is offered another or told kindly', async () => {
  const [forBea, forCat] = [await night.askSubs('Bea', 'Yan', 'Zoe'), await night.askSubs('Cat')]
  await group.answerLink(forBea, 'Zoe')
  expect((await findLinkedRequest(forBea)).offer.forPlayer.name).toBe('Cat')
  await expect(group.answerLink(forCat, 'Zoe')).rejects.toThrow(refused('seated-already', 'Zoe'))
  await group.answerLink(forBea, 'Yan')
  await expect(group.answerLink(forBea, 'Xia')).rejects.toThrow(refused('taken'))
  expect((await night.read()).attendees.map(describeStandIn)).toEqual([
    null,
    null,
    'sub for Cat',
    'sub for Bea',
  ])
})

test('accepting gives a sub’s rights at that night only, until she backs out and reopens the request', async () => {
  const other = await group.addNight(group.inDays(40))
  await other.standIn({ playerId: group.ids.Zoe })
  const token = await night.askSubs('Bea', 'Zoe')
  const pass = await group.answerLink(token, 'Zoe')
  const zoe = await viewerBy(pass)
  expect(allowed(zoe, 'choose-own-reminders')).toBeNull()
  await expect(authorizeAt(zoe, other.id, 'see-night')).rejects.toThrow(refused('no-access'))
  expect((await listNights(authorize(zoe, 'enter-group'), null)).map(({ id }) => id)).toEqual([night.id])

  const reopened = await findLinkedRequest(await withdrawAsSub(await authorizeAt(zoe, night.id, 'back-out')))
  expect(reopened.offer.id).toBe((await findLinkedRequest(token)).request.id)
  expect(await viewerBy(pass)).toBeNull()
  await group.answerLink(token, 'Una New')
  expect(await night.names()).toBe('Ann Cat Dot Una New')
  expect(await viewerBy(pass)).toBeNull()
})

test('a member who can come after all withdraws the request, and is warned if it was taken', async () => {
  const first = await night.askSubs('Bea', 'Zoe')
  await night.answer('Bea', true)
  expect(await findLinkedRequest(first)).toBeNull()

  const second = await night.askSubs('Bea', 'Zoe')
  await group.answerLink(second, 'Zoe')
  await expect(night.answer('Bea', true)).rejects.toThrow(refused('taken', 'Zoe'))
  expect(await night.answer('Bea', true, true)).toBe(group.ids.Zoe)
  expect(await night.read()).toMatchObject({ requests: [], absent: [] })
  expect(await night.names()).toBe('Ann Bea Cat Dot')
})

test('a sub whom the hostess seats or unticks takes or reopens the request too', async () => {
  await night.askSubs('Bea', 'Yan')
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  expect(openRequests(await night.read())).toEqual([])
  await markAttendance(await night.access('record-night'), group.ids.Zoe, false)
  expect(openRequests(await night.read())).toHaveLength(1)
})

test('a sub sees a request until she says no, and cancelling the night closes it', async () => {
  const token = await night.askSubs('Bea', 'Yan', 'Zoe')
  const sentTo = async (name) =>
    (await requestsSentTo(authorize(await group.as(name), 'choose-own-reminders'))).length
  await group.answerLink(token, 'Yan', false)
  expect([await sentTo('Xia'), await sentTo('Yan'), await sentTo('Zoe')]).toEqual([0, 0, 1])
  await night.move('cancel')
  await night.move('restore')
  expect(await findLinkedRequest(token)).toBeNull()
})

test('one link fills as many seats as the hostess asked for, and those left open show two days before', async () => {
  await requestExtras(await night.access('run-night', 'Ann'), 2, [])
  const { token } = await findOpenRequest(await night.access('find-subs'), null)
  await group.answerLink(token, 'Zoe')
  await night.answer('Dot', false)
  expect(subsStillWanted(await night.read(), group.inDays(7))).toEqual([])
  expect(subsStillWanted(await night.read(), group.inDays(8))).toEqual([
    'Dot has no sub',
    '1 more sub wanted',
  ])
  await group.answerLink(token, 'Yan')
  await expect(group.answerLink(token, 'Xia')).rejects.toThrow(refused('taken'))
})

test('the head count tells yes from silence, speaks in tables, and leaves silence out where the group says so', async () => {
  const ten = await makeGroup({ members: ['Ann', ...'BCDEFGHIJ'] })
  const party = await ten.addNight(ten.inDays(5))
  expect(describeHeadCount(await party.read())).toBe(
    '1 said yes, 9 haven’t answered. Plan on 10 coming. Two subs would fill three tables; otherwise you play with two ghosts.',
  )
  await db().group.update({ where: { id: ten.id }, data: { silenceIsYes: false } })
  await party.answer('B', true)
  await party.answer('C', false)
  expect(describeHeadCount(await party.read())).toBe('2 said yes, 7 haven’t answered.')
})

test('naming the sub who has just accepted changes nothing, and one who is taken or a member is refused', async () => {
  const pass = await group.answerLink(await night.askSubs('Bea'), 'Zoe')
  const name = async (member, sub) =>
    enterNamedSub(await night.access('find-subs', member), {
      playerId: group.ids[sub],
      forPlayerId: group.ids[member],
    })
  await name('Bea', 'Zoe')
  expect(await viewerBy(pass)).not.toBeNull()
  for (const sub of ['Zoe', 'Dot']) await expect(name('Cat', sub)).rejects.toThrow(refused('seated-already'))
})

test('a typed name cannot bring back a member who is away', async () => {
  await night.answer('Dot', false)
  const dot = { playerId: null, name: 'Dot', duplicates: 'skip', forPlayerId: group.ids.Cat }
  await expect(enterNamedSub(await night.access('find-subs', 'Cat'), dot)).rejects.toThrow(
    refused('seated-already'),
  )
})

test('once there are scores only the hostess changes who played, and closing ends the open requests', async () => {
  await group.answerLink(await night.askSubs('Bea'), 'Zoe')
  const open = await night.askSubs('Cat')
  await night.move('open')
  await night.enter({ Ann: { wins: 9 }, Dot: { wins: 8 }, Zoe: { wins: 10 } })
  await expect(night.answer('Bea', true, true)).rejects.toThrow(refused('game-begun'))
  await expect(withdrawAsSub(await night.access('back-out', 'Zoe'))).rejects.toThrow(refused('game-begun'))
  await night.close()
  await night.move('reopen')
  expect(await findLinkedRequest(open)).toBeNull()
})

test('making a sub a member reopens the seat that she was to fill', async () => {
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  await promoteSub(await group.manage(), group.ids.Zoe)
  expect(openRequests(await night.read())).toMatchObject([{ forPlayer: { name: 'Bea' } }])
  expect(await night.names()).toBe('Ann Cat Dot Zoe')
})

test('a sub’s first name, typed as someone new, is asked about', async () => {
  await db().player.updateMany({ where: { name: 'Zoe' }, data: { name: 'Zoe Webb' } })
  const typed = { name: 'zoe', forPlayerId: group.ids.Bea, keepAsSub: true }
  await expect(night.standIn(typed)).rejects.toThrow(refused('same-name', 'Zoe Webb'))
  await night.standIn({ ...typed, duplicates: 'skip' })
  expect([await night.names(), await db().player.count()]).toEqual(['Ann Cat Dot Zoe Webb', 7])
})

test('news of a change names the sub who may not be in the chat', async () => {
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  await night.change({ date: group.inDays(17) })
  expect(await findFollowUpText(await group.member(), await night.read(), '', 'change')).toMatchObject({
    message: expect.stringContaining('has moved from'),
    outsiders: ['Zoe'],
  })
})
