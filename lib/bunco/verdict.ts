import { hasRounds, isBlank, isFull } from './cards'
import { type CardsToCheck, checkCards, hasKnownLength, type Problem } from './checks'
import { type CardToCheck, expectedSatOut, expectedWins, roundsReported } from './expected'
import { countMarks } from './marks'
import type { Category } from './prizes'
import type { Outcome } from './settle'
import { sumOf } from './sum'

export type WhyUnchecked = 'no-cards' | 'unfinished' | 'points-only' | 'part-cards' | 'ghosts'

/** Finding no problem is not the same as adding up. `unproved` are the cards that nothing confirms. */
export type Verdict =
  | { kind: 'checked'; by: 'tables' | 'total' | 'losses' }
  | { kind: 'wrong'; problems: Problem[] }
  | { kind: 'unchecked'; why: WhyUnchecked; unproved: CardToCheck[] }

/** A short card may only be unfinished. One whose wins and losses were both written down does not add up. */
function isMistake(problem: Problem, cards: CardToCheck[]): boolean {
  if (problem.kind !== 'short-card') return true
  return cards.some(
    ({ player, lossesWritten, playedPart }) => player === problem.player && lossesWritten && !playedPart,
  )
}

function matchesTables({ tableMarks = '', wins, losses }: CardToCheck): boolean {
  return wins === countMarks(tableMarks, 'W') && losses === countMarks(tableMarks, 'L')
}

/** Rounds sat out where nobody had to mean that a ghost sat in, and then the total is not known. */
function hasOneRoom(night: CardsToCheck): boolean {
  return hasKnownLength(night) && sumOf(night.cards, ({ satOut }) => satOut) === expectedSatOut(night)
}

/** She is known to have left or come late, so it may be a slip that makes her card full. */
function hasTooFullCard({ cards, rounds }: CardsToCheck): boolean {
  return cards.some((card) => card.missedRounds && isFull(card, rounds))
}

function whyUnchecked(night: CardsToCheck, problems: Problem[]): WhyUnchecked {
  const { cards } = night
  const isWaiting = ({ player, playedPart }: CardToCheck): boolean =>
    !playedPart && problems.some((problem) => problem.kind === 'short-card' && problem.player === player)
  if (cards.some(isWaiting)) return 'unfinished'
  if (!cards.some(hasRounds)) return 'points-only'
  return hasOneRoom(night) && cards.length > 1 && !hasTooFullCard(night) ? 'ghosts' : 'part-cards'
}

/** `disputes` is how many questions between the night's sources are still open. */
export function verdictOn(night: CardsToCheck, disputes = 0): Verdict {
  const { cards, rounds } = night
  if (cards.every(isBlank) && disputes === 0) return { kind: 'unchecked', why: 'no-cards', unproved: [] }
  const problems = checkCards(night)
  const mistakes = problems.filter((problem) => isMistake(problem, cards))
  if (mistakes.length + disputes > 0) return { kind: 'wrong', problems: mistakes }

  if (roundsReported(night).length === rounds && cards.every(matchesTables))
    return { kind: 'checked', by: 'tables' }

  const { least, most } = expectedWins(night)
  if (!hasTooFullCard(night) && least === most && cards.length > 1 && hasOneRoom(night))
    return { kind: 'checked', by: 'total' }
  // A W marked as an L keeps a card full, so marks prove nothing about themselves.
  const unproved = cards.filter((card) => card.missedRounds || !(card.lossesWritten && isFull(card, rounds)))
  if (unproved.length === 0) return { kind: 'checked', by: 'losses' }
  return { kind: 'unchecked', why: whyUnchecked(night, problems), unproved }
}

const DECIDED_BY: Partial<Record<Category, 'wins' | 'losses' | 'points'>> = {
  'most-wins': 'wins',
  'fewest-wins': 'wins',
  'most-losses': 'losses',
  'high-score': 'points',
  'low-score': 'points',
}

function turnsOn(card: CardToCheck, { prize: { category }, between, figure }: Outcome): boolean {
  if (category === 'even') return hasRounds(card) && Math.abs(card.wins - card.losses) <= 3
  const field = DECIDED_BY[category]
  if (!field || figure === null) return false
  return between.includes(card.player) || Math.abs((card[field] ?? Infinity) - figure) <= 1
}

/** The cards on which a prize turns: each leader's, and any that one win more or fewer would make a leader. */
export function decidingCards(cards: CardToCheck[], outcomes: Outcome[]): CardToCheck[] {
  return cards.filter((card) => !isBlank(card) && outcomes.some((outcome) => turnsOn(card, outcome)))
}
