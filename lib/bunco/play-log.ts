import { applyChange, type CardChange, type MarkedCard, UNMARKED_CARD } from './marks'
import { COUNT_OF_ROLL, foldRound, type PlayEvent, rollsIn, travelerAfter } from './play'
import type { HouseRules } from './rules'
import { type Seating, SIDES } from './seating'

/** Each round's seating, round 1 first, and every event in the order that it arrived. */
export type PlayLog = { rounds: Seating[]; events: PlayEvent[] }

export type PlayedNight = { cards: Map<string, MarkedCard>; traveler: string | null }

export function eventsOf({ events }: PlayLog, round: number): PlayEvent[] {
  return events.filter((event) => event.round === round)
}

/** Everyone's card and the traveler's holder after the first `upTo` rounds. */
export function foldNight(log: PlayLog, rules: HouseRules, upTo: number): PlayedNight {
  const night: PlayedNight = { cards: new Map(), traveler: null }
  const untallied = new Set<string>()
  const cardOf = (player: string): MarkedCard => night.cards.get(player) ?? UNMARKED_CARD
  const write = (player: string, change: CardChange): void =>
    void night.cards.set(player, applyChange(cardOf(player), change))

  log.rounds.slice(0, upTo).forEach(({ tables, sittingOut }, index) => {
    const round = index + 1
    const events = eventsOf(log, round)
    const states = foldRound(tables, events, rules)
    for (const { teams, winner, points, keepsTally } of states) {
      for (const side of winner === null ? [] : SIDES) {
        for (const player of teams[side].filter((seat) => seat !== null)) {
          write(player, { kind: 'mark', round, mark: side === winner ? 'W' : 'L' })
          // Points mean something only if every one of her tables kept the tally.
          if (!keepsTally) untallied.add(player)
          write(player, {
            kind: 'points',
            points: untallied.has(player) ? null : (cardOf(player).points ?? 0) + points[side],
          })
        }
      }
    }
    if (states.some(({ winner }) => winner !== null))
      for (const player of sittingOut) write(player, { kind: 'mark', round, mark: 'S' })
    const rolls = rollsIn(tables, states, events, rules)
    for (const { player, result } of rolls) {
      if (player !== null && result !== 'overruled')
        write(player, { kind: 'count', count: COUNT_OF_ROLL[result], by: 1 })
    }
    night.traveler = travelerAfter(night.traveler, rolls, rules)
  })
  return night
}
