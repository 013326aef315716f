import { expect, test } from 'vitest'
import { addDays } from '@/lib/bunco/dates'
import { authorize } from '@/lib/core/access/access'
import { potOf } from '@/lib/core/records/night-results'
import { needsHostess } from '@/lib/core/records/night-summary'
import { describeHeadCount } from '@/lib/core/words/nights'
import { exportTables } from '@/lib/features/exports/tables'
import { dueAt } from '@/lib/features/notices/schedule'
import { newDatesText } from '@/lib/features/notices/texts'
import { updatePlayer } from '@/lib/features/roster/mutations'
import { toPattern } from '@/lib/features/schedule/pattern'
import { createSeasonNights } from '@/lib/features/schedule/plan'
import { findPreparations } from '@/lib/features/schedule/queries'
import { changePlan } from '@/lib/features/schedule/replan'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { assignAndSave } from '@/testing/rota'
import { listNights, nightsInView } from './queries'

const CLUB = {
  nth: 'weekly',
  weekday: 2,
  time: '14:00',
  firstMonth: '2097-01',
  lastMonth: 12,
  skipMonths: [],
  place: 'The clubhouse',
}

async function everDue(night) {
  const state = { night, group: { timeZone: 'UTC' }, plan: { days: {}, subsInOrder: false } }
  const noons = Array.from({ length: 30 }, (_, days) =>
    Date.parse(`${addDays(night.date, days - 25)}T12:00Z`),
  )
  const due = await Promise.all(noons.map((now) => dueAt(state, now)))
  return [...new Set(due.flat().map(({ name }) => name))].sort()
}

test('a party takes answers and plus-ones, has no subs, cards or money, and ends by itself', async () => {
  const group = await makeGroup()
  const party = await group.addNight(group.today, { kind: 'party' })
  await writeAnswer(await party.access('answer-for-herself', 'Bea'), true, false, { plusOnes: 2 })
  await party.answer('Cat', false)
  const night = await party.read()
  expect([describeHeadCount(night), potOf(night)]).toEqual([
    '2 said yes, 1 hasn’t answered. Plan on 3 coming, with 2 guests: 5 in all.',
    0,
  ])
  expect(await everDue(night)).toEqual(['head-count', 'hosting', 'invite', 'reminder', 'tonight'])
  await expect(party.askSubs('Cat', 'Zoe')).rejects.toThrow(refused('wrong-kind'))
  await expect(party.move('open')).rejects.toThrow(refused('wrong-kind'))

  await party.answer('Dot', true)
  await party.change({ date: group.inDays(-2) })
  expect(describeHeadCount(await party.read())).toBe('3 came, with 2 guests: 5 in all.')
  expect(await everDue(await party.read())).toEqual([])
  await expect(party.move('reopen')).rejects.toThrow(refused('wrong-kind'))
  expect(
    await nightsInView(authorize(await group.as('Bea'), 'enter-group'), await group.member()),
  ).toMatchObject({ open: [], last: undefined })
})

test('a night with cards or a sub cannot become a party', async () => {
  const group = await makeGroup()
  const [played, subbed] = [await group.addNight('2025-01-09'), await group.addNight('2099-01-08')]
  await played.enter(FOUR_CARDS)
  await subbed.askSubs('Cat', 'Zoe')
  await expect(played.change({ kind: 'party' })).rejects.toThrow(refused('has-record'))
  await expect(subbed.change({ kind: 'party' })).rejects.toThrow(refused('has-record'))
})

test.for([
  ['party', ['Ann', 'Bea']],
  ['party-turn', ['Bea']],
])('after Ann’s %s, the open nights go to %j', async ([kind, hostesses]) => {
  const group = await makeGroup({ members: ['Ann', 'Bea'] })
  await group.addNight('2097-01-10', { kind })
  const open = []
  for (const month of hostesses.keys())
    open.push(await group.addNight(`2097-0${month + 2}-10`, { hostessId: null }))
  await assignAndSave(await group.manage(), 'fairly')
  expect(
    (await Promise.all(open.map((night) => night.read()))).map(({ hosts }) => hosts[0].name).sort(),
  ).toEqual(hostesses)
})

test('a weekly club expects nobody, wants no hostess, nags nobody, and its plan moves week by week', async () => {
  const group = await makeGroup()
  await createSeasonNights(await group.manage(), toPattern(CLUB))
  const nights = async () => listNights(await group.member(), await group.member())
  const first = group.nightAt((await nights())[0].id)
  expect([
    (await nights()).length,
    (await nights()).some(needsHostess),
    await everDue(await first.read()),
  ]).toEqual([53, false, []])
  await first.answer('Bea', true)
  expect([await first.names(), potOf(await first.read()), await everDue(await first.read())]).toEqual([
    'Bea',
    500,
    ['tonight'],
  ])

  await changePlan(await group.manage(), toPattern({ ...CLUB, nth: 'fortnightly', weekday: 4 }))
  expect(await first.read()).toMatchObject({ date: '2097-01-03', place: 'The clubhouse' })
  expect(newDatesText({ name: 'Club' }, await nights()).split('\n')).toHaveLength(6)
  expect(await nights()).toHaveLength(26)
})

test('the hostess is shown the birthdays near her night, across New Year too', async () => {
  const group = await makeGroup()
  for (const [name, birthday] of [
    ['Bea', '12-30'],
    ['Cat', '02-14'],
  ])
    await updatePlayer(await group.manage(), {
      playerId: group.ids[name],
      role: 'member',
      name,
      email: null,
      phone: null,
      address: '',
      birthday,
    })
  const { birthdays } = await findPreparations(
    await (await group.addNight('2099-01-08')).access('see-invitation'),
  )
  expect(birthdays).toMatchObject([{ name: 'Bea' }])
  expect((await exportTables(await group.member())).roster[2].at(-1)).toBe('December 30')
})
