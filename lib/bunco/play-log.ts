import { rollsIn } from './credited-rolls'
import { applyChange, type CardChange, type MarkedCard, UNMARKED_CARD } from './marks'
import { type OtherSeats, tapsUnderOtherSeats } from './other-seats'
import {
  COUNT_OF_ROLL,
  foldRound,
  type PlayEvent,
  type Report,
  resultsOf,
  type RollEvent,
  type TableState,
} from './play'
import type { HouseRules } from './rules'
import { peopleIn, type Seating, sidesOf } from './seating'
import { possibleHolders, takingsAmong, travelerAfter } from './traveler'

/** Each round's seating, round 1 first, and every event in the order that it arrived. */
export type PlayLog<Event = PlayEvent> = { rounds: Seating[]; events: Event[] }

export type PlayedNight = { cards: Map<string, MarkedCard>; traveler: string | null }

export function eventsOf<Event extends PlayEvent>({ events }: PlayLog<Event>, round: number): Event[] {
  return events.filter((event) => event.round === round)
}

/** What the log cannot settle by itself. */
export type UnsettledTaps = {
  twins: (RollEvent & { player: string })[]
  /** Those who may have the traveler, where there is more than one. */
  holders: (string | null)[]
  /** Tables for which two phones gave different results. */
  clashes: { round: number; table: number; reports: Report[] }[]
  otherSeats: OtherSeats[]
}

export const NO_UNSETTLED_TAPS: UnsettledTaps = { twins: [], holders: [], clashes: [], otherSeats: [] }

type Cards = PlayedNight['cards']

export function writeOn(cards: Cards, player: string, change: CardChange): void {
  cards.set(player, applyChange(cards.get(player) ?? UNMARKED_CARD, change))
}

/** Points mean something only if every one of her tables kept the tally: `untallied` are those whose did not. */
function markRound(cards: Cards, round: number, states: TableState[], untallied: Set<string>): void {
  for (const { teams, winner, points, keepsTally } of states) {
    for (const side of winner === null ? [] : sidesOf(teams)) {
      for (const player of peopleIn(teams[side] ?? [])) {
        writeOn(cards, player, { kind: 'mark', round, mark: side === winner ? 'W' : 'L' })
        if (!keepsTally) untallied.add(player)
        writeOn(cards, player, {
          kind: 'points',
          points: untallied.has(player) ? null : (cards.get(player)?.points ?? 0) + (points[side] ?? 0),
        })
      }
    }
  }
}

/**
 * Everyone's card for a night of `rounds` rounds. A round that was cut short by ending the night is won by nobody,
 * but its Buncos were rolled. The traveler is a real toy, and is wherever the last roll of all left it.
 */
export function foldNight(
  log: PlayLog,
  rules: HouseRules,
  rounds: number,
): PlayedNight & { unsettledTaps: UnsettledTaps; lastTakers: string[] } {
  const cards: Cards = new Map()
  const unsettledTaps: UnsettledTaps = { twins: [], holders: [], clashes: [], otherSeats: [] }
  const untallied = new Set<string>()
  let traveler: string | null = null
  let lastTakers: string[] = []

  for (const [index, { tables, sittingOut }] of log.rounds.entries()) {
    const round = index + 1
    const events = eventsOf(log, round)
    const states = foldRound(tables, events, rules)
    const rolls = rollsIn(tables, states, events, rules)
    const takings = takingsAmong(traveler, rolls, rules)
    traveler = travelerAfter(traveler, rolls, rules)
    const holders = possibleHolders(rolls, rules)
    if (holders.length > 0) unsettledTaps.holders = holders.length > 1 ? holders : []

    if (round <= rounds) {
      markRound(cards, round, states, untallied)
      if (states.some(({ winner }) => winner !== null))
        for (const player of sittingOut) writeOn(cards, player, { kind: 'mark', round, mark: 'S' })
    } else if (round > rounds + 1 || resultsOf(states)) continue

    if (round >= rounds && takings.length > 0) lastTakers = [...new Set(takings.map(({ player }) => player))]
    for (const { player, changedHands } of rules.counts.includes('takes') ? takings : [])
      if (changedHands) writeOn(cards, player, { kind: 'count', count: 'takes', by: 1 })
    unsettledTaps.otherSeats.push(...tapsUnderOtherSeats(tables, events, rules))
    for (const [place, { reports }] of states.entries())
      if (round <= rounds && reports.length > 1)
        unsettledTaps.clashes.push({ round, table: place + 1, reports })
    const twins = states.flatMap((state) => state.twins)
    for (const { id, player, result } of rolls) {
      if (player === null || result === 'overruled') continue
      writeOn(cards, player, { kind: 'count', count: COUNT_OF_ROLL[result], by: 1 })
      unsettledTaps.twins.push(...twins.filter((twin) => twin.id === id).map((twin) => ({ ...twin, player })))
    }
  }
  return { cards, traveler, unsettledTaps, lastTakers }
}

/** Who had the traveler as this round began. */
export function travelerBefore(log: PlayLog, rules: HouseRules, round: number): string | null {
  return foldNight({ ...log, rounds: log.rounds.slice(0, Math.max(0, round - 1)) }, rules, round).traveler
}
