import { movesFrom } from './moves'
import type { Rotation } from './rules'
import { roomFor } from './tables'

/** A whole number from 0 up to, and not including, `bound`. */
export type RandomBelow = (bound: number) => number

/** Null is a ghost. */
export type Team = [string | null, string | null]
export type Table = [us: Team, them: Team]

export function shuffled<T>(items: readonly T[], randomBelow: RandomBelow): T[] {
  const hat = [...items]
  return items.flatMap(() => hat.splice(randomBelow(hat.length), 1))
}

/** Every team gets a person before any gets a second, so two ghosts are never partners. */
export function drawSeats(players: string[], randomBelow: RandomBelow): Table[] {
  const { tables } = roomFor(players.length)
  const drawn = shuffled(players, randomBelow)
  const team = (index: number): Team => [drawn[index] ?? null, drawn[index + 2 * tables] ?? null]
  return Array.from({ length: tables }, (_, table) => [team(table), team(table + tables)])
}

function newTeams([a, b]: Team, [c, d]: Team): Table {
  const pairsGhosts = (a === null && c === null) || (b === null && d === null)
  return pairsGhosts
    ? [
        [a, d],
        [b, c],
      ]
    : [
        [a, c],
        [b, d],
      ]
}

/** Next round's tables, from each table's winning and losing pair, head table first. */
export function reseat(results: { winners: Team; losers: Team }[], rotation: Rotation): Table[] {
  const arrivals = results.map((): Team[] => [])
  results.forEach(({ winners, losers }, index) => {
    const to = movesFrom(index + 1, results.length, rotation)
    arrivals[to.winners - 1]?.push(winners)
    arrivals[to.losers - 1]?.push(losers)
  })
  return arrivals.map(([one, other]) => {
    if (!one || !other) throw new Error(`The ${rotation} rotation left a table without two pairs`)
    return newTeams(one, other)
  })
}
