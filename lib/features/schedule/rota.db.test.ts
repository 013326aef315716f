import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { readCalendar } from '@/lib/core/records/night-summary'
import { listSeasons } from '@/lib/features/seasons/queries'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { openRota, propose, saveRota } from '@/testing/rota'

let group, access

beforeEach(async () => {
  group = await makeGroup()
  access = await group.manage()
})

const calendar = async () =>
  (await readCalendar(db(), access.group)).map(
    ({ date, time, hosts }) => `${date} ${time} ${hosts.map(({ name }) => name)}`,
  )
const paste = async (list, more = {}) =>
  propose(access, { ...(await openRota(access)), list, ...more }, 'read')

test('a pasted list is only proposed, with what was not understood, until she saves it', async () => {
  const draft = await paste('Ours\nNov 12, 2026 Dot\nJan 14 6:30 Ann & Bea: soup\nFeb 11 Zelda\nMar 11 Cat')
  expect(draft).toMatchObject({
    'nights.new-2027-01-14.note': 'At 6:30 pm. Left out: “soup”.',
    'nights.new-2027-02-11.note': expect.stringContaining('“Zelda”'),
    leftOut: expect.stringMatching(/“Ours”[^]*past: 1 night/),
  })
  expect(await calendar()).toEqual([])
  await saveRota(access, { ...draft, 'nights.new-2027-03-11.hostessId': 'no-night' })
  expect(await calendar()).toEqual(['2027-01-14 18:30 Ann,Bea', '2027-02-11 19:00 '])
})

test('months take the nights that they have, and the others need the group’s day', async () => {
  await group.addNight('2027-01-20')
  await expect(paste('January - Bea\nFebruary - Cat')).rejects.toThrow(refused('bad-entry'))
  await saveRota(access, await paste('January - Bea\nFebruary - Cat', { nth: '1', weekday: '2' }))
  expect(await calendar()).toEqual(['2027-01-20 19:00 Bea', '2027-02-02 19:00 Cat'])
})

test('a list moves a month’s night, and she is asked first if someone has answered', async () => {
  const night = await group.addNight('2027-01-20')
  await night.answer('Dot', true)
  const draft = await paste('Jan 14 Bea')
  const asked = []
  await saveRota({ ...access, ask: ({ consequences }) => asked.push(...consequences) }, draft)
  expect(asked).toEqual([
    expect.stringContaining('Dot answered for Wednesday, January 20, and will be asked again.'),
  ])
  expect(await calendar()).toEqual(['2027-01-14 19:00 Bea'])
})

test('assigning fills only the open rows of her table, and saves nothing', async () => {
  const draft = await propose(access, await paste('Jan 14 Bea\nFeb 11\nMar 11\nApr 8'), 'fairly')
  const hostesses = Object.keys(draft).flatMap((name) => (name.endsWith('.hostessId') ? draft[name] : []))
  expect([hostesses[0], hostesses.toSorted()]).toEqual([
    group.ids.Bea,
    ['Ann', 'Bea', 'Cat', 'Dot'].map((name) => group.ids[name]).sort(),
  ])
  expect(await calendar()).toEqual([])
})

test('two nights can change places, and never share a day', async () => {
  const [first, second] = [
    await group.addNight('2027-01-14'),
    await group.addNight('2027-02-11', { hostessId: group.ids.Bea }),
  ]
  const moved = { ...(await openRota(access)), [`nights.${first.id}.date`]: '2027-02-11' }
  await expect(saveRota(access, moved)).rejects.toThrow(refused('dates-clash'))
  await saveRota(access, { ...moved, [`nights.${second.id}.date`]: '2027-01-14' })
  expect(await calendar()).toEqual(['2027-01-14 19:00 Bea', '2027-02-11 19:00 Ann'])
})

test('a first list that runs from autumn to spring is one season', async () => {
  await saveRota(access, await paste('Sep 9, 2027 Ann\nDec 9 Bea\nMay 11 Cat'))
  expect((await listSeasons(access))[0]).toMatchObject({ from: '2027-09-01', to: '2028-05-31' })
})
