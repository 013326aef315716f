import { moveOneByOne, spreadOut } from './no-partners'
import type { HouseRules } from './rules'
import { fitRoom, reseat, type Seating, type Table, type TableResult } from './seating'

// Seating a round, with partners or without.

type Game = {
  rules: Pick<HouseRules, 'partners' | 'rotation'>
  tableLimit: number | null
  /** Those present, in the order in which they sit out. */
  turns?: string[]
}

/** Keeps people at `tables` as far as it can, and seats the rest of those present in their order. */
export function seatRoom(
  { rules, tableLimit, turns }: Game,
  tables: Table[],
  present: string[],
  earlier: Seating[] = [],
): Seating {
  return rules.partners
    ? fitRoom(tables, present, tableLimit, earlier, turns)
    : spreadOut(tables, present, tableLimit)
}

export function seatAfter(
  game: Game,
  results: TableResult[],
  present: string[],
  earlier: Seating[],
): Seating {
  const { partners, rotation } = game.rules
  return seatRoom(game, (partners ? reseat : moveOneByOne)(results, rotation), present, earlier)
}
