import { beforeEach, expect, test, vi } from 'vitest'
import { nowMs, setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { dissentingSources } from '@/lib/bunco/cards'
import { instantOf } from '@/lib/bunco/dates'
import { peopleAt } from '@/lib/bunco/seating'
import { allowed, allowedAt, authorize, authorizeAt } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { GROUP_PERMISSIONS, NIGHT_PERMISSIONS } from '@/lib/core/access/permissions'
import { appendEvents } from '@/lib/core/changes/play-log'
import { handTraveler } from '@/lib/core/changes/traveler'
import { attendeeOf } from '@/lib/core/records/night'
import { readLog } from '@/lib/core/records/play-log'
import { reviseNightRules } from '@/lib/features/house-rules/mutations'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { reviewClosing } from '@/lib/features/prizes/review'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { setPaper, setPresence, setRounds, swapPlayers } from './mutations'
import { replaceRoomToken, roomToken } from './room-code'

const US = { kind: 'result', winner: 0 }
const THEM = { kind: 'result', winner: 1 }
let group, night, hostess

const nameOf = (id) => Object.keys(group.ids).find((name) => group.ids[name] === id)
async function playRound(round) {
  for (const table of [1, 2]) await night.report(round, table, US)
}

beforeEach(async () => {
  group = await makeGroup({ members: ['Ann', 'Bea', 'Cat', 'Dot', 'Eve', 'Fay', 'Gil'] })
  night = await group.addNight(group.today)
  hostess = await night.access('record-night', 'Ann')
  await night.draw()
})

test('the last table’s report seats the next round, and undoing it at once unseats it', async () => {
  await night.report(1, 1, US)
  expect((await night.view()).round).toBe(1)
  const [last] = await night.report(1, 2, US)
  expect((await night.view()).round).toBe(2)
  await night.report(1, 2, { kind: 'undo', of: last.id })
  expect((await night.view()).round).toBe(1)
})

test('what the phone and the other screens are told of new taps is what the log holds, in their order', async () => {
  const heard = []
  runtime().hub.on(night.id, (news) => news.type === 'tap' && heard.push(news.event))
  const [zed, bee, ace] = [
    { id: 'zed', kind: 'roll', result: 'bunco', seat: 1, tappedAt: 1_800_000_000_123 },
    { id: 'bee', kind: 'points', side: 0, points: 2 },
    { id: 'ace', kind: 'traveler', player: null },
  ].map((event) => ({ ...event, round: 1, table: 2 }))
  const started = nowMs()
  const answered = [
    ...(await appendEvents(db(), hostess, [zed, bee, zed])),
    ...(await appendEvents(db(), hostess, [bee, ace])),
  ]

  const { events } = await readLog(db(), await night.read())
  expect(events).toMatchObject([zed, bee, ace])
  expect(events.every(({ arrivedAt }) => arrivedAt >= started && arrivedAt <= nowMs())).toBe(true)
  expect(answered).toEqual(events)
  await vi.waitFor(() => expect(heard).toEqual(events), { timeout: 10_000 })
})

test('a result corrected three rounds later changes the cards and leaves the seats', async () => {
  const winner = nameOf((await night.view()).tables[0][0][0])
  for (const round of [1, 2, 3, 4]) await playRound(round)
  const [seats, before] = [await db().tableSeat.findMany(), await night.cardOf(winner)]
  await night.correct(1, 1, THEM)
  expect((await night.cardOf(winner)).marks).toBe(`L${before.marks.slice(1)}`)
  expect((await night.cardOf(winner)).wins).toBe(before.wins - 1)
  expect(await db().tableSeat.findMany()).toEqual(seats)
})

test('cards and traveler outlast closing, a retry still succeeds, and a new tap is refused', async () => {
  const roller = nameOf((await night.view()).tables[1][0][0])
  const bunco = { id: 'one', kind: 'roll', result: 'bunco', seat: 1 }
  await night.report(1, 2, bunco, bunco)
  await playRound(1)
  await setRounds(hostess, 2, 1)
  const open = await night.cardOf(roller)
  expect(open).toMatchObject({ wins: 1, losses: 0, buncos: 1 })

  await night.close()
  expect(await night.cardOf(roller)).toEqual(open)
  expect((await night.read()).traveler).toBe(group.ids[roller])
  expect(await night.report(1, 2, bunco)).toHaveLength(1)
  await expect(night.report(1, 2, THEM)).rejects.toThrow(refused('wrong-status', 'closed'))

  await night.move('reopen')
  await night.report(1, 2, { kind: 'undo', of: 'one' })
  expect(await night.read()).toMatchObject({ traveler: null })
  expect((await night.cardOf(roller)).buncos).toBe(0)
})

test('more rounds carry on from a finished game', async () => {
  await setRounds(hostess, 1, 1)
  await playRound(1)
  expect(await night.view()).toMatchObject({
    round: 1,
    prizes: [{ name: 'Most Wins' }, { name: 'Biggest Loser' }],
  })
  await setRounds(hostess, 1, 2)
  expect(await night.view()).toMatchObject({ round: 2, prizes: null })
})

test('a latecomer has the ghost’s seat in a round that has not begun, but nobody is moved at a table that has begun', async () => {
  await playRound(1)
  await night.standIn({ playerId: group.ids.Zoe })
  expect(await setPresence(hostess, 2, null, false, { hasNotBegun: true })).toBe(true)
  const { tables } = await night.view()
  expect(peopleAt(tables)).toHaveLength(8)

  const [[leaver, partner]] = tables[0]
  await night.report(2, 1, { kind: 'points', side: 0, points: 1 })
  await expect(swapPlayers(hostess, 2, partner, tables[1][0][0])).rejects.toThrow(refused('game-begun'))
  expect(await setPresence(hostess, 2, leaver, true, { hasNotBegun: true })).toBe(false)
  await playRound(2)
  expect(peopleAt((await night.view()).tables)).not.toContain(leaver)
  expect((await night.cardOf('Zoe')).marks).toMatch(/^-[WL]$/)
  expect(
    (await night.read()).attendees
      .filter(({ playedPart }) => playedPart)
      .map(({ player }) => player.id)
      .sort(),
  ).toEqual([...new Set([leaver, group.ids.Zoe])].sort())
})

test('losses that are filled in for someone who left early are warned of, until they are typed', async () => {
  const warnings = async () =>
    reviewClosing(await night.read()).warnings.filter((words) => words.includes('missed'))
  await playRound(1)
  await setPresence(hostess, 2, group.ids.Dot, true)
  await setPaper(hostess, true)
  await night.enter({ Dot: { wins: 1 }, Ann: { wins: 9 } })
  expect(await warnings()).toEqual([expect.stringMatching(/^Dot missed part of the night/)])
  await night.enter({ Dot: { wins: 1, losses: 0, version: 1 } })
  expect(await warnings()).toEqual([])
})

test('rounds that the tables have played are not dropped unnoticed', async () => {
  for (const round of [1, 2, 3]) await playRound(round)
  const rules = { ...(await night.read()).rules, rounds: 2 }
  await expect(reviseNightRules(await night.access('run-night'), { rules })).rejects.toThrow(
    refused('game-begun', '3 rounds'),
  )
  await setRounds(hostess, 4, 2)
  expect(reviewClosing(await night.read()).warnings).toContain(
    'The tables played 3 rounds, and those after round 2 don’t count.',
  )
})

test('those who sit out get a full card', async () => {
  await limitTables(hostess, 1)
  await setPresence(hostess, 1, null, false, { hasNotBegun: true })
  const { sittingOut } = await night.view()
  await night.report(1, 1, US)
  expect(sittingOut).toHaveLength(3)
  expect(await night.cardOf(nameOf(sittingOut[0]))).toMatchObject({ satOut: 1, marks: 'S' })
})

test('the hostess moves the traveler until the next Bunco, and paper keeps the totals so far', async () => {
  const [[first], [second]] = (await night.view()).tables[0]
  await night.report(1, 1, { kind: 'roll', result: 'bunco', seat: 1 })
  await handTraveler(hostess, null)
  expect((await night.read()).traveler).toBeNull()
  await night.report(1, 1, { kind: 'roll', result: 'bunco', seat: 2 }, US)
  expect((await night.read()).traveler).toBe(second)

  await setPaper(hostess, true)
  await expect(night.report(1, 2, US)).rejects.toThrow(refused('wrong-status'))
  expect(await night.cardOf(nameOf(first))).toMatchObject({ wins: 1, buncos: 1 })
  await night.enter({ [nameOf(first)]: { wins: 9 } })
  expect(dissentingSources(attendeeOf(await night.read(), first).sources, 18)).toEqual([])
})

test('the QR code gives one night and never a hostess’s rights, until it is replaced or expires', async () => {
  const other = await group.addNight(group.inDays(30))
  const token = await roomToken(await night.access('see-night'), await night.read())
  const asAnn = (token) =>
    findViewer(
      { ...NO_GRANTS, passes: [{ via: 'room', groupId: group.id, token, playerId: group.ids.Ann }] },
      group.id,
    )
  const viewer = await asAnn(token)
  const record = await night.read()
  expect(
    Object.keys(NIGHT_PERMISSIONS).filter((permission) => allowedAt(viewer, record, permission)),
  ).toEqual(['see-night', 'write-own-card', 'score-table'])
  expect(Object.keys(GROUP_PERMISSIONS).filter((permission) => allowed(viewer, permission))).toEqual([
    'enter-group',
  ])
  expect(authorize(viewer, 'enter-group').actor).toBe('By QR code as Ann')
  await expect(authorizeAt(viewer, other.id, 'see-night')).rejects.toThrow(refused('no-access'))

  await replaceRoomToken(await night.access('run-night'))
  expect(await asAnn(token)).toBeNull()
  const fresh = await roomToken(await night.access('see-night'), record)

  const noon = instantOf({ date: group.inDays(1), time: '12:00' }, 'America/Chicago')
  setClock(() => noon - 1)
  expect(await asAnn(fresh)).not.toBeNull()
  setClock(() => noon)
  expect(await asAnn(fresh)).toBeNull()
})

test('the sheet’s traveler and rounds go through the tables, and a correction says what it changed', async () => {
  const [[first, third], [second]] = (await night.view()).tables[0].map((team) => team.map(nameOf))
  await night.enter({}, { traveler: first, rounds: 1 })
  await night.report(1, 1, { kind: 'roll', result: 'bunco', seat: 2 })
  expect(nameOf((await night.read()).traveler)).toBe(second)
  await playRound(1)
  await night.enter({}, { rounds: 2 })
  await night.correct(1, 1, THEM)
  expect(await db().historyEntry.findFirst({ where: { subject: 'Round 1, table 1' } })).toMatchObject({
    before: `${first} & ${third} won; Bunco by ${second}`,
    after: expect.stringMatching(`^${second} & .* won`),
  })
})

test('a retried undo finishes taking the round back, and does not take back a later seating', async () => {
  await night.report(1, 1, US)
  const [last] = await night.report(1, 2, US)
  const undo = { id: 'undo', kind: 'undo', of: last.id }
  // As if the site had died just after storing it.
  await appendEvents(db(), hostess, [{ ...undo, round: 1, table: 2 }])
  await night.report(1, 2, undo)
  expect((await night.view()).round).toBe(1)

  await night.report(1, 2, THEM)
  const seated = await db().round.findFirst({ where: { number: 2 } })
  await night.report(1, 2, undo)
  expect(await db().round.findFirst({ where: { number: 2 } })).toEqual({ ...seated, number: 2 })
})
