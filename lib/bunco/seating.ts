import { movesFrom } from './moves'
import type { Rotation } from './rules'
import { nextToSitOut } from './sitting-out'
import { roomFor } from './tables'

/** A whole number from 0 up to, and not including, `bound`. */
export type RandomBelow = (bound: number) => number

/** Null is a ghost. Us has seats 1 and 3, and Them has seats 2 and 4. */
export type Team = [string | null, string | null]
export type Table = [us: Team, them: Team]
/** Who is in each of a table's four chairs, seat 1 first. Null is a ghost, or an empty chair. */
export type Seats = (string | null)[]

/** One of the two teams or, with no partners, one of the four chairs. */
export type Side = 0 | 1 | 2 | 3

/** Who plays against whom at a table, by `Side`. With no partners, an empty chair is an empty list. */
export type Rivals = (string | null)[][]

/** One round's tables, head table first. */
export type Seating = { tables: Table[]; sittingOut: string[] }

export type TableResult = { teams: Rivals; winner: Side }

const SIDES = [0, 1] as const

/** Those that somebody is on. */
export function sidesOf(teams: Rivals): Side[] {
  return ([0, 1, 2, 3] as const).filter((side) => teams[side]?.length)
}

/** A table that is not in the room has four empty chairs. */
export function seatsAt([[first, third], [second, fourth]]: Table = tableFrom([])): Seats {
  return [first, second, third, fourth]
}

export function tableFrom([first = null, second = null, third = null, fourth = null]: Seats): Table {
  return [
    [first, third],
    [second, fourth],
  ]
}

export function peopleIn(seats: Seats): string[] {
  return seats.filter((player) => player !== null)
}

export function peopleAt(tables: Table[]): string[] {
  return peopleIn(tables.flatMap(seatsAt))
}

export function everyoneIn({ tables, sittingOut }: Seating): string[] {
  return [...peopleAt(tables), ...sittingOut]
}

export function pairsGhosts(table: Table): boolean {
  return table.some(([one, other]) => one === null && other === null)
}

export function shuffled<T>(items: readonly T[], randomBelow: RandomBelow): T[] {
  const hat = [...items]
  return items.flatMap(() => hat.splice(randomBelow(hat.length), 1))
}

/** The chairs of `count` tables. Each of the `standing` who has one of them sits down in it, and so leaves that set. */
export function keepingChairs(tables: Table[], count: number, standing: Set<string>): Seats[] {
  return Array.from({ length: count }, (_, index) =>
    seatsAt(tables[index]).map((player) => (player !== null && standing.delete(player) ? player : null)),
  )
}

/**
 * Fits the tables to who is present, moving as few people as it can. Those who have sat out least sit out
 * next, ghosts take the chairs of those who have gone, and tables open or close at the far end.
 * `turns` is those present, in the order in which they sit out.
 */
export function fitRoom(
  tables: Table[],
  present: string[],
  tableLimit: number | null,
  earlier: Seating[] = [],
  turns: string[] = present,
): Seating {
  const room = roomFor(present.length, tableLimit)
  const seated = new Set(peopleAt(tables))
  const sittingOut = nextToSitOut(
    turns,
    room.sittingOut,
    earlier.map((round) => round.sittingOut),
    (player) => earlier.length > 0 && !seated.has(player),
  )

  const standing = new Set(present.filter((player) => !sittingOut.includes(player)))
  const fitted = keepingChairs(tables, room.tables, standing).map(tableFrom)
  // Every team gets a person before any gets a second, so two ghosts are never partners.
  const teams = SIDES.flatMap((side) => fitted.map((table) => table[side]))
  const queue = [...standing]
  for (const team of teams.filter((each) => peopleIn(each).length === 0)) {
    const full = queue.length > 0 ? undefined : teams.findLast((each) => peopleIn(each).length === 2)
    team[0] = full ? full[1] : (queue.shift() ?? null)
    if (full) full[1] = null
  }
  for (const team of teams.filter((each) => peopleIn(each).length === 1))
    team[team.indexOf(null)] = queue.shift() ?? null
  return { tables: fitted, sittingOut }
}

/** Next round's tables. One pair takes seats 1 and 2 and the other 3 and 4, so everyone has a new partner. */
export function reseat(results: TableResult[], rotation: Rotation): Table[] {
  const arrivals = results.map((): Team[] => [])
  results.forEach(({ teams, winner }, index) => {
    const to = movesFrom(index + 1, results.length, rotation)
    for (const side of [1, 0] as const) {
      const [one = null, other = null] = teams[side] ?? []
      const table = (side === winner ? to.winners : to.losers) - 1
      // Of a pair that stays, whoever was in seat 1 or 2 keeps that chair.
      if (table === index) arrivals[table]?.unshift(side === 0 ? [one, other] : [other, one])
      else arrivals[table]?.push([one, other])
    }
  })
  return arrivals.map(([one, other]) => {
    if (!one || !other) throw new Error(`The ${rotation} rotation left a table without two pairs`)
    const proposed = tableFrom([...one, ...other])
    return pairsGhosts(proposed) ? tableFrom([...one, ...other.toReversed()]) : proposed
  })
}

export function swapSeats(
  { tables, sittingOut }: Seating,
  one: string,
  other: string | { table: number; seat: number },
): Seating {
  const isOther = (player: string | null, table?: number, seat?: number): boolean =>
    typeof other === 'string' ? player === other : table === other.table && seat === other.seat
  const second = typeof other === 'string' ? other : null
  return {
    tables: tables.map((table, index) =>
      tableFrom(
        seatsAt(table).map((player, seat) =>
          isOther(player, index + 1, seat + 1) ? one : player === one ? second : player,
        ),
      ),
    ),
    sittingOut: sittingOut.flatMap((player) =>
      isOther(player) ? one : player === one ? (second ?? []) : player,
    ),
  }
}
