import { type Card, isBlank, isFull, roundsOn } from './cards'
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
  | { kind: 'traveler-without-bunco'; player: string }
  | { kind: 'bunco-without-traveler' }

export type CardsToCheck = {
  /** One for everyone present, blank or not. */
  cards: Card[]
  rounds: number
  tableLimit: number | null
  travelerRule: TravelerRule
  traveler: string | null
}

function checkLengths({ cards, rounds }: CardsToCheck): CardProblem[] {
  return cards
    .filter((card) => !isFull(card, rounds))
    .map((card) => ({
      kind: roundsOn(card) > rounds ? 'long-card' : 'short-card',
      player: card.player,
      length: roundsOn(card),
      blank: isBlank(card),
    }))
}

function checkBounds(wins: number, least: number, most: number, round: number | null): WinsProblem[] {
  if (wins >= least && wins <= most) return []
  return [{ kind: wins > most ? 'too-many-wins' : 'too-few-wins', wins, least, most, round }]
}

function checkRound(cards: Card[], round: number): WinsProblem[] {
  const played = cards
    .map((card) => markAt(card.marks ?? '', round))
    .filter((mark) => mark === 'W' || mark === 'L')
  if (played.length < 2) return []
  const { least, most } = winsPerRound(roomFor(played.length))
  return checkBounds(played.filter((mark) => mark === 'W').length, least, most, round)
}

function checkWins({ cards, rounds, tableLimit }: CardsToCheck): WinsProblem[] {
  if (cards.length < 2) return []
  if (cards.every((card) => card.marks !== null && !isBlank(card))) {
    const byRound = Array.from({ length: rounds }, (_, index) => checkRound(cards, index + 1)).flat()
    if (byRound.length > 0) return byRound
  }
  if (!cards.every((card) => isFull(card, rounds))) return []
  const { least, most } = winsPerRound(roomFor(cards.length, tableLimit))
  return checkBounds(
    sumOf(cards, (card) => card.wins),
    rounds * least,
    rounds * most,
    null,
  )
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
  return [...checkLengths(night), ...checkWins(night), ...checkTraveler(night)]
}

/** Another number of rounds that would make the cards add up, when they point to exactly one. */
export function likelyRounds({ cards, rounds, tableLimit }: CardsToCheck): number | null {
  if (cards.length < 2 || cards.some(isBlank)) return null
  const lengths = new Set(cards.map(roundsOn))
  if (lengths.size > 1) return null
  const [length = rounds] = lengths
  if (length !== rounds) return length

  const wins = sumOf(cards, (card) => card.wins)
  const { least, most } = winsPerRound(roomFor(cards.length, tableLimit))
  const shortest = Math.max(Math.ceil(wins / most), ...cards.map((card) => card.wins + card.satOut))
  const longest = Math.floor(wins / least)
  return shortest === longest && shortest !== rounds && shortest > 0 ? shortest : null
}
