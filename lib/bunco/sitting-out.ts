import { sumOf } from './sum'

/**
 * Who sits out next: those who have sat out least tonight, and of those, nobody who has only just stood by.
 * `present` is in the order of their turns.
 */
export function nextToSitOut(
  present: string[],
  count: number,
  earlier: string[][],
  hasStoodBy: (player: string) => boolean,
): string[] {
  const satOut = earlier.flat()
  const claimToPlay = new Map(
    present.map((player) => [
      player,
      2 * satOut.filter((other) => other === player).length + Number(hasStoodBy(player)),
    ]),
  )
  return [...present]
    .sort((one, other) => (claimToPlay.get(one) ?? 0) - (claimToPlay.get(other) ?? 0))
    .slice(0, count)
}

/** Who sits out each round, to the end of the night. `earlier` are the rounds that have been seated already. */
export function turnsToTheEnd(
  present: string[],
  count: number,
  rounds: number,
  earlier: string[][],
): string[][] {
  const turns = earlier.slice(0, rounds)
  while (turns.length < rounds)
    turns.push(nextToSitOut(present, count, turns, (player) => turns.at(-1)?.includes(player) === true))
  return turns
}

/**
 * The order of turns for a night. Whoever has sat out less than her share on earlier nights goes first, and those who
 * are level go by their lots.
 */
export function orderOfTurns(
  lots: Map<string, number>,
  earlierNights: { player: string; satOut: number }[][],
): string[] {
  const overShare = new Map<string, number>()
  for (const cards of earlierNights) {
    const share = sumOf(cards, ({ satOut }) => satOut) / cards.length
    // In thousandths of a round, so that equal histories come out exactly level.
    for (const { player, satOut } of cards)
      overShare.set(player, (overShare.get(player) ?? 0) + Math.round(1000 * (satOut - share)))
  }
  return [...lots]
    .sort(
      ([one, herLot], [other, otherLot]) =>
        (overShare.get(one) ?? 0) - (overShare.get(other) ?? 0) || herLot - otherLot,
    )
    .map(([player]) => player)
}
