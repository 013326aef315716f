import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { writePublicLink, writePublicNames } from './mutations'
import { findPublicStandings, listPublicPeople, publicToken } from './public'

async function publicPageOf(group) {
  await writePublicLink(await group.manage(), true)
  return findPublicStandings(await publicToken(await group.manage()))
}

test('the public page tells a runner-up from the winner, without the prizes’ own names', async () => {
  const group = await makeGroup()
  const access = await group.manage()
  const { prizePlan } = access.group
  const first = prizePlan.prizes.find(({ category }) => category === 'most-wins')
  await reviseGroupRules(access, {
    prizePlan: { ...prizePlan, prizes: [first, { ...first, id: 'second', name: 'The $20 Hale Cup' }] },
  })
  const night = await group.addNight()
  await night.enter(FOUR_CARDS)
  await night.close()
  expect((await publicPageOf(group)).lastNight.prizes).toEqual([
    { name: 'Most wins', winners: 'Ann' },
    { name: 'Most wins, runner-up', winners: 'Bea' },
  ])
})

test('the organizer sees the names as the page will show them, and mends them', async () => {
  const group = await makeGroup({ members: ['Ann', 'Kowalski L.', 'Mary Jo Smith, RN'], subs: [] })
  const night = await group.addNight()
  await night.standIn({ name: 'Gia Ross' })
  group.ids.Gia = (await night.read()).attendees.find(({ role }) => role === 'guest').player.id
  await night.enter({
    'Kowalski L.': { wins: 12 },
    'Mary Jo Smith, RN': { wins: 10 },
    Ann: { wins: 8 },
    Gia: { wins: 6 },
  })
  await night.close()
  const [access, linda] = [await group.manage(), group.ids['Kowalski L.']]
  const listed = async () => (await listPublicPeople(access)).map(({ shown }) => shown)
  expect(await listed()).toEqual(['Ann', 'Gia R.', 'K. L.', 'Mary S.'])

  await writePublicNames(access, { [linda]: 'Linda', [group.ids.Gia]: 'Gigi', [group.ids.Ann]: 'Ann' })
  const page = await publicPageOf(group)
  expect(page.members.map(({ name, face }) => `${name} ${face.initials}`)).toEqual([
    'Linda L',
    'Mary S. MS',
    'Ann A',
  ])
  expect(page.lastNight.prizes.map(({ winners }) => winners)).toEqual(
    expect.arrayContaining(['Linda', 'Gigi']),
  )
  await expect(writePublicNames(access, { [linda]: 'ann' })).rejects.toThrow(refused('same-name', 'Ann'))

  await writePublicNames(access, { [linda]: '', [group.ids.Gia]: 'Gia R.' })
  expect(await db().player.count({ where: { groupId: group.id, publicName: { not: null } } })).toBe(0)
})

test('an organizer cannot name another group’s player', async () => {
  const [ours, theirs] = [await makeGroup(), await makeGroup()]
  await writePublicNames(await ours.manage(), { [theirs.ids.Ann]: 'Annie' })
  expect((await listPublicPeople(await theirs.manage()))[0].shown).toBe('Ann')
})
