import { movesFrom } from './moves'
import type { Rotation } from './rules'
import {
  keepingChairs,
  peopleIn,
  type Seating,
  type Seats,
  sidesOf,
  type Table,
  tableFrom,
  type TableResult,
} from './seating'
import { roomFor } from './tables'

// Where each rolls for herself, there are no ghosts and nobody sits out. A table's phone has four chairs.

const CHAIRS = 4

/** Seats everyone at tables that differ by at most one, moving as few people as it can. */
export function spreadOut(tables: Table[], present: string[], tableLimit: number | null): Seating {
  const length = Math.max(
    Math.ceil(present.length / CHAIRS),
    roomFor(present.length, tableLimit, false).tables,
  )
  const standing = new Set(present)
  const room = keepingChairs(tables, length, standing)
  const bySize = (): Seats[] => [...room].sort((one, other) => peopleIn(one).length - peopleIn(other).length)
  for (;;) {
    const [emptiest = [], fullest = []] = [bySize()[0], bySize().at(-1)]
    const [next] = standing
    if (next === undefined && peopleIn(fullest).length - peopleIn(emptiest).length <= 1)
      return { tables: room.map(tableFrom), sittingOut: [] }
    const player = next ?? peopleIn(fullest).at(-1) ?? ''
    if (!standing.delete(player)) fullest[fullest.indexOf(player)] = null
    emptiest[emptiest.indexOf(null)] = player
  }
}

/** Only where the winners or the losers all stay does every table keep its size. */
export function suitsNoPartners(rotation: Rotation): boolean {
  return rotation !== 'ladder' && rotation !== 'up-down'
}

/** Next round's tables. Whoever finds a table full is left standing, for `spreadOut` to seat. */
export function moveOneByOne(results: TableResult[], rotation: Rotation): Table[] {
  const arrivals = results.map((): Seats => [])
  for (const [index, { teams, winner }] of results.entries()) {
    const to = movesFrom(index + 1, results.length, rotation)
    for (const side of sidesOf(teams))
      arrivals[(side === winner ? to.winners : to.losers) - 1]?.push(...(teams[side] ?? []))
  }
  return arrivals.map(tableFrom)
}
