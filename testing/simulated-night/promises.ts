// What must hold after every step: the site agrees with the room, or it is asking.
import { expect } from 'vitest'
import { markAt } from '@/lib/bunco/marks'
import { cardsAt, settlementOf } from '@/lib/core/records/night-results'
import { reviewClosing } from '@/lib/features/prizes/review'
import { everythingHasArrived } from './phones'
import { cardOf, debtsOf, markIn, playersOf, prizesOf } from './room'

/** Nobody has told the site the truth about this table, and somebody has told it something else. */
export const isMisled = (table) => table.hasWrongSeats || (table.heard.wrong && !table.heard.truth)

/** The marks that her card may have for a round, given what has reached the site. Null where it cannot know. */
function marksAllowed(round, name) {
  if (round.tables.some(({ hasWrongSeats }) => hasWrongSeats)) return null
  const truth = markIn(round, name)
  const table = round.tables.find(({ seats }) => seats.includes(name))
  if (table && isMisled(table)) return null
  const isKnown = (table ? [table] : round.tables).some(({ heard }) => heard.truth)
  return isKnown ? [truth] : [truth, '-']
}

function wrongMarks({ room, ids }, cards) {
  return playersOf(room).flatMap((name) => {
    const { marks } = cards.find(({ player }) => player === ids[name])
    return room.rounds.flatMap((round, index) => {
      const [allowed, mark] = [
        marks !== null && !round.isOnPaper && marksAllowed(round, name),
        markAt(marks ?? '', index + 1),
      ]
      return allowed && !allowed.includes(mark)
        ? `${name} has ${mark} in round ${index + 1}, not ${allowed[0]}`
        : []
    })
  })
}

function wrongFigures({ room, ids }, cards, figures) {
  return playersOf(room).flatMap((name) => {
    const [card, truth] = [cards.find(({ player }) => player === ids[name]), cardOf(room, name)]
    return figures.flatMap((figure) =>
      card[figure] === truth[figure] ? [] : `${name} has ${card[figure]} ${figure}, not ${truth[figure]}`,
    )
  })
}

/** The truth about every round so far has reached the site, by the tables or from the paper cards. */
function knowsEverything(night) {
  const { room } = night
  if (room.rounds.some(({ isOnPaper }) => isOnPaper) || room.phase === 'paper')
    return night.typed === 'rightly'
  return (
    everythingHasArrived(night) && room.rounds.every(({ tables }) => tables.every(({ heard }) => heard.truth))
  )
}

const byName = (night, winners, each) => Object.fromEntries(winners.map((id) => [night.nameOf(id), each]))

async function checkMoney(night, record) {
  const { room } = night
  const { lines } = await night.site.book()
  const outstanding = (kind) =>
    Object.fromEntries(
      lines
        .filter((line) => line.kind === kind && owed(line) !== 0)
        .map((line) => [night.nameOf(line.player), owed(line)]),
    )
  const owed = ({ due, paid, writtenOff }) => due - paid - writtenOff
  expect(outstanding('buy-in'), 'the buy-ins that are owed').toEqual(debtsOf(room))
  if (record.status !== 'closed') return
  const winnings = {}
  for (const [name, amount] of Object.values(prizesOf(room)).flatMap(Object.entries))
    winnings[name] = (winnings[name] ?? 0) - amount
  expect(outstanding('prize'), 'the prizes that are owed').toEqual(winnings)
}

export async function checkPromises(night) {
  const { room } = night
  const record = await night.site.read()
  const cards = cardsAt(record)
  const { questions, verdict } = reviewClosing(record)
  expect(cards.map(({ player }) => night.nameOf(player)).sort(), 'who played').toEqual(
    playersOf(room).toSorted(),
  )
  await checkMoney(night, record)

  if (questions.length > 0) return expect(verdict.kind, 'the verdict while it is asking').not.toBe('checked')
  if (night.typed === 'wrongly')
    return expect(verdict.kind, 'the verdict on a wrong card').not.toBe('checked')
  if (room.phase !== 'paper') expect(wrongMarks(night, cards)).toEqual([])
  if (!knowsEverything(night)) return

  expect(wrongFigures(night, cards, ['wins', 'losses', 'satOut', 'buncos'])).toEqual([])
  expect(night.nameOf(record.traveler), 'who has the traveler').toBe(room.traveler)
  const prizes = settlementOf(record).outcomes.map(({ prize, winners, each }) => [
    prize.name,
    byName(night, winners, each),
  ])
  expect(Object.fromEntries(prizes), 'the prizes').toEqual(prizesOf(room))
}
