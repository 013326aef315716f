import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { seatingKey } from '@/lib/bunco/play'
import { peopleAt } from '@/lib/bunco/seating'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { setPresence, setRounds, swapPlayers } from './mutations'

const [US, THEM] = [0, 1].map((winner) => ({ kind: 'result', winner }))
let group, night, hostess, tables

const nameOf = (id) => Object.keys(group.ids).find((name) => group.ids[name] === id)
const marksOf = async (id) => (await night.cardOf(nameOf(id))).marks
const questions = async () => (await night.review()).questions.map(({ text }) => text)

beforeEach(async () => {
  group = await makeGroup({ members: ['Ann', 'Bea', 'Cat', 'Dot', 'Eve', 'Fay', 'Gil', 'Hope'] })
  night = await group.addNight(group.today)
  hostess = await night.access('record-night', 'Ann')
  await night.draw()
  ;({ tables } = await night.view())
})

test('a latecomer and a leaver change the next round, though no table has tapped in this one', async () => {
  const [[leaver]] = tables[0]
  await night.standIn({ playerId: group.ids.Zoe })
  await setPresence(hostess, 1, null, false)
  await setPresence(hostess, 1, leaver, true)
  expect((await night.view()).tables).toEqual(tables)

  for (const table of [1, 2]) await night.report(1, table, US)
  expect([await marksOf(leaver), await marksOf(group.ids.Zoe)]).toEqual(['W', ''])
  const seated = peopleAt((await night.view()).tables)
  expect([seated.includes(leaver), seated.includes(group.ids.Zoe)]).toEqual([false, true])
})

test('a late result that differs from the one entered since is a question, and nothing says Checked', async () => {
  const [[us], [them]] = tables[1]
  await setRounds(hostess, 1, 1)
  for (const table of [1, 2]) await night.report(1, table, US)
  await night.report(1, 2, THEM)
  expect(await marksOf(us)).toBe('W')
  expect(await questions()).toEqual(['Two phones disagree about round 1 at table 2. Who won?'])
  expect((await night.review()).verdict.kind).toBe('wrong')
  await expect(night.close()).rejects.toThrow(refused('needs-answer'))

  await night.rule(nameOf(them))
  expect([await marksOf(us), await marksOf(them)]).toEqual(['L', 'W'])
  expect((await night.review()).verdict.kind).toBe('checked')
})

async function swapWhileTapsWait() {
  const [here, there] = [tables[1][0][0], tables[0][0][0]]
  await swapPlayers(hostess, 1, here, there)
  const seated = seatingKey(tables[1])
  await night.report(1, 2, { kind: 'roll', result: 'bunco', seat: 1, seated }, { ...US, seated })
  expect(await questions()).toEqual([
    expect.stringContaining(`a Bunco by ${nameOf(here)}. Who really played at table 2?`),
  ])
  expect([await marksOf(here), await marksOf(there)]).toEqual(['', ''])
  return { here, there }
}

test('taps that waited through a swap count for those who really sat there', async () => {
  const { here, there } = await swapWhileTapsWait()
  await night.rule('as the phone has it')
  expect((await night.view()).tables).toEqual(tables)
  expect(await night.cardOf(nameOf(here))).toMatchObject({ marks: 'W', buncos: 1 })
  expect([await marksOf(there), await questions()]).toEqual(['', []])
})

test('if people did move, the Bunco follows its roller and the win stays with the chairs', async () => {
  const { here, there } = await swapWhileTapsWait()
  await night.rule('as you changed it')
  expect(await night.cardOf(nameOf(here))).toMatchObject({ marks: '', buncos: 1 })
  expect(await night.cardOf(nameOf(there))).toMatchObject({ marks: 'W', buncos: 0 })
  expect(await questions()).toEqual([])
})

test('a phone cannot name someone who is not at the night, or one person twice', async () => {
  const [first, second] = peopleAt(tables)
  for (const seated of [`${group.ids.Zoe},${first},${second},`, `${first},${first},${second},`])
    await expect(night.report(1, 1, { ...US, seated })).rejects.toThrow(refused('not-playing'))
})

test('history has the result of a round that was undone and reported again', async () => {
  await night.report(1, 1, US)
  const [slip] = await night.report(1, 2, US)
  await night.report(1, 2, { kind: 'undo', of: slip.id })
  await night.report(1, 2, THEM)
  const entries = await db().historyEntry.findMany({
    where: { subject: 'Round 1, table 2' },
    orderBy: { id: 'asc' },
  })
  expect(entries.map(({ after }) => after)).toEqual([
    'no result',
    `${tables[1][1].map(nameOf).join(' & ')} won`,
  ])
})

test('a Bunco that the hostess entered under her own seats stays with its roller when the phone’s are taken', async () => {
  const [[first], [second]] = tables[1]
  await swapPlayers(hostess, 1, first, second)
  await night.report(1, 2, { kind: 'roll', result: 'bunco', seat: 2 })
  await night.report(1, 2, { ...US, seated: seatingKey(tables[1]) })
  await night.rule('as the phone has it')
  expect(await night.cardOf(nameOf(first))).toMatchObject({ marks: 'W', buncos: 1 })
  expect(await night.cardOf(nameOf(second))).toMatchObject({ marks: 'L', buncos: 0 })
})

test('a latecomer who turns out not to have played a round has missed it, and has not sat it out', async () => {
  for (const table of [1, 2]) await night.report(1, table, US)
  const real = (await night.view()).tables
  await night.standIn({ playerId: group.ids.Zoe })
  await setPresence(hostess, 2, null, false, { hasNotBegun: true })
  const changed = (await night.view()).tables.findIndex((table) => peopleAt([table]).includes(group.ids.Zoe))
  await night.report(2, changed + 1, { ...US, seated: seatingKey(real[changed]) })
  await night.rule('as the phone has it')
  expect(await night.view()).toMatchObject({ tables: real, sittingOut: [] })
  expect(await marksOf(group.ids.Zoe)).toBe('')
})

test('a latecomer whose turn it was to sit out has sat out, though a swap that came too late gave her a chair', async () => {
  await limitTables(hostess, 2)
  // So many come that one of them has to wait.
  for (const name of 'Una Viv Xia Ida Joy Kay Lou Mae Nan'.split(' ')) await night.standIn({ name })
  for (const table of [1, 2]) await night.report(1, table, US)
  const { tables: real, sittingOut } = await night.view()
  const latecomer = sittingOut.find((id) => !peopleAt(tables).includes(id))
  await swapPlayers(hostess, 2, real[0][0][0], latecomer)
  await night.report(2, 1, { ...US, seated: seatingKey(real[0]) })
  await night.rule('as the phone has it')
  expect(await night.view()).toMatchObject({ tables: real, sittingOut })
})

test('a change of partners that arrives after the result is a question about who won', async () => {
  const [[first, third], [, fourth]] = tables[1]
  await night.report(1, 2, US)
  await night.report(1, 2, { kind: 'pairing', partner: 4 })
  expect([await marksOf(third), await questions()]).toEqual(['W', [expect.stringContaining('Who won?')]])
  await night.rule(nameOf(fourth))
  expect([await marksOf(first), await marksOf(third), await marksOf(fourth), await questions()]).toEqual([
    'W',
    'L',
    'W',
    [],
  ])
})
