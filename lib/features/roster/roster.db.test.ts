import { expect, test } from 'vitest'
import { listRoster } from '@/lib/core/roster/queries'
import { contacts, FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { createPlayers, setRetired, updatePlayer } from './mutations'

const namesIn = async (group) => (await listRoster(await group.manage())).map(({ name }) => name)
const add = async (group, people, duplicates) =>
  createPlayers(await group.manage(), { people, role: 'member', duplicates })

test('two players may share a first name', async () => {
  expect(await namesIn(await makeGroup({ members: ['Sue Marsh', 'Sue Brown', 'Émilie'], subs: [] }))).toEqual(
    ['Émilie', 'Sue Brown', 'Sue Marsh'],
  )
})

test('a repeat draws a warning, and is then left out or kept distinct as she says', async () => {
  const group = await makeGroup({ members: ['Renée O’Neil'], subs: [] })
  const people = contacts("renee o'neil", 'Bea')
  await expect(add(group, people)).rejects.toThrow(refused('same-name', 'Renée O’Neil'))
  await add(group, people, 'skip')
  await add(group, contacts('Bea'), 'keep')
  expect(await namesIn(group)).toEqual(['Bea', 'Bea (2)', 'Renée O’Neil'])
})

test('the same phone under another name draws a warning', async () => {
  const people = [
    { name: 'Sue', phone: '312-555-0101' },
    { name: 'Susan', phone: '+1 (312) 555 0101' },
  ]
  await expect(add(await makeGroup(), people)).rejects.toThrow(refused('same-name', 'Susan', 'Sue.'))
})

test('the limit on players is named', async () => {
  const people = contacts(...Array.from({ length: 496 }, (_, index) => `Player ${index}`))
  await expect(add(await makeGroup(), people)).rejects.toThrow(refused('full', '500'))
})

test('a retired player keeps her results and is no longer expected', async () => {
  const group = await makeGroup()
  const [played, coming] = [await group.addNight(), await group.addNight('2099-01-08')]
  await played.enter(FOUR_CARDS)
  await setRetired(await group.manage(), group.ids.Dot, true)
  expect(await played.cardOf('Dot')).toMatchObject({ wins: 6 })
  expect((await coming.read()).attendees.map(({ player }) => player.name)).toEqual(['Ann', 'Bea', 'Cat'])
})

test('another group’s player cannot be changed', async () => {
  const [ours, theirs] = [await makeGroup(), await makeGroup()]
  const details = { playerId: theirs.ids.Ann, name: 'Mallory', email: null, phone: null, role: 'sub' }
  await expect(updatePlayer(await ours.manage(), details)).rejects.toThrow(refused('not-on-roster'))
})

test('a form that is sent twice is carried out once', async () => {
  const group = await makeGroup({ members: [], subs: [] })
  const access = { ...(await group.manage()), submission: 'double tap' }
  await Promise.all(
    [1, 2].map(() => createPlayers(access, { people: contacts('Sue'), role: 'sub', duplicates: 'keep' })),
  )
  expect(await namesIn(group)).toEqual(['Sue'])
})
