import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { readCalendar } from '@/lib/core/records/night-summary'
import { makeGroup } from '@/testing/group'
import { proposedChoices } from './pattern'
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
