import type { CreditedRoll } from './credited-rolls'
import { takesTraveler } from './roll'
import type { HouseRules } from './rules'

/** People tap a few seconds after the shout, so taps this close together may be in either order. */
const TOO_CLOSE_MS = 5000

/** A tap that is still on its phone is the latest that the phone knows of. */
function timeOf({ tappedAt, arrivedAt }: CreditedRoll): number {
  return tappedAt ?? arrivedAt ?? Number.MAX_SAFE_INTEGER
}

/** One round's moves of the traveler, by when they were tapped and not by when they arrived. */
function movesAmong(rolls: CreditedRoll[], rules: HouseRules): CreditedRoll[] {
  return rolls
    .filter(
      ({ player, result }) => result === 'overruled' || (player !== null && takesTraveler({ result }, rules)),
    )
    .sort((one, other) => timeOf(one) - timeOf(other))
}

export function travelerAfter(
  holder: string | null,
  rolls: CreditedRoll[],
  rules: HouseRules,
): string | null {
  const last = movesAmong(rolls, rules).at(-1)
  return last ? last.player : holder
}

/** Each roll of one round that earns the traveler. It changes hands unless its roller has it already. */
export function takingsAmong(
  holder: string | null,
  rolls: CreditedRoll[],
  rules: HouseRules,
): { player: string; changedHands: boolean }[] {
  return movesAmong(rolls, rules).flatMap(({ player, result }, index, moves) =>
    player === null || result === 'overruled'
      ? []
      : { player, changedHands: player !== (index > 0 ? moves[index - 1]?.player : holder) },
  )
}

/** Everyone who may have had it last in this round: nobody if it did not move, and one player if that is known. */
export function possibleHolders(rolls: CreditedRoll[], rules: HouseRules): (string | null)[] {
  const moves = movesAmong(rolls, rules)
  const last = moves.at(-1)
  if (last?.result === 'overruled') return [last.player]
  // A roll with no time of its own came at any moment before it arrived.
  const certain = moves.findLast(({ tappedAt }) => tappedAt !== undefined)
  const possible = moves.filter((move) => !certain || timeOf(move) > timeOf(certain) - TOO_CLOSE_MS)
  return [...new Set(possible.map(({ player }) => player))]
}
