import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { createPass } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { claimPlayer } from '@/lib/features/groups/organizers'
import { makeGroup } from '@/testing/group'
import { mailedToken } from '@/testing/links'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { listCalls, noteCalled } from './calls'
import { findManualMessage } from './manual-messages'

const site = withWaysOut()
let group, night

const callsOf = async (name) => listCalls(authorize(await group.as(name), 'see-group'))
const heardBy = async (name) => (await site.tick()).flatMap(({ to, text }) => (to === name ? text : []))

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight(NIGHT, { place: '1 Ann St' })
  await giveWays(group, site.services, { mail: 'Ann Bea Cat', text: 'Dot' })
  await db().player.update({ where: { id: group.ids.Dot }, data: { byPhone: true, phone: '312-555-0104' } })
})

test('she gets no text, and the hostess is asked once to phone her with the invitation', async () => {
  itIs(-7)
  const arrived = await site.tick()
  expect(arrived.map(({ to }) => to)).not.toContain('Dot')
  expect(arrived.filter(({ text }) => text.includes('phone'))).toMatchObject([
    {
      to: 'Ann',
      text: expect.stringMatching(/^Please phone Dot at 312-555-0104, and tell her: “Test Bunco is on/),
    },
  ])
  itIs(-6)
  expect(await heardBy('Ann')).toEqual([])
  expect(await findManualMessage(await group.member())).toBeUndefined()
  expect(await callsOf('Bea')).toEqual([])
  expect(await callsOf('Ann')).toMatchObject([{ member: { name: 'Dot' }, asksAbout: { id: night.id } }])
})

test('a call counts only for the words that were read out, and a later change takes another', async () => {
  itIs(-7)
  await site.tick()
  const [stale] = await callsOf('Olive')
  await night.change({ time: '18:00' })
  await expect(noteCalled(await group.member(), group.ids.Dot, stale.digest)).rejects.toThrow(
    refused('changed'),
  )
  await noteCalled(await group.member(), group.ids.Dot, (await callsOf('Olive'))[0].digest)
  expect(await callsOf('Olive')).toEqual([])
  await night.move('cancel')
  expect(await callsOf('Olive')).toMatchObject([
    { words: 'Test Bunco on Thursday, October 9 is cancelled. Sorry!' },
  ])
})

test('when she hosts, the organizer is prompted in her place', async () => {
  await claimPlayer(await group.manage(), group.ids.Bea)
  await night.change({ hostessId: group.ids.Dot })
  itIs(-14)
  expect(await heardBy('Bea')).toEqual([
    expect.stringMatching(/^Please phone Dot .*You’re hosting on .* Where will it be/),
  ])
  itIs(1)
  expect(await heardBy('Bea')).toEqual([expect.stringMatching(/^Please enter the cards/)])
})

test('the call gives the address, since she has no link to see it by', async () => {
  itIs(-7)
  await site.tick()
  expect((await callsOf('Ann'))[0].words).toMatch(/The address is 1 Ann St\.$/)
})

test('a second change before the call is made asks for it again, with the new words', async () => {
  await night.answer('Dot', true)
  for (const [time, sentAt] of [
    ['18:00', '12:06'],
    ['17:00', '12:12'],
  ]) {
    await night.change({ time })
    itIs(-40, sentAt)
    expect(await heardBy('Ann')).toContainEqual(
      expect.stringMatching(new RegExp(`^Please phone Dot.* now starts at ${time.slice(0, 2) - 12}`)),
    )
  }
})

test.for([
  ['before the invitations is phoned on the day', -10, [/^See you on .* at 7 pm, .*1 Ann St/]],
  ['when she was invited is not phoned again', -7, []],
])('a member who said yes %s', async ([, day, words]) => {
  itIs(day)
  await site.tick()
  for (const { digest } of await callsOf('Ann')) await noteCalled(await group.member(), group.ids.Dot, digest)
  await night.answer('Dot', true)
  itIs(0, '08:00')
  expect((await heardBy('Ann')).filter((text) => text.includes('phone Dot'))).toHaveLength(words.length)
  expect(await callsOf('Ann')).toMatchObject(words.map((each) => ({ words: expect.stringMatching(each) })))
})

test('a hostess who came by her reminder makes the calls for that night, and hears nothing of another', async () => {
  const other = await group.addNight('2036-10-10', { hostessId: group.ids.Bea, place: '1 Bea St' })
  const link = await openLink(await mailedToken(group, 'Ann', 'hosting', night.id), 'come-in')
  const viewer = await findViewer({ ...NO_GRANTS, passes: [await createPass(link, group.ids.Ann)] }, group.id)
  const hostess = await authorizeAt(viewer, night.id, 'run-night')
  itIs(-6)
  await site.tick()
  const [call] = await listCalls(hostess)
  expect(call.nights).toMatchObject([{ id: night.id }])
  await noteCalled(hostess, group.ids.Dot, call.digest)
  await noteCalled(await group.member(), group.ids.Dot, (await callsOf('Olive'))[0].digest)

  for (const each of [night, other]) await each.change({ time: '18:00' })
  expect(await listCalls(hostess)).toEqual([])
  itIs(-6, '12:06')
  const asked = (await site.tick()).filter(({ text }) => text.includes('Please phone'))
  expect(asked).toMatchObject([{ to: 'Ann', text: expect.stringMatching(/October 9 now.*October 10 now/s) }])
})
