import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorizeAt, holderProofAt } from '@/lib/core/access/access'
import { takeReport } from '@/lib/features/delivery/text-reports'
import { signUpGuests } from '@/lib/features/fundraiser/signing-up'
import { claimPlayer } from '@/lib/features/groups/organizers'
import { handOver, takeNightOver } from '@/lib/features/handing-over/mutations'
import { markAttendance } from '@/lib/features/lineup/marking'
import { mergePlayers, undoMerge } from '@/lib/features/merging/mutations'
import { postponeTo, setNightStatus } from '@/lib/features/nights/status'
import { promoteSub, setRetired } from '@/lib/features/roster/mutations'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { addFundraiser } from '@/testing/fundraiser'
import { makeGroup } from '@/testing/group'
import { newBrowser } from '@/testing/links'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays, numberOf } from '@/testing/reaching'
import { findFollowUpText } from './follow-up'
import { findManualMessage, findManualMessageText, noteSentByHand } from './manual-messages'

const site = withWaysOut()
let group, night

async function heardAt(days, time) {
  itIs(days, time)
  return (await site.tick()).map(({ to, text }) => `${to}: ${text.replace(/\s*http\S+/, '')}`)
}

beforeEach(async () => {
  group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  night = await group.addNight(NIGHT, { place: '1 Ann St' })
  await giveWays(group, site.services, { mail: 'Ann Bea Cat Dot Yan Zoe' })
})

test('somebody who was never told of a night hears of no change to it', async () => {
  await night.change({ hostessId: group.ids.Bea, date: '2036-10-16' })
  expect(await heardAt(-39)).toEqual([])
})

test('whoever heard that a night was postponed hears of its new date, even months later', async () => {
  await heardAt(-7, '09:00')
  await night.move('postpone')
  expect(await heardAt(-7, '09:06')).toContainEqual(expect.stringMatching(/^Bea: .* is postponed/))
  await db().chase.deleteMany()
  await heardAt(60)
  await postponeTo(await night.access('run-night'), '2037-01-22')
  expect(await heardAt(60, '12:06')).toContainEqual(expect.stringMatching(/^Bea: .*January 22/))
})

test('a night that comes back without its hostess says so', async () => {
  await heardAt(-7, '09:00')
  await night.move('postpone')
  await heardAt(-7, '09:06')
  await db().host.deleteMany()
  await postponeTo(await night.access('run-night'), '2036-10-16')
  expect(await heardAt(-7, '09:12')).toContainEqual(
    expect.stringMatching(/^Bea: .* on after all.* Ann is no longer hosting Thursday, October 16/),
  )
})

test('a hostess who heard only that her night was off hears of its subs when it is back', async () => {
  await heardAt(-14, '09:00')
  await group.answerLink(await night.askSubs('Dot'), 'Zoe')
  await night.move('cancel')
  expect(await heardAt(-14, '09:06')).toContainEqual(expect.stringMatching(/^Ann: .* is cancelled. Sorry!$/))
  await night.move('restore')
  expect(await heardAt(-14, '09:12')).toContainEqual(expect.stringMatching(/^Ann: .* Zoe is playing for Dot/))
})

test('after invitations, a move is one message with both dates, which reaches a sub who was asked too', async () => {
  await night.askSubs('Dot', 'Zoe')
  await heardAt(-7, '09:00')
  await night.change({ date: '2036-10-08' })
  const moved = 'Test Bunco has moved from Thursday, October 9 to Wednesday, October 8 at 7 pm.'
  expect(await heardAt(-7, '09:04')).toEqual([])
  expect(await heardAt(-7, '09:06')).toEqual([
    expect.stringContaining(`Ann: ${moved}`),
    ...['Bea', 'Cat', 'Dot'].map((name) => `${name}: ${moved} Can you come on Wednesday, October 8?`),
    'Zoe: Thank you! We no longer need a sub on Thursday, October 9. That night has moved to Wednesday, October 8.',
  ])
  expect(await heardAt(-7, '12:00')).toEqual([])
})

test('a date that is mistyped as tomorrow and mended invites nobody', async () => {
  await night.change({ date: group.inDays(1) })
  expect(await heardAt(-40, '12:00')).toEqual([])
  await night.change({ date: NIGHT })
  expect(await heardAt(-40, '13:00')).toEqual([])
})

test('a wrong date that went out is corrected, even one in the past', async () => {
  await night.answer('Bea', true)
  await night.change({ date: '2026-10-09' })
  expect(await heardAt(-40, '12:10')).toEqual([
    expect.stringMatching(/^Bea: .*moved from Thursday, October 9 to Friday, October 9/),
  ])
  await night.change({ date: NIGHT })
  expect(await heardAt(-40, '12:20')).toEqual([
    expect.stringMatching(/^Bea: .*to Thursday, October 9 at 7 pm\.$/),
  ])
})

test('the hostess hears of each late drop-out by name', async () => {
  await db().player.updateMany({ where: { role: 'sub' }, data: { email: null } })
  await heardAt(-1, '09:00')
  await night.answer('Bea', false)
  expect(await heardAt(-1, '09:10')).toContain(
    'Ann: Bea can’t come on Thursday, October 9. That makes 3 down to come.',
  )
  await night.answer('Cat', false)
  expect(await heardAt(-1, '10:10')).toContain(
    'Ann: Cat can’t come on Thursday, October 9. That makes 2 down to come.',
  )
})

test('a sub whom a member names is announced to the hostess, and told where to go', async () => {
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  expect(await heardAt(-40, '12:10')).toEqual([
    'Ann: Zoe is playing for Bea on Thursday, October 9.',
    'Bea: Zoe is playing for you on Thursday, October 9.',
    'Zoe: You have the seat: Thursday, October 9 at 7 pm, at Ann’s, 1 Ann St.',
  ])
})

test('a fundraiser’s guests hear that it is off, and members who were never asked do not', async () => {
  const gala = await addFundraiser(group, '2036-11-01')
  for (const contact of [
    { name: 'Pat', email: 'pat@example.com', phone: null },
    { name: 'Una', email: null, phone: '312-555-0150' },
  ])
    await signUpGuests(holderProofAt(gala.link, null, null), [contact])
  await site.tick()
  await gala.move('cancel')
  expect(await findFollowUpText(await group.member(), await gala.read(), '')).toMatchObject({
    to: [{ name: 'Una', phone: '312-555-0150' }],
  })
  expect(await heardAt(-40, '12:10')).toEqual([
    'Pat: Test Bunco’s fundraiser on Saturday, November 1 is cancelled. Sorry!',
  ])
})

test('whoever is on a fundraiser’s waiting list hears that it has moved', async () => {
  const gala = await addFundraiser(group, '2036-11-01', 1)
  await gala.signUp('Una')
  await gala.book({ name: 'Pat', email: 'pat@example.com', phone: null })
  expect(await site.told(/on the waiting list/)).toBe('Pat')
  await gala.change({ date: '2036-11-02' })
  expect(await heardAt(-40, '12:10')).toContainEqual(
    expect.stringMatching(/^Pat: .*has moved from Saturday, November 1 to Sunday/),
  )
})

test('a member who comes back hears what changed while she was retired, however far off the night is', async () => {
  const later = await group.addNight('2036-12-11')
  await later.answer('Bea', true)
  await setRetired(await group.manage(), group.ids.Bea, true)
  await later.change({ time: '18:00' })
  await heardAt(-40, '12:10')
  await setRetired(await group.manage(), group.ids.Bea, false)
  expect(await heardAt(-40, '12:20')).toEqual(['Bea: Thursday, December 11 now starts at 6 pm, not 7 pm.'])
})

test('news that nobody has passed on is still asked for weeks later', async () => {
  await db().player.update({ where: { id: group.ids.Bea }, data: { email: null } })
  const later = await group.addNight('2036-12-11')
  await later.answer('Bea', true)
  await later.change({ time: '18:00' })
  for (const days of [-40, -20]) await heardAt(days, '12:10')
  expect(await findManualMessage(await group.member())).toMatchObject({ about: 'change' })
})

test('a text that was not delivered has not told her', async () => {
  await giveWays(group, site.services, { text: 'Bea' })
  await night.answer('Bea', true)
  await night.change({ time: '18:00' })
  itIs(-40, '12:10')
  const [{ reportTo }] = await site.tick()
  await takeReport(new URL(reportTo).searchParams.get('notice'), {
    MessageStatus: 'undelivered',
    To: numberOf('Bea'),
  })
  expect(await heardAt(-40, '12:11')).toEqual(['Bea: Thursday, October 9 now starts at 6 pm, not 7 pm.'])
})

test('when the mail to the subs bounces, the member is asked to send it', async () => {
  site.smtp.unknown.add('zoe@example.com')
  await night.askSubs('Bea', 'Zoe')
  await site.tick()
  expect(await findOpenRequest(await night.access('find-subs', 'Bea'), group.ids.Bea)).toMatchObject({
    bySite: [],
  })
})

test('an organizer who plays is reached at her account’s address', async () => {
  await db().player.update({ where: { id: group.ids.Bea }, data: { email: null } })
  await claimPlayer(await group.manage(), group.ids.Bea)
  expect(await heardAt(-7, '09:00')).toContainEqual(
    expect.stringContaining(`${group.account.email}: Test Bunco is on`),
  )
})

test('a clock that was twenty days ahead for a moment silences no reminder', async () => {
  await heardAt(-15, '12:00')
  await heardAt(5, '12:00')
  await heardAt(-15, '12:01')
  expect(await heardAt(-7, '09:00')).toEqual(
    ['Ann', 'Bea', 'Cat', 'Dot'].map((name) => expect.stringContaining(`${name}: `)),
  )
})

test('whoever collects hears once of those who say that they have paid, unless they take it back', async () => {
  await group.givePayNames('Ann', { venmo: 'Ann-Park' })
  for (const name of ['Bea', 'Cat', 'Dot']) await night.pay(name, 'paid')
  await night.pay('Dot', 'not-paid')
  expect(await heardAt(-40, '12:10')).toEqual(['Ann: Bea and Cat say they have paid you. Has it arrived?'])
})

test('news by text is not cut short', async () => {
  await giveWays(group, site.services, { text: 'Bea' })
  await night.answer('Bea', true)
  const directions =
    'past the church, left at the second light, then the blue door at the very back of the yard'
  await night.change({ time: '18:00', place: '2 Elm St', directions })
  expect(await heardAt(-40, '12:10')).toEqual([expect.stringContaining(`(${directions}), not 1 Ann St.`)])
})

test('a sub who was told that she is off the hook is not seated again by moving the night back', async () => {
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  await night.change({ date: '2036-10-16' })
  expect(await heardAt(-40, '12:10')).toContainEqual(expect.stringMatching(/^Zoe: .*off the hook/))
  await night.change({ date: NIGHT })
  expect(await night.names()).toBe('Ann Cat Dot')
})

test.for([
  ['game', 'Test Bunco has moved'],
  ['party', 'Test Bunco’s party has moved'],
])('news of a moved %s says what has moved', async ([kind, words]) => {
  const other = await group.addNight('2036-11-01', { kind })
  await other.answer('Bea', true)
  await other.change({ kind, date: '2036-11-02' })
  expect(await heardAt(-40, '12:10')).toEqual([expect.stringContaining(`Bea: ${words}`)])
})

test('the chat hears that a night which is back on has a new address, though not what it is', async () => {
  await db().player.updateMany({ data: { email: null } })
  await night.answer('Bea', true)
  await night.change({ place: '2 Elm St' })
  await night.move('cancel')
  await noteSentByHand(await night.access('see-night-history'), 'change', {
    [night.id]: (await night.read()).revision,
  })
  await night.move('restore')
  const { message } = await findFollowUpText(await group.member(), await night.read(), '', 'change')
  expect(message).toMatch(/on after all.* The address or the directions for .* have changed/)
  expect(message).not.toContain('Elm')
})

test('a message that may not have arrived still names the right hostess after she is merged', async () => {
  await night.answer('Bea', true)
  site.smtp.drops = true
  await night.change({ hostessId: group.ids.Cat })
  await heardAt(-40, '12:10')
  site.smtp.drops = false
  await mergePlayers(await group.manage(), { keptId: group.ids.Dot, goneId: group.ids.Cat })
  await night.change({ hostessId: group.ids.Ann })
  expect(await heardAt(-40, '14:00')).toContainEqual(
    expect.stringMatching(/^Bea: .* is now at Ann’s, not Dot’s/),
  )
})

test('her texts go on after a merge with a name that has the same number', async () => {
  await giveWays(group, site.services, { text: 'Cat' })
  await db().player.update({ where: { id: group.ids.Bea }, data: { phone: numberOf('Cat') } })
  await mergePlayers(await group.manage(), { keptId: group.ids.Bea, goneId: group.ids.Cat })
  itIs(-7)
  expect(await site.tick()).toContainEqual(
    expect.objectContaining({ way: 'text', text: expect.stringContaining('Are you coming?') }),
  )
})

test('once she has her head count, the hostess hears of a member who leaves or joins the group', async () => {
  await night.answer('Bea', true)
  await night.answer('Cat', false)
  await heardAt(-1, '09:00')
  for (const name of ['Bea', 'Cat']) await setRetired(await group.manage(), group.ids[name], true)
  await promoteSub(await group.manage(), group.ids.Yan)
  expect(await heardAt(-1, '11:00')).toContain(
    'Ann: Bea is no longer a member, and isn’t expected on Thursday, October 9. Yan is now a member, and is expected on Thursday, October 9. That makes 3 down to come.',
  )
})

test.for([
  ['moves', () => night.change({ date: '2036-10-08' }), /Zoe, thank you! .* moved to Wednesday, October 8/],
  ['is called off', () => night.move('cancel'), /October 9 is cancelled/],
])('a sub who was asked by hand is told by hand when the night %s', async ([, change, words]) => {
  await db().player.updateMany({ where: { groupId: group.id, role: 'sub' }, data: { email: null } })
  await night.askSubs('Dot', 'Zoe')
  await change()
  await heardAt(-39)
  const text = await findManualMessageText(
    await group.member(),
    await findManualMessage(await group.member()),
    '',
  )
  expect(text).toMatchObject({ to: [{ name: 'Zoe' }], message: expect.stringMatching(words) })
})

test('a merge that is undone, and a change to the roster that she made herself, are no news to the hostess', async () => {
  await claimPlayer(await group.manage(), group.ids.Ann)
  await heardAt(-1, '09:00')
  await setRetired(await group.manage(), group.ids.Bea, true)
  await mergePlayers(await group.manage(), { keptId: group.ids.Ann, goneId: group.ids.Dot })
  await undoMerge(await group.manage(), (await db().merge.findFirst()).id)
  expect(await heardAt(-1, '11:00')).not.toContainEqual(expect.stringMatching(/^Ann:.*(hosting|Bea)/))
})

test('the chat hears each fact once, whatever its readers were told before, and the subs share one sentence', async () => {
  await db().player.updateMany({ where: { groupId: group.id }, data: { email: null } })
  await night.answer('Bea', true)
  await db().player.update({ where: { id: group.ids.Cat }, data: { address: '1 Cat St' } })
  await night.askSubs('Dot', 'Yan', 'Zoe')
  await handOver(await night.access('run-night'), { hostessId: null })
  await takeNightOver(await night.access('offer-to-host', 'Cat'))
  await night.change({ date: '2036-10-16' })
  const { message } = await findFollowUpText(await group.member(), await night.read(), '', 'change')
  expect(message.replace(/ \/night.*/, '')).toBe(
    'Test Bunco has moved from Thursday, October 9 to Thursday, October 16 at 7 pm. Thursday, October 16 is now at Cat’s, not Ann’s. ' +
      'Yan and Zoe, thank you! We no longer need a sub on Thursday, October 9. That night has moved to Thursday, October 16. Members, can you come on the new date?',
  )
})

test.for([
  ['stays on', () => {}, /^Ann: .* is on after all/],
  ['is then really called off', () => night.move('cancel'), /^Ann: .* is cancelled/],
])('the real hostess hears that a night which was cancelled in her name %s', async ([, then, words]) => {
  await heardAt(-14, '09:00')
  const phone = await newBrowser(group).pick('Ann')
  await setNightStatus(await authorizeAt(await phone.viewer(), night.id, 'run-night'), 'cancel')
  await phone.giveBack()
  await then()
  expect(await heardAt(-14, '09:06')).toContainEqual(expect.stringMatching(words))
})

test('a sub who is taken off the list hears of it, however soon after she was put on it', async () => {
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  await markAttendance(await night.access('record-night'), group.ids.Zoe, false)
  expect(await heardAt(-40, '12:10')).toContainEqual(expect.stringMatching(/^Zoe: .*off the hook/))
})
