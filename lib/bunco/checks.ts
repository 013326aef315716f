import { type Card, hasRounds, isBlank, isFull, roundsOn } from './cards'
import {
  type CardsInRoom,
  expectedSatOut,
  expectedWins,
  ghostWinsOf,
  roomOf,
  roundsReported,
} from './expected'
import { markAt } from './marks'
import type { TravelerRule } from './rules'
import { sumOf } from './sum'
import { roomFor, winsPerRound } from './tables'

export type CardProblem = { kind: 'long-card' | 'short-card'; player: string; length: number; blank: boolean }

export type WinsProblem = {
  kind: 'too-many-wins' | 'too-few-wins'
  wins: number
  least: number
  most: number
  /** Null when the problem is with the night's total. */
  round: number | null
}

export type Problem =
  | CardProblem
  | WinsProblem
  | { kind: 'long-ghost-card'; wins: number }
  | { kind: 'sat-out'; written: number; expected: number }
  | { kind: 'losses-needed'; player: string }
  | { kind: 'traveler-without-bunco'; player: string }
  | { kind: 'bunco-without-traveler' }

export type CardsToCheck = CardsInRoom & { travelerRule: TravelerRule; traveler: string | null }

/** Where nobody wrote W or L, a card with its points is whole. */
function checkLengths({ cards, rounds }: CardsToCheck): CardProblem[] {
  const byRounds = cards.some(hasRounds)
  return cards
    .filter((card) => (byRounds ? !isFull(card, rounds) : isBlank(card)))
    .map((card) => ({
      kind: roundsOn(card) > rounds ? 'long-card' : 'short-card',
      player: card.player,
      length: roundsOn(card),
      blank: isBlank(card),
    }))
}

function checkFilledLosses({ cards }: CardsToCheck): Problem[] {
  return cards
    .filter((card) => card.missedRounds && card.marks === null && !card.lossesWritten && card.losses > 0)
    .map(({ player }) => ({ kind: 'losses-needed', player }))
}

function checkBounds(wins: number, least: number, most: number, round: number | null): WinsProblem[] {
  if (wins >= least && wins <= most) return []
  return [{ kind: wins > most ? 'too-many-wins' : 'too-few-wins', wins, least, most, round }]
}

function checkRound({ cards, tableLimit, partners = true }: CardsInRoom, round: number): WinsProblem[] {
  const played = cards
    .map((card) => markAt(card.marks ?? '', round))
    .filter((mark) => mark === 'W' || mark === 'L')
  if (played.length < 2) return []
  const { least, most } = winsPerRound(roomFor(played.length, partners ? null : tableLimit, partners))
  return checkBounds(played.filter((mark) => mark === 'W').length, least, most, round)
}

export function totalWins(cards: Card[]): number {
  return sumOf(cards, ({ wins }) => wins)
}

/** Whether it is known how many rounds each card is from: all of them, or those that the tables seated her for. */
export function hasKnownLength(night: CardsInRoom): boolean {
  const { cards, rounds } = night
  return cards.every((card) => isFull(card, rounds)) || roundsReported(night).length === rounds
}

function checkWins(night: CardsToCheck): Problem[] {
  const { cards, rounds, ghostWins = [] } = night
  const impossible = ghostWins.slice(0, roomOf(night).ghosts).filter((wins) => wins > rounds)
  if (impossible.length > 0) return impossible.map((wins) => ({ kind: 'long-ghost-card', wins }))
  if (cards.length < 2) return []
  if (cards.every((card) => card.marks !== null && hasRounds(card))) {
    // With no partners, the phones may have used more tables than the hostess's number.
    const seen = night.partners === false ? roundsReported(night) : []
    const byRound = Array.from({ length: rounds }, (_, index) =>
      seen.includes(index + 1) ? [] : checkRound(night, index + 1),
    ).flat()
    if (byRound.length > 0) return byRound
  }
  if (!hasKnownLength(night)) return []
  const { least, most } = expectedWins(night)
  return checkBounds(totalWins(cards), least, most, null)
}

function checkSatOut(night: CardsToCheck): Problem[] {
  const { cards, rounds } = night
  const isFinished = cards.every((card) => isFull(card, rounds) || card.lossesWritten || card.playedPart)
  if (roomOf(night).sittingOut === 0 || !isFinished || !cards.some(hasRounds)) return []
  const [written, expected] = [sumOf(cards, ({ satOut }) => satOut), expectedSatOut(night)]
  // While someone was away fewer sat out, and paper does not say for how long.
  const isExact = hasKnownLength(night) || !cards.some(({ playedPart }) => playedPart)
  return written !== expected && (isExact || written === 0) ? [{ kind: 'sat-out', written, expected }] : []
}

function checkTraveler({ cards, travelerRule, traveler }: CardsToCheck): Problem[] {
  const rollers = cards.filter((card) => card.buncos > 0)
  if (traveler === null) {
    const buncoTakesIt = travelerRule === 'bunco' || travelerRule === 'three-of-a-kind'
    return buncoTakesIt && rollers.length > 0 ? [{ kind: 'bunco-without-traveler' }] : []
  }
  const unearned = travelerRule === 'bunco' && !rollers.some((card) => card.player === traveler)
  return unearned ? [{ kind: 'traveler-without-bunco', player: traveler }] : []
}

export function checkCards(night: CardsToCheck): Problem[] {
  return [checkLengths, checkFilledLosses, checkWins, checkSatOut, checkTraveler].flatMap(
    (check): Problem[] => check(night),
  )
}

/** Another number of rounds that would make the cards add up, when they point to exactly one. */
export function likelyRounds(night: CardsInRoom): number | null {
  const { cards, rounds } = night
  if (cards.length < 2 || !cards.every(hasRounds)) return null
  const lengths = new Set(cards.map(roundsOn))
  if (lengths.size > 1) return null
  const [length = rounds] = lengths
  if (length !== rounds) return length

  const room = roomOf(night)
  const byGhosts = ghostWinsOf(night)
  const wins = totalWins(cards) + (byGhosts ?? 0)
  const { least, most } = winsPerRound(byGhosts === null ? room : { ...room, ghosts: 0 })
  const shortest = Math.max(Math.ceil(wins / most), ...cards.map((card) => card.wins + card.satOut))
  const longest = Math.floor(wins / least)
  return shortest === longest && shortest !== rounds && shortest > 0 ? shortest : null
}

/** Another number of tables that would make the wins add up. */
export function likelyTables(night: CardsInRoom): number | null {
  const { cards, rounds } = night
  if (!cards.every(hasRounds) || roundsReported(night).length > 0) return null
  const room = roomOf(night)
  const tables = totalWins(cards) / (room.winners * rounds)
  if (night.partners === false) {
    const isPossible = Number.isInteger(tables) && tables >= 1 && tables <= cards.length / 2
    return isPossible && tables !== room.tables ? tables : null
  }
  // The night is down for ghosts, but its wins are exactly those of sitting out in turn at one table fewer.
  return room.ghosts > 0 && ghostWinsOf(night) === null && tables === room.tables - 1 ? tables : null
}
