import ICAL from 'ical.js'
import { expect, test } from 'vitest'
import { authorize } from '@/lib/core/access/access'
import { updateGroup } from '@/lib/features/groups/mutations'
import { replaceLink } from '@/lib/features/joining/ending'
import { makeGroup } from '@/testing/group'
import { replaceCalendarToken } from './mutations'
import { findCalendarToken, nightCalendar, playerCalendar } from './queries'

const ORIGIN = 'https://bunco.example.org'

function eventsIn(text) {
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, startDate, location, summary, description } = new ICAL.Event(component)
    return {
      uid,
      sequence,
      location,
      summary,
      start: startDate.toJSDate().toISOString(),
      status: component.getFirstPropertyValue('status'),
      isBusy: component.getFirstPropertyValue('transp') !== 'TRANSPARENT',
      showsItsLink: description.includes(component.getFirstPropertyValue('url')),
    }
  })
}

async function subscribe(group, name) {
  const access = authorize(await group.as(name), 'choose-own-reminders')
  await replaceCalendarToken(access)
  const calendarToken = await findCalendarToken(access)
  return async () => {
    const text = await playerCalendar(calendarToken, ORIGIN)
    return text && eventsIn(text)
  }
}

test('the feed is right across a clock change, a move and a cancellation', async () => {
  const group = await makeGroup()
  const place = '1 Elm St; rear, upstairs\nEND:VEVENT'
  const [october, november] = [
    await group.addNight('2036-10-09', { place }),
    await group.addNight('2036-11-13'),
  ]
  const feed = await subscribe(group, 'Bea')
  const before = await feed()
  expect(before).toMatchObject([
    { start: '2036-10-10T00:00:00.000Z', location: place, status: 'CONFIRMED', showsItsLink: true },
    { start: '2036-11-14T01:00:00.000Z' },
  ])

  await october.change({ date: '2036-11-06', time: '18:30' })
  await november.move('cancel')
  const after = await feed()
  expect(after).toMatchObject([
    { uid: before[0].uid, sequence: before[0].sequence + 1, start: '2036-11-07T00:30:00.000Z' },
    { uid: before[1].uid, sequence: before[1].sequence + 1, status: 'CANCELLED' },
  ])
  expect(eventsIn(await nightCalendar(await october.access('see-invitation'), ORIGIN))).toEqual([after[0]])

  await updateGroup(await group.manage(), {
    name: 'Moved',
    timeZone: 'Asia/Tokyo',
    currency: 'USD',
    silenceIsYes: true,
  })
  expect((await feed())[0]).toMatchObject({
    sequence: after[0].sequence + 1,
    start: '2036-11-06T09:30:00.000Z',
    summary: 'Moved',
  })
})

test('a night that she has declined says so and leaves her free, until she is asked again or changes her mind', async () => {
  const group = await makeGroup()
  const night = await group.addNight('2036-10-09')
  const [bea, cat] = [await subscribe(group, 'Bea'), await subscribe(group, 'Cat')]
  const [ordinary, declined] = [
    [{ summary: 'Test Bunco', isBusy: true }],
    [{ summary: 'Not going: Test Bunco', isBusy: false, status: 'CONFIRMED' }],
  ]
  await night.answer('Bea', false)
  expect([await bea(), await cat()]).toMatchObject([declined, ordinary])
  await night.change({ date: '2036-10-16' })
  expect(await bea()).toMatchObject(ordinary)
  await night.change({ date: '2036-10-09' })
  expect(await bea()).toMatchObject(declined)
  await night.answer('Bea', true)
  expect(await bea()).toMatchObject(ordinary)
})

test('a sub’s feed has only her nights, and an address dies when it or her link is replaced', async () => {
  const group = await makeGroup()
  await group.addNight('2036-10-09')
  await (await group.addNight('2036-11-13')).standIn({ playerId: group.ids.Zoe })
  const first = await subscribe(group, 'Zoe')
  expect(await first()).toHaveLength(1)
  const second = await subscribe(group, 'Zoe')
  expect(await first()).toBeNull()
  await replaceLink(await group.manage(), group.ids.Zoe)
  expect(await second()).toBeNull()
})
