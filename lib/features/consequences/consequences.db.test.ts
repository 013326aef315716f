import { beforeEach, describe, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { attendeeOf } from '@/lib/core/records/night'
import { readCalendar } from '@/lib/core/records/night-summary'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { handOver } from '@/lib/features/handing-over/mutations'
import { takeBackAnswer } from '@/lib/features/lineup/marking'
import { mergePlayers } from '@/lib/features/merging/mutations'
import { updateNight } from '@/lib/features/nights/mutations'
import { promoteSub, setRetired, updatePlayer } from '@/lib/features/roster/mutations'
import { writeHostingWishes } from '@/lib/features/schedule/hosting'
import { createSeasonNights } from '@/lib/features/schedule/plan'
import { claimDish, createDishes } from '@/lib/features/schedule/preparations'
import { findPreparations } from '@/lib/features/schedule/queries'
import { changePlan } from '@/lib/features/schedule/replan'
import { createSwap, settleSwap } from '@/lib/features/schedule/swaps'
import { findRecap, recapText } from '@/lib/features/story/recap'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { addFundraiser } from '@/testing/fundraiser'
import { FOUR_CARDS, makeGroup, NIGHT_DETAILS } from '@/testing/group'
import { itIs, NIGHT } from '@/testing/notices'
import { refused } from '@/testing/refused'

const LATER = '2036-11-13'

let group, night, asked

const asking = async (access = group.manage()) => ({
  ...(await access),
  ask: ({ consequences }) => asked.push(...consequences),
})
const move = async (date, changes = {}) =>
  updateNight(
    await asking(night.access('run-night')),
    { ...NIGHT_DETAILS, date, hostessId: group.ids.Ann, ...changes },
    await group.manage(),
  )
const answers = async (at = night) =>
  (await at.read()).attendees
    .map(
      ({ player, answered, forPlayer }) =>
        `${player.name}${answered ? '' : '?'}${forPlayer ? ` for ${forPlayer.name}` : ''}`,
    )
    .join(', ')
const seatZoeFor = async (name) => group.answerLink(await night.askSubs(name, 'Zoe'), 'Zoe')

beforeEach(async () => {
  itIs(-20)
  group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  night = await group.addNight(NIGHT)
  asked = []
})

describe('moving a night', () => {
  test('that nobody has answered for asks nothing', async () => {
    await move('2036-10-16')
    expect(asked).toEqual([])
  })

  test('lists what it does, asks everyone again, and moving it back brings the answers back', async () => {
    await createSwap(
      await night.access('run-night'),
      (await group.addNight(LATER, { hostessId: group.ids.Bea })).id,
    )
    await night.answer('Bea', true)
    await seatZoeFor('Cat')
    await night.askSubs('Dot', 'Yan')
    await move('2036-10-16')
    expect(asked).toEqual([
      'Bea, Cat, and Dot answered for Thursday, October 9, and will be asked again.',
      'Zoe will no longer have a seat on Thursday, October 9.',
      'Subs will no longer be asked for Dot’s seat on Thursday, October 9.',
      'Ann’s offer to swap Thursday, October 9 for Thursday, November 13 is withdrawn.',
    ])
    expect(await answers()).toBe('Ann?, Bea?, Cat?, Dot?')
    expect(attendeeOf(await night.read(), group.ids.Cat).earlierAnswer).toEqual({
      date: NIGHT,
      coming: false,
    })
    await move(NIGHT)
    expect(await answers()).toBe('Ann?, Bea, Zoe for Cat')
  })

  test('keeps the answers when only the time changes', async () => {
    await night.answer('Bea', true)
    await move(NIGHT, { time: '18:00' })
    expect([asked, await answers()]).toEqual([[], 'Ann?, Bea, Cat?, Dot?'])
  })

  test('into the past asks first', async () => {
    await move('2026-10-09')
    expect(asked).toEqual([expect.stringMatching(/October 9, 2026 has already passed/)])
  })

  test('refuses an answer from a page that shows the old date', async () => {
    await move('2036-10-16')
    await expect(
      writeAnswer(await night.access('answer-for-herself', 'Bea'), true, false, { date: NIGHT }),
    ).rejects.toThrow(refused('changed', 'Thursday, October 16'))
  })
})

test('an answer that was entered by mistake goes back to not heard from', async () => {
  await night.askSubs('Bea', 'Zoe')
  await takeBackAnswer(await night.access('record-night'), group.ids.Bea)
  expect([await answers(), (await night.read()).requests]).toEqual(['Ann?, Bea?, Cat?, Dot?', []])
})

describe('the roster', () => {
  test('retiring a hostess leaves her night with no hostess and no address, and frees her dish', async () => {
    await night.change({ place: '1 Ann St' })
    await createDishes(await night.access('run-night'), ['Salad'])
    await claimDish(await night.access('bring-something', 'Ann'), (await db().dish.findFirst()).id, true)
    await setRetired(await asking(), group.ids.Ann, true)
    expect(asked).toEqual([
      'Thursday, October 9 will need a new hostess.',
      expect.stringContaining('Ann was bringing Salad'),
    ])
    expect(await night.read()).toMatchObject({ hosts: [], place: '' })
  })

  test('becoming a sub gives up her turn too', async () => {
    await updatePlayer(await asking(), {
      playerId: group.ids.Ann,
      role: 'sub',
      name: 'Ann',
      email: null,
      phone: null,
      address: '',
    })
    expect([asked, await answers()]).toEqual([
      ['Thursday, October 9 will need a new hostess.'],
      'Bea?, Cat?, Dot?',
    ])
  })

  test('a member who is retired and brought back still has her sub', async () => {
    await seatZoeFor('Cat')
    for (const retired of [true, false]) await setRetired(await group.manage(), group.ids.Cat, retired)
    expect(await answers()).toBe('Ann?, Bea?, Dot?, Zoe for Cat')
  })

  test('a seated sub who is made a member keeps her yes, and the seat is open again', async () => {
    await seatZoeFor('Cat')
    await promoteSub(await asking(), group.ids.Zoe)
    expect(asked).toContain('Cat will need another sub on Thursday, October 9.')
    expect(await answers()).toBe('Ann?, Bea?, Dot?, Zoe')
    expect(await db().subRequest.findMany({ where: { attendee: null } })).toMatchObject([{ givenUpBy: '' }])
  })

  test('a merge keeps both names’ months, and says what it cannot keep', async () => {
    const { Cat: keptId, Dot: goneId } = group.ids
    await db().player.update({
      where: { id: keptId },
      data: { email: 'cat@example.com', wishedMonths: [3, 4] },
    })
    await db().player.update({
      where: { id: goneId },
      data: { email: 'dot@example.com', blockedMonths: [4, 5] },
    })
    await mergePlayers(await asking(), { keptId, goneId })
    expect(asked[0]).toBe('Each has her own e-mail. Cat’s is kept, and Dot’s is not.')
    expect(await db().player.findUnique({ where: { id: keptId } })).toMatchObject({
      wishedMonths: [3],
      blockedMonths: [4, 5],
    })
  })
})

describe('hosting', () => {
  test('in a swap the theme goes with her and the notes stay, and she comes to a night that she had declined', async () => {
    await night.change({ theme: 'Luau', notes: 'It’s Joy’s birthday' })
    await seatZoeFor('Bea')
    const later = await group.addNight(LATER, { hostessId: group.ids.Bea })
    await createSwap(await night.access('run-night'), later.id)
    await settleSwap(await asking(later.access('run-night')), (await db().swap.findFirst()).id, true)
    expect(asked).toEqual([
      expect.stringContaining('As its hostess, she will be down as coming'),
      expect.stringContaining('Zoe will no longer'),
    ])
    expect([await night.read(), await later.read()]).toMatchObject([
      { theme: '', notes: 'It’s Joy’s birthday' },
      { theme: 'Luau', notes: '' },
    ])
    expect(await night.names()).toBe('Ann Bea Cat Dot')
  })

  test.each([
    [
      'a hand-over',
      async () => handOver(await night.access('run-night', 'Ann'), { hostessId: group.ids.Bea }),
    ],
    ['a new hostess in the form', () => night.change({ hostessId: group.ids.Bea })],
  ])('%s leaves the kit with whoever took it home', async (_, change) => {
    const last = await group.addNight(group.inDays(-3), { hostessId: group.ids.Cat })
    await last.enter(FOUR_CARDS, { by: 'Olive' })
    await last.close()
    await change()
    expect((await findPreparations(await night.access('see-invitation'))).kitHolder.name).toBe('Ann')
  })

  test('blocking a month that she hosts says so', async () => {
    await writeHostingWishes(await asking(), {
      playerId: group.ids.Ann,
      excused: false,
      blockedMonths: [10],
      wishedMonths: [],
    })
    expect(asked).toEqual(['Ann can’t host in October, and is down to host on Thursday, October 9.'])
  })
})

test('changing the plan keeps a hostess’s time, and says which nights do not follow it', async () => {
  group = await makeGroup()
  const plan = {
    from: '2036-09-01',
    to: '2037-01-31',
    on: { weekday: 6, nth: 3 },
    time: '19:00',
    skipMonths: [],
  }
  await createSeasonNights(await group.manage(), plan)
  const calendar = async () => readCalendar(db(), (await group.member()).group)
  const [, october, november, december] = (await calendar()).map(({ id }) => group.nightAt(id))
  await october.change({ time: '18:00' })
  await november.change({ date: '2036-11-02' })
  await december.answer('Bea', true)
  await changePlan(await asking(), { ...plan, on: { weekday: 1, nth: 3 }, skipMonths: [12] })
  expect(asked).toEqual([
    'Saturday, September 20 stays as it is, since Monday, September 15 has passed.',
    'Saturday, October 18 keeps its own time, 6 pm.',
    'Saturday, December 20 stays, since it has invitations, answers or money. To drop it, cancel it.',
    'Sunday, November 2 was set by hand, and stays. There will be no night on Monday, November 17.',
  ])
  expect((await calendar()).map(({ date, time }) => `${date} ${time}`)).toEqual([
    '2036-09-20 19:00',
    '2036-10-20 18:00',
    '2036-11-02 19:00',
    '2036-12-20 19:00',
    '2037-01-19 19:00',
  ])
})

test('changing the plan does not bring back a month that is off', async () => {
  group = await makeGroup()
  const plan = {
    from: '2036-10-01',
    to: '2036-11-30',
    on: { weekday: 4, nth: 2 },
    time: '19:00',
    skipMonths: [],
  }
  await createSeasonNights(await group.manage(), plan)
  const calendar = async () => readCalendar(db(), (await group.member()).group)
  await group.nightAt((await calendar())[1].id).move('postpone')
  await changePlan(await asking(), { ...plan, on: { weekday: 5, nth: 2 } })
  expect(asked).toEqual([
    'Thursday, November 13 is off, and stays off. There will be no night on Friday, November 14.',
  ])
  expect((await calendar()).map(({ date }) => date)).toEqual(['2036-10-10'])
})

test('cutting a fundraiser’s places below those booked asks first', async () => {
  const gala = await addFundraiser(group, LATER)
  for (const name of ['Pat', 'Una', 'Val']) await gala.signUp(name)
  const stored = await db().collection.findFirst()
  for (const places of [3, 2]) {
    const { name, amount, collectorId } = stored
    await writeFundraiser(await asking(gala.access('run-night')), { name, amount, collectorId, places })
  }
  expect(asked).toEqual([expect.stringContaining('3 places are booked, which is 1 too many')])
})

test('the recap of a night that was reopened says that it is corrected', async () => {
  const played = await group.addNight(group.inDays(-1))
  await played.enter(FOUR_CARDS, { traveler: 'Ann' })
  async function headline() {
    await played.close()
    const [member, record] = [await group.member(), await played.read()]
    return recapText(member.group, record, await findRecap(member, record), '').split('\n')[0]
  }
  expect(await headline()).toBe('Test Bunco, Thursday, September 18')
  await played.move('reopen')
  expect(await headline()).toBe('Test Bunco, Thursday, September 18 (corrected)')
})
