import type { Rotation } from './rules'

/** The tables that one table's two pairs go to. Tables are numbered from 1, the head table. */
export function movesFrom(
  table: number,
  tables: number,
  rotation: Rotation,
): { winners: number; losers: number } {
  const next = (table % tables) + 1
  const previous = table === 1 ? tables : table - 1
  const higher = Math.max(1, table - 1)
  switch (rotation) {
    case 'winners-down':
      return { winners: next, losers: table }
    case 'winners-up':
      return { winners: previous, losers: table }
    case 'losers-down':
      return { winners: table, losers: next }
    case 'losers-up':
      return { winners: table, losers: previous }
    case 'ladder':
      return { winners: higher, losers: table === 1 ? tables : table }
    case 'up-down':
      return { winners: higher, losers: Math.min(tables, table + 1) }
  }
}
