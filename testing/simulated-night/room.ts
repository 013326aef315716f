// What really happened, by name. It is written from the rules of the game, and uses none of the site's code.

export function newRoom({ members, subs, rounds, buncosBreakTies }) {
  return {
    members,
    subs,
    /** What the group plays by today. `terms` is the night's own copy, from its first score or payment. */
    house: { rounds, buyIn: 500, mostWins: 3000, buncosBreakTies },
    terms: null,
    /** Everyone who came. Until the terms are fixed, that is the members. */
    came: null,
    gone: new Set(),
    /** before, between, playing, bell, over or paper. */
    phase: 'before',
    /** Each has `tables`, `sittingOut` and `buncos`. A table has `seats`, seat 1's `partner` and the side that `won`. */
    rounds: [],
    traveler: null,
    paid: new Map(),
    writtenOff: new Map(),
  }
}

export const termsOf = (room) => room.terms ?? room.house
export const playersOf = (room) => room.came ?? room.members
export const presentIn = (room) => playersOf(room).filter((name) => !room.gone.has(name))

export const sameSeats = (one, other) => `${one}` === `${other}`

export function fixTerms(room) {
  room.terms ??= { ...room.house }
  room.came ??= [...room.members]
}

export function winnersAt({ seats, partner, won }) {
  return seats.filter((name, chair) => name && (chair === 0 || chair === partner - 1) === (won === 0))
}

/** W, L or S; nothing for a round that she missed, or that is still being played. */
export function markIn({ tables, sittingOut }, name) {
  const table = tables.find(({ seats }) => seats.includes(name))
  if (!table) return sittingOut.includes(name) ? 'S' : '-'
  if (table.won === undefined) return '-'
  return winnersAt(table).includes(name) ? 'W' : 'L'
}

export function cardOf(room, name) {
  const count = (mark) => room.rounds.filter((round) => markIn(round, name) === mark).length
  const buncos = room.rounds.flatMap((round) => round.buncos).filter((roller) => roller === name).length
  return { wins: count('W'), losses: count('L'), satOut: count('S'), buncos }
}

/** By prize, what each winner gets. Ties split, to the cent. */
export function prizesOf(room) {
  const cards = playersOf(room)
    .map((name) => ({ name, ...cardOf(room, name) }))
    .filter(({ wins, losses }) => wins + losses > 0)
  const most = (among, figure) =>
    among.filter((card) => among.every((other) => other[figure] <= card[figure]))
  const leaders = (figure) => most(cards, figure).filter((card) => card[figure] > 0)
  const shared = (amount, winners) =>
    Object.fromEntries(winners.map(({ name }) => [name, Math.floor(amount / winners.length)]))
  const { mostWins, buncosBreakTies } = termsOf(room)
  return {
    'Most Wins': shared(mostWins, buncosBreakTies ? most(leaders('wins'), 'buncos') : leaders('wins')),
    'Most Buncos': shared(1500, leaders('buncos')),
    'Traveling Cow': shared(
      1000,
      cards.filter(({ name }) => name === room.traveler),
    ),
    'Biggest Loser': shared(500, leaders('losses')),
  }
}

/** What each still owes for her buy-in. */
export function debtsOf(room) {
  const settled = (name) => (room.paid.get(name) ?? 0) + (room.writtenOff.get(name) ?? 0)
  return Object.fromEntries(
    playersOf(room)
      .map((name) => [name, termsOf(room).buyIn - settled(name)])
      .filter(([, owed]) => owed !== 0),
  )
}

/** A round on paper: the room seats itself, with each ghost beside a person. */
export function seatThemselves(room, tableLimit, dice) {
  const satOut = (name) => cardOf(room, name).satOut
  const people = presentIn(room)
    .map((name) => ({ name, lot: dice(1000) }))
    .sort((one, other) => satOut(other.name) - satOut(one.name) || one.lot - other.lot)
    .map(({ name }) => name)
  const count = Math.min(Math.ceil(people.length / 4), tableLimit ?? Infinity)
  const tables = Array.from({ length: count }, (_, table) => ({
    seats: [0, 1, 2, 3].map((chair) => people[chair * count + table] ?? null),
    partner: 3,
    won: dice(2),
  }))
  return { tables, sittingOut: people.slice(4 * count), buncos: [] }
}
