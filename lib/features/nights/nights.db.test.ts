import { beforeEach, expect, test } from 'vitest'
import { DEFAULT_RULES, PRESETS } from '@/lib/bunco/presets'
import { potOf } from '@/lib/core/records/night-results'
import { listRoster } from '@/lib/core/roster/queries'
import { describeRoom } from '@/lib/core/words/nights'
import { reviseGroupRules, reviseNightRules } from '@/lib/features/house-rules/mutations'
import { markAttendance } from '@/lib/features/lineup/marking'
import { enterGuests } from '@/lib/features/lineup/stand-ins'
import { acceptPartCard, finishNight } from '@/lib/features/prizes/mutations'
import { reviewClosing } from '@/lib/features/prizes/review'
import { createPlayers } from '@/lib/features/roster/mutations'
import { contacts, FOUR_CARDS, makeGroup, NIGHT_DETAILS } from '@/testing/group'
import { refused } from '@/testing/refused'
import { reopenNight, setScorekeeper, updateNight } from './mutations'

let group, night
beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight()
})

const playing = async (at = night) => (await at.read()).attendees.map(({ player }) => player.name)

test('a sub takes the member’s seat, a guest adds one, and tables and ghosts follow', async () => {
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  await night.standIn({ name: 'Gia' })
  expect(await playing()).toEqual(['Ann', 'Bea', 'Cat', 'Gia', 'Zoe'])
  expect(describeRoom(await night.read())).toBe('5 players: 2 tables, with 3 ghosts.')
  expect(potOf(await night.read())).toBe(2500)
  expect((await listRoster(await group.manage())).map(({ name }) => name)).not.toContain('Gia')
  await expect(night.standIn({ name: 'Hal', forPlayerId: group.ids.Dot })).rejects.toThrow(
    refused('taken', 'Zoe', 'Dot'),
  )
})

test('a typed name that is said to be someone listed gives her the seat', async () => {
  const zoe = { name: 'zoe', forPlayerId: group.ids.Dot }
  await expect(night.standIn(zoe)).rejects.toThrow(refused('same-name', 'Zoe'))
  await night.standIn({ ...zoe, duplicates: 'skip' })
  expect((await night.read()).attendees.at(-1)).toMatchObject({
    player: { id: group.ids.Zoe },
    forPlayer: { name: 'Dot' },
  })
  await expect(night.standIn({ name: 'Ann', duplicates: 'skip' })).rejects.toThrow(
    refused('seated-already', 'Ann'),
  )
  expect(await playing()).toEqual(['Ann', 'Bea', 'Cat', 'Zoe'])
})

test('a pasted list seats those on it who are listed already, once each', async () => {
  await enterGuests(await night.access('record-night'), contacts('Ann', 'Zoe', 'Una', 'zoe'), 'skip')
  expect((await playing()).sort()).toEqual(['Ann', 'Bea', 'Cat', 'Dot', 'Una', 'Zoe'])
})

test('marking someone away by mistake loses nothing', async () => {
  await night.enter(FOUR_CARDS)
  await markAttendance(await night.access('record-night'), group.ids.Dot, false, { wasNeverHere: true })
  expect(await playing()).not.toContain('Dot')
  await markAttendance(await night.access('record-night'), group.ids.Dot, true)
  expect(await night.cardOf('Dot')).toMatchObject({ wins: 6 })
})

test('a night follows the group until its first score or its hostess’s own change', async () => {
  const [changed, untouched] = [await group.addNight('2099-01-08'), await group.addNight('2099-02-12')]
  await night.tap('Bea', { kind: 'mark', round: 1, mark: 'W' })
  await reviseNightRules(await changed.access('run-night', 'Ann'), {
    rules: { ...DEFAULT_RULES, rounds: 12 },
  })

  await reviseGroupRules(await group.manage(), {
    rules: { ...DEFAULT_RULES, rounds: 24 },
    prizePlan: { ...PRESETS['cow-a-bunco'].prizePlan, buyIn: 1000 },
  })
  await createPlayers(await group.manage(), { people: contacts('Eve'), role: 'member' })

  const after = await Promise.all([night, changed, untouched].map(({ read }) => read()))
  expect(
    after.map(({ rounds, prizePlan, attendees }) => [rounds, prizePlan.buyIn, attendees.length]),
  ).toEqual([
    [18, 500, 4],
    [12, 500, 5],
    [24, 1000, 5],
  ])
})

test('no cards, a long card and an unanswered one each stop the closing', async () => {
  await expect(night.close()).rejects.toThrow(refused('needs-answer', 'cards'))
  await night.enter({ Ann: { wins: 12, losses: 7 }, Bea: { wins: 10 }, Cat: { wins: 2, losses: 1 } })
  await expect(night.close()).rejects.toThrow(refused('needs-answer', 'Ann', '19', '18'))
  await night.enter({ Ann: { wins: 12, version: 1 } })
  await expect(night.close()).rejects.toThrow(refused('needs-answer', 'Cat'))
  await acceptPartCard(await night.access('record-night'), group.ids.Cat)
  await markAttendance(await night.access('record-night'), group.ids.Dot, false)
  await night.close()
  expect((await night.read()).status).toBe('closed')
})

test('she never closes on winners that she has not seen', async () => {
  await night.enter(FOUR_CARDS)
  const { fingerprint } = reviewClosing(await night.read())
  await night.tap('Bea', { kind: 'count', count: 'buncos', by: 1 })
  await expect(finishNight(await night.access('record-night'), fingerprint)).rejects.toThrow(
    refused('changed'),
  )
})

test('whoever keeps score can record and close the night, and only the hostess reopens it', async () => {
  await expect(night.enter(FOUR_CARDS, { by: 'Bea' })).rejects.toThrow(refused('no-access'))
  await setScorekeeper(await night.access('keep-score', 'Bea'), true)
  await night.enter(FOUR_CARDS, { by: 'Bea' })
  await finishNight(await night.access('record-night', 'Bea'), reviewClosing(await night.read()).fingerprint)
  await expect(night.enter({ Bea: { wins: 11, version: 1 } })).rejects.toThrow(
    refused('wrong-status', 'closed'),
  )
  await expect(night.access('run-night', 'Bea')).rejects.toThrow(refused('no-access'))
  await reopenNight(await night.access('run-night', 'Ann'))
  await night.enter({ Bea: { wins: 11, version: 1 } })
  expect(await night.cardOf('Bea')).toMatchObject({ wins: 11 })
})

test('a hostess changes her night’s details but not who hosts it', async () => {
  const details = { ...NIGHT_DETAILS, date: '2026-03-13', theme: 'Luau', hostessId: group.ids.Bea }
  await updateNight(await night.access('run-night', 'Ann'), details, null)
  expect(await night.read()).toMatchObject({ date: '2026-03-13', theme: 'Luau', hosts: [{ name: 'Ann' }] })
})

test('another group’s player can be neither hostess nor seated', async () => {
  const { ids } = await makeGroup()
  await expect(group.addNight('2026-04-09', { hostessId: ids.Ann })).rejects.toThrow(refused('not-on-roster'))
  await expect(night.standIn({ playerId: ids.Zoe })).rejects.toThrow(refused('not-on-roster'))
})

test('nothing is handed out on an impossible card', async () => {
  const night = await (await makeGroup()).addNight()
  await night.enter({ ...FOUR_CARDS, Ann: { wins: 55 } })
  expect((await night.review()).isAllIn).toBe(false)
  await night.enter({ Ann: { wins: 12, version: 1 } })
  expect((await night.review()).isAllIn).toBe(true)
})

test('a cancelled night is not put back on at the time of one that has taken its place', async () => {
  const date = group.inDays(10)
  const cancelled = await group.addNight(date)
  await cancelled.move('cancel')
  await group.addNight(date)
  await expect(cancelled.move('restore')).rejects.toThrow(refused('dates-clash'))
})
