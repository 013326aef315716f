import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { sharedNotesOf } from '@/lib/core/records/night'
import {
  findManualMessage,
  findManualMessageText,
  noteSentByHand,
} from '@/lib/features/notices/manual-messages'
import { eraseContactDetails } from '@/lib/features/roster/erasing'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { createAnnouncement, deleteAnnouncement } from './mutations'
import { listAnnouncements } from './queries'

const site = withWaysOut()
let group, night, hostess

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight(NIGHT, { place: '1 Ann St' })
  hostess = await night.access('run-night', 'Ann')
  await giveWays(group, site.services, { mail: 'Ann Bea', text: 'Cat', push: 'Dot' })
  await night.answer('Dot', false)
})

test.for([
  [true, 'Bea Cat Dot'],
  [false, 'Bea Cat'],
])('her words go by each person’s way (to everyone: %s)', async ([isForAll, readers]) => {
  await createAnnouncement(hostess, 'Park on the street.', isForAll)
  expect(await site.told(/Ann writes, about Thursday, October 9: ["“]Park on the street\.["”]/)).toBe(readers)
  expect(await listAnnouncements(await night.read(), true)).toHaveLength(1)
  expect(await listAnnouncements(await night.read(), false)).toHaveLength(isForAll ? 1 : 0)
})

test('her line and a change of plan are one message', async () => {
  await night.answer('Bea', true)
  await night.change({ date: '2036-10-16' })
  await site.tick()
  await createAnnouncement(hostess, 'Sorry, snow!', true)
  itIs(-40, '12:06')
  const toBea = (await site.tick()).filter(({ to }) => to === 'Bea')
  expect(toBea.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Sorry, snow!”\nTest Bunco has moved .* Can you come/),
  ])
})

test('a night that she first hears of beside news of another is put right when it moves', async () => {
  const later = await group.addNight('2036-11-13')
  await night.answer('Bea', true)
  await night.change({ time: '18:30' })
  await site.tick()
  await createAnnouncement(await later.access('run-night', 'Ann'), 'Bring a gift.', true)
  itIs(-40, '12:06')
  await site.tick()
  await later.change({ date: '2036-11-20' })
  await site.tick()
  itIs(-40, '12:12')
  expect(await site.told(/has moved from Thursday, November 13/)).toContain('Bea')
})

test('each message is handed to her for those whom the site cannot reach, until she has sent it', async () => {
  await db().player.update({ where: { id: group.ids.Bea }, data: { email: null, phone: '312-555-0102' } })
  for (const words of ['One.', 'Two.']) {
    await createAnnouncement(hostess, words, false)
    const member = await group.member()
    expect(await findManualMessageText(member, await findManualMessage(member), '')).toMatchObject({
      message: `Ann writes, about Thursday, October 9: “${words}”`,
      to: [{ name: 'Bea' }],
    })
    await noteSentByHand(await night.access('see-night-history'), 'announcement', {})
    expect(await findManualMessage(member)).toBeUndefined()
  }
})

test('one that is taken down in time goes to nobody', async () => {
  await createAnnouncement(hostess, 'Oops.', true)
  await deleteAnnouncement(hostess, (await db().announcement.findFirst()).id)
  expect(await site.told()).toBe('')
})

test('notes go out with the invitation, except those written while only the group could read them', async () => {
  await db().night.updateMany({ data: { notes: 'The gate code is 1234.' } })
  await night.change({ theme: 'Pie' })
  expect(sharedNotesOf(await night.read())).toBe('')
  await night.change({ notes: 'Bring a pie.' })
  itIs(-7)
  expect((await site.tick()).find(({ to }) => to === 'Bea').text).toContain('Are you coming? Bring a pie.')
})

test('erasing a hostess’s details takes what she told her guests about her house', async () => {
  await createAnnouncement(hostess, 'The gate code is 1234.', false)
  await createAnnouncement(hostess, 'Bring a pie.', true)
  await eraseContactDetails(await group.manage(), group.ids.Ann)
  expect(await db().announcement.findMany()).toMatchObject([{ text: 'Bring a pie.' }])
})
