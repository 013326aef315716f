import {
  foldRound,
  foldTable,
  type PlayEvent,
  rivalsAt,
  rollsAmong,
  type TableState,
  wasMadeForOthers,
} from './play'
import type { HouseRules } from './rules'
import {
  everyoneIn,
  peopleIn,
  type Seating,
  type Seats,
  seatsAt,
  sidesOf,
  type Table,
  tableFrom,
} from './seating'

// A phone with no signal can miss a change of seats. Its taps are kept, and count once the hostess says who sat there.

/** What one such phone reported, for the people that it had at its table. */
export type OtherSeats = {
  round: number
  table: number
  seats: Seats
  state: TableState
  seatsNow: Seats | undefined
}

/** `events` are one round's. */
export function tapsUnderOtherSeats(tables: Table[], events: PlayEvent[], rules: HouseRules): OtherSeats[] {
  const keyOf = ({ table, seats }: PlayEvent): string => `${table} ${seats}`
  const setAside = events.filter((event) => wasMadeForOthers(event, tables[event.table - 1]))
  return [...new Map(setAside.map((event) => [keyOf(event), event]))].flatMap(
    ([key, { round, table, seats = [] }]) => {
      const theirs = events.filter((event) => keyOf(event) === key || event.kind === 'undo')
      const state = foldTable(tableFrom(seats), theirs, rules)
      const now = tables[table - 1]
      return state.taps.length > 0 ? { round, table, seats, state, seatsNow: now && seatsAt(now) } : []
    },
  )
}

/**
 * Puts the phone's players back at its table. Anyone they displace takes the place that one of them leaves, or else
 * sits out. A latecomer, who was not in the round `before`, has missed this round rather than sat it out, unless the
 * round was `drawnFor` a number that included her.
 */
export function seatedAs(
  { tables, sittingOut }: Seating,
  { table, seats }: OtherSeats,
  before?: Seating,
  drawnFor = 0,
): Seating {
  const room = Array.from({ length: Math.max(table, tables.length) }, (_, index) => seatsAt(tables[index]))
  const chairs = room[table - 1] ?? []
  const displaced = peopleIn(chairs).filter((player) => !seats.includes(player))
  const refilled = (others: Seats): Seats =>
    others.map((player) => (player !== null && seats.includes(player) ? (displaced.shift() ?? null) : player))
  const seated = room.map((others) => tableFrom(others === chairs ? seats : refilled(others)))
  const standing = refilled(sittingOut)
  const hasGrown = everyoneIn({ tables, sittingOut }).length > drawnFor
  const wereThere = before ? [...everyoneIn(before), ...(hasGrown ? sittingOut : standing)] : standing
  const satOut = peopleIn([...standing, ...displaced])
  return { tables: seated, sittingOut: satOut.filter((player) => wereThere.includes(player)) }
}

/** The taps that count under `tables`, and were made for people who no longer have those chairs under `tablesNow`. */
export function tapsLeftBehind(
  tables: Table[],
  tablesNow: Table[],
  round: number,
  events: PlayEvent[],
  rules: HouseRules,
): OtherSeats[] {
  return foldRound(tables, events, rules).flatMap((state, index) => {
    const [seats, seatsNow] = [seatsAt(tables[index]), seatsAt(tablesNow[index])]
    return `${seats}` === `${seatsNow}` ? [] : { round, table: index + 1, seats, seatsNow, state }
  })
}

/** Nobody who is still at the table has changed sides, and each side has one of its own. */
function keepsSides({ state, seatsNow = [] }: OtherSeats): boolean {
  const teams = rivalsAt(tableFrom(seatsNow), state.partner)
  return sidesOf(state.teams).every((side) => {
    const stayed = peopleIn(state.teams[side] ?? []).filter((player) => seatsNow.includes(player))
    return stayed.length > 0 && stayed.every((player) => teams[side]?.includes(player))
  })
}

/**
 * The same taps for the seats as they are now. A roll follows its roller, or else goes to whoever took her chair. The
 * result and the tally carry over only where it is plain which side is which.
 */
export function carriedOver(other: OtherSeats, tables: Table[]): PlayEvent[] {
  const { seats, state, seatsNow } = other
  const chairs = tables.flatMap(seatsAt)
  const rolls = rollsAmong(state.taps).flatMap((roll) => {
    const roller = seats[roll.seat - 1] ?? null
    const chair = roller === null ? -1 : chairs.indexOf(roller)
    if (chair >= 0) return { ...roll, table: Math.floor(chair / 4) + 1, seat: (chair % 4) + 1 }
    const successor = seatsNow?.[roll.seat - 1]
    return successor === roller || (roller !== null && successor && !seats.includes(successor)) ? roll : []
  })
  const bySide = state.taps.flatMap((tap): PlayEvent | [] => {
    if (tap.kind === 'roll' || !keepsSides(other)) return []
    if (tap.kind !== 'result') return tap
    return state.reports.some(({ id }) => id === tap.id) ? { ...tap, replaces: null } : []
  })
  return [...rolls, ...bySide].map(({ seats, arrivedAt, ...tap }) => tap)
}
