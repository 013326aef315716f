import { beforeEach, expect, test } from 'vitest'
import { attendeeOf } from '@/lib/core/records/night'
import { describeHeadCount } from '@/lib/core/words/nights'
import { markAttendance } from '@/lib/features/lineup/marking'
import { eraseContactDetails } from '@/lib/features/roster/erasing'
import { makeGroup } from '@/testing/group'
import { newBrowser } from '@/testing/links'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { mayClaimNote, writeAnswerNote } from './rsvp'

const site = withWaysOut()
let group, night

const heardBy = async (name) => (await site.tick()).flatMap(({ to, text }) => (to === name ? text : []))
const leaveNote = async (note) => writeAnswerNote(await night.access('answer-for-herself', 'Bea'), note)
async function bea() {
  const { attendees, absent } = await night.read()
  return [...attendees, ...absent].find(({ player }) => player.name === 'Bea')
}

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight(NIGHT)
  await giveWays(group, site.services, { mail: 'Ann Bea Zoe' })
})

test('a maybe keeps her seat and is counted apart, until she or the hostess says', async () => {
  await night.answer('Bea', 'maybe')
  expect(describeHeadCount(await night.read())).toBe(
    '1 said yes, 1 maybe, 2 haven’t answered. Plan on 4 coming: one full table.',
  )
  await markAttendance(await night.access('record-night'), group.ids.Bea, true)
  expect(describeHeadCount(await night.read())).toMatch(/^2 said yes, 2 haven’t answered/)
})

test.for([
  [-20, -4],
  [-3, -2],
])('a maybe given %i days before is asked again, once, %i days before', async ([given, asked]) => {
  itIs(given)
  await night.answer('Bea', 'maybe')
  itIs(asked - 1, '13:00')
  expect(await heardBy('Bea')).toEqual([])
  itIs(asked, '13:00')
  expect(await heardBy('Bea')).toEqual([
    expect.stringContaining('You said maybe to Thursday, October 9 at 7 pm. Can you come'),
  ])
  itIs(asked + 1)
  expect(await heardBy('Bea')).toEqual([])
})

test('a note reaches the hostess, and goes when the answer turns round or her details are erased', async () => {
  await expect(leaveNote('Late')).rejects.toThrow(refused('needs-answer'))
  await night.answer('Bea', true)
  await leaveNote('No nuts, please')
  itIs(-40, '12:06')
  expect(await heardBy('Ann')).toEqual([
    expect.stringContaining('Bea writes, about Thursday, October 9: “No nuts, please”'),
  ])
  await night.answer('Bea', 'maybe')
  expect((await bea()).note).toBe('No nuts, please')
  await night.answer('Bea', false)
  expect((await bea()).note).toBe('')
  await leaveNote('In hospital')
  await eraseContactDetails(await group.manage(), group.ids.Bea)
  expect((await bea()).note).toBe('')
})

test('a name that was only picked cannot read or change her note', async () => {
  await night.answer('Bea', true)
  await leaveNote('No nuts, please')
  const claim = await newBrowser(group).claim('Bea', night)
  expect(await mayClaimNote(claim, await night.read())).toBe(false)
  await expect(writeAnswerNote(claim, 'Nuts!')).rejects.toThrow(refused('no-access'))
})

test('her note comes back with her yes for a new date', async () => {
  await night.answer('Bea', true)
  await leaveNote('No nuts, please')
  await night.change({ date: '2036-10-16' })
  await night.answer('Bea', true)
  expect(attendeeOf(await night.read(), group.ids.Bea).note).toBe('No nuts, please')
})
