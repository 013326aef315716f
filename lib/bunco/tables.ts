import type { HouseRules } from './rules'

export type Room = { tables: number; ghosts: number; sittingOut: number }

/** `tableLimit` is the hostess's number, where she has people sit out in place of ghosts. */
export function roomFor(players: number, tableLimit: number | null = null): Room {
  const tables = Math.min(Math.ceil(players / 4), tableLimit ?? Infinity)
  return { tables, ghosts: Math.max(0, 4 * tables - players), sittingOut: Math.max(0, players - 4 * tables) }
}

/** How many people can win one round: two at each table, less the ghosts that may or must be among them. */
export function winsPerRound({ tables, ghosts }: Room): { least: number; most: number } {
  return { least: 2 * tables - Math.min(ghosts, tables), most: 2 * tables - Math.max(0, ghosts - tables) }
}

/** Tables are numbered from 1, the head table. */
export function tableName(
  table: number,
  tables: number,
  { tableNaming, tableNames }: Pick<HouseRules, 'tableNaming' | 'tableNames'>,
): string {
  const ownName = tableNames[table - 1]
  if (ownName) return ownName
  if (tableNaming === 'numbered') return table === 1 ? 'Head Table' : `Table ${table}`
  if (table === 1) return 'High'
  if (table === tables) return 'Low'
  return tables === 3 ? 'Middle' : `Middle ${table - 1}`
}
