import { type Card, hasRounds, mostWinsFirst } from './cards'
import type { RaceStep } from './standings'

/** Places climbed at the last night. Null without a rank both before and after it. */
export function movementOf(player: string, race: RaceStep[]): number | null {
  const [before, after] = [race.at(-2)?.ranks.get(player), race.at(-1)?.ranks.get(player)]
  return before && after ? before - after : null
}

/** Within one night. A round sat out does not end it. */
export function longestStreak(marks: string): number {
  return Math.max(
    ...marks
      .replaceAll('S', '')
      .split(/[^W]/)
      .map(({ length }) => length),
  )
}

/** One round played together. */
export type PartneredRound = { partner: string; won: boolean }

const ROUNDS_TO_JUDGE_BY = 3

/** The best share of rounds won together, and then the most rounds. */
export function luckiestPartner(
  pairings: PartneredRound[],
): { partner: string; wins: number; rounds: number } | undefined {
  const partners = new Map<string, { partner: string; wins: number; rounds: number }>()
  for (const { partner, won } of pairings) {
    const { wins = 0, rounds = 0 } = partners.get(partner) ?? {}
    partners.set(partner, { partner, wins: wins + Number(won), rounds: rounds + 1 })
  }
  return [...partners.values()]
    .filter(({ wins, rounds }) => wins > 0 && rounds >= ROUNDS_TO_JUDGE_BY)
    .sort(
      (one, other) =>
        other.wins * one.rounds - one.wins * other.rounds ||
        other.rounds - one.rounds ||
        one.partner.localeCompare(other.partner),
    )[0]
}

/** Everything that ties for the highest value, if that is above 0. */
export function highest<T>(items: T[], value: (item: T) => number): T[] {
  const top = items.reduce((most, item) => Math.max(most, value(item)), 0)
  return top > 0 ? items.filter((item) => value(item) === top) : []
}

export type Step<T> = { rank: number; players: [T, ...T[]] }

/** The first three ranks, each with all who share it. */
export function podiumOf<T extends { rank?: number | null }>(standings: T[]): Step<T>[] {
  return [1, 2, 3].flatMap((rank) => {
    const [first, ...level] = standings.filter((line) => line.rank === rank)
    return first ? { rank, players: [first, ...level] } : []
  })
}

/** Of those who won nothing, whoever finished nearest the middle, if she is in neither the top nor the bottom quarter. */
export function middleOf(cards: Card[], winners: string[]): Card | undefined {
  const finish = cards
    .filter(hasRounds)
    .sort((one, other) => mostWinsFirst(one, other) || one.player.localeCompare(other.player))
  const offCentre = (card: Card): number => Math.abs(finish.indexOf(card) - (finish.length - 1) / 2)
  return finish
    .filter(
      (card) => finish.length > 2 && !winners.includes(card.player) && offCentre(card) <= finish.length / 4,
    )
    .sort((one, other) => offCentre(one) - offCentre(other))[0]
}
