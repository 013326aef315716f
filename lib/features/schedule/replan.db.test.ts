import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { addDays, datesOf } from '@/lib/bunco/dates'
import { readCalendar } from '@/lib/core/records/night-summary'
import { storedPattern } from '@/lib/core/records/stored-json'
import { makeGroup } from '@/testing/group'
import { proposedChoices, choicesOf, toPattern } from './pattern'
import { createSeasonNights } from './plan'
import { changePlan, findPlan, undoPlan } from './replan'

const THURSDAYS = {
  from: '2098-01-01',
  to: '2098-03-31',
  on: { weekday: 4, nth: 2 },
  time: '19:00',
  skipMonths: [],
}
const TUESDAYS = { ...THURSDAYS, on: { weekday: 2, nth: 2 }, time: '18:30' }

let group, access, january

const calendar = async () =>
  (await readCalendar(db(), access.group)).map(({ date, time, hosts }) =>
    `${date} ${time} ${hosts[0]?.name ?? ''}`.trim(),
  )

beforeEach(async () => {
  group = await makeGroup()
  access = await group.manage()
  await createSeasonNights(access, THURSDAYS)
  january = group.nightAt((await findPlan(access)).nights[0].id)
  await january.change({ hostessId: group.ids.Bea })
})

test('a plan on the wrong weekday moves in one step, with its hostesses, and everyone is asked again', async () => {
  await january.answer('Cat', false)
  await changePlan(access, TUESDAYS)
  expect(await calendar()).toEqual(['2098-01-14 18:30 Bea', '2098-02-11 18:30', '2098-03-11 18:30'])
  expect(await january.names()).toBe('Ann Bea Cat Dot')
})

test('its months can change too, and a night that was moved by hand is left alone', async () => {
  await january.change({ date: '2098-01-20' })
  await changePlan(access, { ...TUESDAYS, to: '2098-04-30', skipMonths: [2] })
  expect(await calendar()).toEqual(['2098-01-20 19:00 Bea', '2098-03-11 18:30', '2098-04-08 18:30'])
})

test('undoing it keeps only the nights with something recorded', async () => {
  await january.answer('Cat', true)
  expect(await undoPlan(access)).toEqual(['2098-01-09'])
  expect(await calendar()).toEqual(['2098-01-09 19:00 Bea'])
})

test('once it is undone, the same months are proposed again and not next year’s', async () => {
  await undoPlan(access)
  expect(await findPlan(access)).toBeNull()
  expect(proposedChoices(THURSDAYS, group.today, []).firstMonth).toBe('2098-01')
  expect(proposedChoices(THURSDAYS, group.today, ['2098-01-01']).firstMonth).toBe('2098-01')
  expect(proposedChoices(THURSDAYS, group.today, ['2098-01-09', '2098-02-13']).firstMonth).toBe('2099-01')
})

test('a first plan is for next year when the rest of this one has its nights', () => {
  const firstMonth = (...taken) => proposedChoices(null, '2026-10-05', taken).firstMonth
  expect([firstMonth('2026-11-12'), firstMonth('2026-11-12', '2026-12-10')]).toEqual(['2026-10', '2027-01'])
})

test('on January 3 a first plan begins with January, unless January has its night', () => {
  const firstMonth = (...taken) => proposedChoices(null, '2027-01-03', taken).firstMonth
  expect([firstMonth(), firstMonth('2027-01-02')]).toEqual(['2027-01', '2027-02'])
})

test('a fixed place keeps the hostesses, leaves a night’s own place alone, and can be taken off again', async () => {
  const [, february] = (await findPlan(access)).nights.map(({ id }) => group.nightAt(id))
  await february.change({ atHome: false, place: 'The park' })
  const venues = async () =>
    (await Promise.all([january.read(), february.read()])).map(
      ({ kind, atHome, place }) => `${kind} ${atHome ? 'at home' : place}`,
    )
  await changePlan(access, toPattern({ ...choicesOf(THURSDAYS), place: 'The hall' }))
  expect([await venues(), (await calendar())[0]]).toEqual([
    ['game The hall', 'game The park'],
    '2098-01-09 19:00 Bea',
  ])
  await changePlan(access, THURSDAYS)
  expect(await venues()).toEqual(['game at home', 'game The park'])
})

test('a change to every fourth or sixth week takes each hostess to the nearest new date', async () => {
  const every = (nth, weeksIn) => toPattern({ ...choicesOf(THURSDAYS), nth, weeksIn })
  await changePlan(access, every('four-weekly', 0))
  expect(await calendar()).toEqual([
    '2098-01-02 19:00 Bea',
    '2098-01-30 19:00',
    '2098-02-27 19:00',
    '2098-03-27 19:00',
  ])
  await changePlan(access, every('six-weekly', 2))
  expect(await calendar()).toEqual(['2098-01-16 19:00 Bea', '2098-02-27 19:00'])
})

test.for([
  ['fortnightly', 2],
  ['four-weekly', 4],
  ['six-weekly', 6],
])('a %s plan keeps its step over New Year, on any day and in any year', ([nth, weeks]) => {
  for (let weekday = 1; weekday <= 7; weekday++) {
    let pattern = toPattern({ ...choicesOf(THURSDAYS), nth, weekday, weeksIn: 1, lastMonth: 12 })
    for (let years = 0; years < 7; years++) {
      const dates = datesOf(pattern)
      pattern = storedPattern.parse(toPattern(proposedChoices(pattern, '2098-01-01', dates)))
      expect(datesOf(pattern)[0]).toBe(addDays(dates.at(-1), 7 * weeks))
    }
  }
})
