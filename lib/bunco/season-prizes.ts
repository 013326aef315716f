import type { Card } from './cards'
import type { Decision, PrizePlan } from './prizes'
import { type Outcome, type Settlement, settlePrizes } from './settle'
import type { Standing } from './standings'

/** The three places are one category, so those who tie pool them as they would at a night. */
export const SEASON_PRIZES = [
  { id: 'champion', name: 'Champion', category: 'high-score' },
  { id: 'second', name: 'Runner-up', category: 'high-score' },
  { id: 'third', name: 'Third place', category: 'high-score' },
  { id: 'buncos', name: 'Most Buncos', category: 'most-buncos' },
  { id: 'losses', name: 'Most losses', category: 'most-losses' },
] as const

/** A season is settled as one long night, with each ranked member's place standing in for her points. */
export function settleSeasonPrizes(
  members: Standing[],
  plan: PrizePlan,
  decisions: Record<string, Decision>,
): Settlement {
  const notCounted = { satOut: 0, babies: 0, wipeOuts: 0, takes: 0, marks: null, sub: false }
  const cards = members.flatMap(({ rank, ...tally }): Card[] =>
    rank === null ? [] : [{ ...tally, ...notCounted, points: members.length + 1 - rank }],
  )
  return settlePrizes({ cards, plan, decisions, rounds: 0, pot: 0, buyIns: 0, traveler: null })
}

export function rollOffsForPlaces({ outcomes }: Settlement): Outcome[] {
  return outcomes.filter(({ prize, status }) => prize.category === 'high-score' && status === 'decided')
}

/** A roll-off for a place settles the ranks too: whoever lost it comes after its winner. */
export function rankedAfterRollOffs<T extends Standing>(members: T[], settlement: Settlement): T[] {
  const rollOffs = rollOffsForPlaces(settlement)
  return members.map((member) => {
    const lost = rollOffs.filter(
      ({ between, winners }) => between.includes(member.player) && !winners.includes(member.player),
    )
    return member.rank === null ? member : { ...member, rank: member.rank + lost.length }
  })
}
