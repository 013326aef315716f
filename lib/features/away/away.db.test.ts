import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorizeFor } from '@/lib/core/access/access'
import { attendeeOf } from '@/lib/core/records/night'
import { deleteNight } from '@/lib/features/nights/mutations'
import { postponeTo } from '@/lib/features/nights/status'
import { findManualMessage, findManualMessageText } from '@/lib/features/notices/manual-messages'
import { promoteSub } from '@/lib/features/roster/mutations'
import { replaceMember } from '@/lib/features/roster/replacing'
import { proposeHostesses } from '@/lib/features/schedule/rota'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { createAbsence, deleteAbsence } from './mutations'

const site = withWaysOut()
let group, nights, shown

const lists = () => Promise.all(nights.map(({ names }) => names()))
const asCat = async () => ({
  ...authorizeFor(await group.as('Cat'), group.ids.Cat),
  ask: ({ consequences }) => shown.push(...consequences),
})
const goAway = async (subId = group.ids.Zoe) =>
  createAbsence(await asCat(), {
    playerId: group.ids.Cat,
    firstMonth: '2036-11',
    lastMonth: 1,
    subId,
  })

beforeEach(async () => {
  ;[group, shown] = [await makeGroup({ subs: ['Yan', 'Zoe'] }), []]
  nights = [
    await group.addNight(NIGHT),
    await group.addNight('2036-11-13'),
    await group.addNight('2036-12-11', { hostessId: group.ids.Cat }),
  ]
})

test('her answers, her seat and her turn follow, and her sub gets one message', async () => {
  await giveWays(group, site.services, { mail: 'Bea Zoe' })
  await nights[1].answer('Cat', true)
  await goAway()
  expect(shown).toEqual([
    'Cat will be down as not coming on Thursday, November 13 and Thursday, December 11.',
    'Zoe will have the seat on Thursday, November 13 and Thursday, December 11, and will be told so.',
    'The members will be asked who can host on Thursday, December 11.',
  ])
  expect(await lists()).toEqual(['Ann Bea Cat Dot', 'Ann Bea Dot Zoe', 'Ann Bea Dot Zoe'])
  itIs(-40, '12:06')
  expect(await site.tick()).toMatchObject([
    {
      to: 'Bea',
      text: expect.stringContaining('Cat is no longer hosting Thursday, December 11. Can you take it?'),
    },
    {
      to: 'Zoe',
      text: expect.stringMatching(/seat: Thursday, November 13.*\n.*seat: Thursday, December 11/),
    },
  ])
})

test('a night that is added or moved into those months follows too, and one that leaves them does not', async () => {
  await goAway()
  nights.push(await group.addNight('2037-01-08'), await group.addNight('2037-01-22', { kind: 'party' }))
  await nights[0].change({ date: '2036-11-01' })
  await nights[1].change({ date: '2036-10-30' })
  expect(await lists()).toEqual([
    'Ann Bea Dot Zoe',
    'Ann Bea Cat Dot',
    'Ann Bea Dot Zoe',
    'Ann Bea Dot Zoe',
    'Ann Bea Dot',
  ])
  await deleteNight(await group.manage(), nights[3].id)
  expect(await db().night.count()).toBe(4)
})

test('a sub who has another seat keeps it, and one whom the site cannot reach is told by hand', async () => {
  await nights[1].standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  await goAway()
  expect(shown).toContain('Zoe isn’t free on Thursday, November 13, so the seat will need another sub.')
  await site.tick()
  const member = await group.member()
  const { message } = await findManualMessageText(member, await findManualMessage(member), '')
  expect(message).toContain('Zoe, you have the seat: Thursday, December 11 at 7 pm.')
})

test('taking it back undoes the answers that it gave, and no others', async () => {
  await goAway()
  await nights[2].answer('Cat', false)
  await deleteAbsence(await asCat(), group.ids.Cat, (await db().absence.findFirst()).id)
  expect(await lists()).toEqual(['Ann Bea Cat Dot', 'Ann Bea Cat Dot', 'Ann Bea Dot'])
})

test('the same months twice are refused', async () => {
  await goAway(null)
  await expect(goAway()).rejects.toThrow(refused('dates-clash', 'November', 'January'))
})

test('moving a night into those months says first that she will be away, and that it is hers to host', async () => {
  await nights[0].change({ hostessId: group.ids.Cat })
  await goAway()
  await postponeTo({ ...(await nights[0].access('run-night')), ask: (await asCat()).ask }, '2036-11-06')
  expect(shown.slice(-2)).toEqual([
    'Cat will be away on Thursday, November 6.',
    'Cat is still down to host it.',
  ])
})

test('her usual sub hears nothing of a new party, or of a new night that she herself is to host', async () => {
  await giveWays(group, site.services, { mail: 'Zoe' })
  await goAway()
  itIs(-40, '12:06')
  await site.tick()
  await group.addNight('2036-12-18', { kind: 'party' })
  const hers = await group.addNight('2037-01-08', { hostessId: group.ids.Cat })
  itIs(-40, '12:12')
  expect(await site.told()).toBe('')
  expect(await hers.names()).toBe('Ann Bea Cat Dot')
})

test('she is not proposed as hostess while she is away', async () => {
  await db().player.updateMany({ where: { name: { not: 'Cat' } }, data: { excused: true } })
  await goAway()
  const rows = {
    new1: { date: '2037-01-08', hostessId: null },
    new2: { date: '2037-02-12', hostessId: null },
  }
  const { new1, new2 } = await proposeHostesses(await group.manage(), rows, 'fairly')
  expect([new1.hostessId, new2.hostessId]).toEqual([null, group.ids.Cat])
})

test('a usual sub who is made a member is asked for herself, since she never said yes', async () => {
  await goAway()
  await promoteSub(await group.manage(), group.ids.Zoe)
  expect(attendeeOf(await nights[1].read(), group.ids.Zoe)).toMatchObject({ role: 'member', answered: false })
})

test('taking it back returns her night, if nobody has taken it', async () => {
  await goAway()
  await deleteAbsence(await asCat(), group.ids.Cat, (await db().absence.findFirst()).id)
  expect(await nights[2].read()).toMatchObject({ hosts: [{ name: 'Cat' }], givenUpById: null })
  expect(shown).toContain('Cat will host on Thursday, December 11 after all.')
})

test('the night that she gave up goes to whoever takes her place', async () => {
  await goAway(null)
  await replaceMember(await group.manage(), { playerId: group.ids.Cat, subId: group.ids.Zoe })
  expect(await nights[2].read()).toMatchObject({ hosts: [{ name: 'Zoe' }], givenUpById: null })
})
