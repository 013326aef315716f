import { randomInt } from 'node:crypto'

type Chance = (bound: number) => number

const shared = globalThis as { headTableChance?: Chance }

/** The site's one source of chance: a whole number from 0 up to, and not including, `bound`. Secrets never come from it. */
export function randomBelow(bound: number): number {
  return (shared.headTableChance ?? randomInt)(bound)
}

/** A number whose only use is to be higher or lower than another. */
export function drawLot(): number {
  return randomBelow(1_000_000)
}

/** For tests. With nothing given, draws are truly random again. */
export function setChance(chance?: Chance): void {
  shared.headTableChance = chance
}
