// What happens at the tables. A step that makes no sense just now does nothing, and says nothing.
import { expect } from 'vitest'
import { nowMs } from '@/lib/base/clock'
import { nextNth } from '@/lib/bunco/play'
import { seatsAt } from '@/lib/bunco/seating'
import { swapPlayers } from '@/lib/features/play/mutations'
import { answerQuestion } from './answers'
import { loseSignal, phoneAt, regainSignal, screenOf, tap } from './phones'
import { isMisled } from './promises'
import { presentIn, sameSeats, winnersAt } from './room'

const isAtTables = ({ phase }) => ['between', 'playing', 'bell', 'over'].includes(phase)

/** People sit where the site says. If that leaves out someone who is here, or seats someone who isn't, the site is wrong. */
async function sitDown(night) {
  const { room } = night
  if (room.phase !== 'between') return
  const view = await night.site.view()
  const tables = view.tables.map((table) => {
    const seats = seatsAt(table).map(night.nameOf)
    const changesPartners = night.dice(5) === 0 && seats.every(Boolean)
    return { seats, partner: changesPartners ? 4 : 3, heard: {} }
  })
  const sittingOut = view.sittingOut.map(night.nameOf)
  expect(
    [...tables.flatMap(({ seats }) => seats.filter(Boolean)), ...sittingOut].sort(),
    'who has a place',
  ).toEqual(presentIn(room).sort())
  room.rounds.push({ tables, sittingOut, buncos: [] })
  room.phase = 'playing'
  night.say(
    `Round ${view.round} begins: ${tables.map(({ seats }) => seats.map((name) => name ?? 'ghost').join(' ')).join(' | ')}.`,
  )
  night.wait(120)
}

async function ringBell(night) {
  await sitDown(night)
  if (night.room.phase !== 'playing') return
  const { tables } = night.room.rounds.at(-1)
  for (const table of tables) table.won = night.dice(2)
  night.room.phase = 'bell'
  night.say(`The bell rings. ${tables.flatMap(winnersAt).join(', ')} have won.`)
}

/** Once the site has every table's result, the room moves on with it. */
export async function followTheSite(night) {
  const { room } = night
  if (room.phase !== 'bell') return
  const view = await night.site.view()
  if (view.round > room.rounds.length) room.phase = 'between'
  else if (view.round === view.rounds && (await tablesWaiting(night)).length === 0) room.phase = 'over'
}

async function tablesWaiting(night) {
  const round = night.room.rounds.length
  const waiting = []
  for (const [index, table] of night.room.rounds.at(-1).tables.entries())
    if ((await screenOf(night, night.ownPhone, round, index + 1))?.winner === null)
      waiting.push({ ...table, number: index + 1 })
  return waiting
}

/** False if this phone cannot report that table: it shows another round, or a result already. */
async function reportResult(night, phone, number, { wrongly = false, undoing = false } = {}) {
  const round = night.room.rounds.length
  const table = night.room.rounds[round - 1].tables[number - 1]
  const screen = await screenOf(night, phone, round, number)
  if (screen?.winner !== null || (table.hasWrongSeats && !phone.lastSeen)) return false
  if (screen.partner !== table.partner)
    await tap(night, phone, screen, { kind: 'pairing', partner: table.partner })
  const result = (winner) => ({ kind: 'result', winner, replaces: null })
  if (undoing)
    await tap(night, phone, screen, {
      kind: 'undo',
      of: await tap(night, phone, screen, result(1 - table.won)),
    })
  // A result for seats that nobody sat in may have to be asked for again.
  const heard = wrongly ? 'wrong' : sameSeats(screen.names, table.seats) ? 'truth' : 'perhaps'
  await tap(
    night,
    phone,
    screen,
    result(wrongly ? 1 - table.won : table.won),
    () => (table.heard[heard] = true),
  )
  night.say(
    `${phone.name} reports table ${number} ${wrongly ? 'wrongly' : 'rightly'}${undoing ? ', after a slip and an undo' : ''}.`,
  )
  return true
}

async function report(night, which, phoneFor, how?) {
  await ringBell(night)
  if (night.room.phase !== 'bell') return
  const number = 1 + (which % night.room.rounds.at(-1).tables.length)
  await reportResult(night, phoneFor(number), number, how)
}

/** Every table reports. The hostess does it for a table whose phone has no signal, after that phone has. */
export async function finishRound(night, { phoneSlips = false, hostessSlips = false } = {}) {
  await ringBell(night)
  if (night.room.phase !== 'bell') return
  for (const number of night.room.rounds.at(-1).tables.map((_, index) => index + 1)) {
    const phone = phoneAt(night, number)
    await reportResult(night, phone, number, { wrongly: phoneSlips && phone.lastSeen !== null })
    await reportResult(night, night.ownPhone, number, { wrongly: hostessSlips })
  }
}

async function reportBunco(night, phone, number, roller) {
  const screen = await screenOf(night, phone, night.room.rounds.length, number)
  const seat = 1 + (screen?.names.indexOf(roller) ?? -1)
  if (seat === 0) return false
  await tap(night, phone, screen, {
    kind: 'roll',
    result: 'bunco',
    seat,
    nth: nextNth(screen.taps, 'bunco', seat),
    tappedAt: nowMs(),
  })
  return true
}

async function rollBunco(night, which, { bothHear = false } = {}) {
  await sitDown(night)
  const { room } = night
  if (room.phase !== 'playing') return
  const round = room.rounds.at(-1)
  const roller = night.pick(
    round.tables.flatMap(({ seats }) => seats.filter(Boolean)),
    which,
  )
  const number = 1 + round.tables.findIndex(({ seats }) => seats.includes(roller))
  const phone = phoneAt(night, number)
  night.wait(20)
  round.buncos.push(roller)
  room.traveler = roller
  const isReported = await reportBunco(night, phone, number, roller)
  const isHerFirst = round.buncos.indexOf(roller) === round.buncos.length - 1
  const hostessToo = bothHear && isHerFirst && phone.lastSeen && !round.tables[number - 1].hasWrongSeats
  if (!isReported || hostessToo) await reportBunco(night, night.ownPhone, number, roller)
  night.say(`${roller} rolls a Bunco${isReported && hostessToo ? ', and two phones report it' : ''}.`)
}

/** Puts right the first result that the site has only been told wrongly. False if there is none. */
export async function correctResult(night) {
  if (!isAtTables(night.room)) return false
  for (const [index, { tables }] of night.room.rounds.entries()) {
    const number = 1 + tables.findIndex((table) => !table.hasWrongSeats && isMisled(table))
    if (number === 0) continue
    const [table, screen] = [tables[number - 1], await screenOf(night, night.ownPhone, index + 1, number)]
    if (screen.winner === null) continue
    if (screen.winner !== table.won)
      await tap(night, night.ownPhone, screen, {
        kind: 'result',
        winner: table.won,
        replaces: screen.reports[0].id,
      })
    table.heard.truth = true
    night.say(`The hostess corrects table ${number} in round ${index + 1}.`)
    return true
  }
  return false
}

export async function findSignal(night, number) {
  const phone = phoneAt(night, number)
  // Its table would see the wrong seats, and tell the hostess so. That is another story.
  const wouldShowWrongSeats =
    night.room.rounds.at(-1)?.tables[number - 1]?.hasWrongSeats &&
    !phone.waiting.some(({ tap }) => tap.kind === 'result')
  if (!phone.lastSeen || wouldShowWrongSeats) return
  night.say(`${phone.name} finds a signal, and sends ${phone.waiting.length} taps.`)
  await regainSignal(night, phone)
}

/** The hostess swaps two seats at a table whose phone has no signal, not knowing that it has begun. Nobody moves. */
async function swapTooLate(night, which, other) {
  await sitDown(night)
  const { room } = night
  if (room.phase !== 'playing' || room.rounds.at(-1).tables.some(({ hasWrongSeats }) => hasWrongSeats)) return
  const [round, unheard] = [room.rounds.length, []]
  for (const [index, table] of room.rounds.at(-1).tables.entries()) {
    const phone = phoneAt(night, index + 1)
    const [theirs, hers] = [
      await screenOf(night, phone, round, index + 1),
      await screenOf(night, night.ownPhone, round, index + 1),
    ]
    if (phone.lastSeen && sameSeats(theirs?.names, table.seats) && hers.taps.length === 0) unheard.push(table)
  }
  const people = unheard.flatMap(({ seats }) => seats.filter(Boolean))
  const pair = [night.pick(people, which), night.pick([...people, ...room.rounds.at(-1).sittingOut], other)]
  if (people.length === 0 || pair[0] === pair[1]) return
  await swapPlayers(night.hostess, round, ...pair.map((name) => night.ids[name]))
  for (const table of unheard) table.hasWrongSeats = pair.some((name) => table.seats.includes(name))
  night.say(`The hostess swaps ${pair.join(' and ')}, too late.`)
}

async function dropSignal(night, which) {
  if (!isAtTables(night.room)) return
  const phone = phoneAt(night, 1 + (which % (await night.site.view()).tables.length))
  if (phone.lastSeen) return
  await loseSignal(night, phone)
  night.say(`${phone.name} loses its signal.`)
}

/** The steps that matter most need a phone with no signal, so they see to that themselves. */
const withNoSignal = (work) => async (night, which, other) => {
  await dropSignal(night, other)
  await work(night, which, other)
}

const ownPhoneOf = (night) => (number) => phoneAt(night, number)

/** Each with how often it is picked. */
export const TABLE_STEPS = {
  begin: [3, sitDown],
  bell: [2, ringBell],
  bunco: [4, rollBunco],
  buncoHeardTwice: [1, (night, which) => rollBunco(night, which, { bothHear: true })],
  report: [2, (night, which) => report(night, which, ownPhoneOf(night))],
  reportWrongly: [1, (night, which) => report(night, which, ownPhoneOf(night), { wrongly: true })],
  reportAfterUndo: [2, (night, which) => report(night, which, ownPhoneOf(night), { undoing: true })],
  hostessReports: [1, (night, which) => report(night, which, () => night.ownPhone)],
  finishRound: [3, finishRound],
  finishRoundWithSlips: [
    3,
    withNoSignal((night, which) =>
      finishRound(night, { phoneSlips: which % 3 > 0, hostessSlips: which % 3 === 0 }),
    ),
  ],
  correct: [1, correctResult],
  answer: [2, answerQuestion],
  loseSignal: [4, dropSignal],
  findSignal: [2, (night, which) => findSignal(night, 1 + (which % 4))],
  swapSeats: [
    2,
    async (night, which, other) => {
      const pair = [which, other].map((each) => night.pick(presentIn(night.room), each))
      if (night.room.phase !== 'between' || pair[0] === pair[1]) return
      await swapPlayers(night.hostess, night.room.rounds.length + 1, ...pair.map((name) => night.ids[name]))
      night.say(`${pair.join(' and ')} swap seats.`)
    },
  ],
  swapTooLate: [2, withNoSignal(swapTooLate)],
}
