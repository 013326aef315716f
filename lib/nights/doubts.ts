import { typedRounds } from '@/lib/bunco/cards'
import type { NightRecord } from './record'
import { cardAt } from './results'

/** Where the cards leave out, or make up, what the tables know. */
export function doubtsFromTheTables({ seats, round, rounds }: NightRecord): string[] {
  const madeUpLosses = seats
    .filter(
      (seat) =>
        round > 0 &&
        seat.playedPart &&
        typedRounds(seat.sources)?.losses === null &&
        cardAt(seat, rounds).losses > 0,
    )
    .map(
      ({ player }) =>
        `${player.name} missed part of the night, so type her losses too. Otherwise the rounds she missed count as lost.`,
    )
  const dropped =
    round - 1 > rounds
      ? [`The tables played ${round - 1} rounds, and those after round ${rounds} don’t count.`]
      : []
  return [...madeUpLosses, ...dropped]
}
