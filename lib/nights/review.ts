import { createHash } from 'node:crypto'
import { isBlank } from '@/lib/bunco/cards'
import { type CardProblem, checkCards, likelyRounds } from '@/lib/bunco/checks'
import { describeProblem } from '@/lib/cards/words'
import { doubtsFromTheTables } from './doubts'
import { type NightRecord, seatOf } from './record'
import { cardsToCheck, settlementOf } from './results'

export type ClosingReview = {
  hasCards: boolean
  /** Unfinished cards that the hostess has not been asked about. */
  questions: CardProblem[]
  /** What stops the night from closing, besides the questions. */
  obstacles: string[]
  /** What she accepts by closing. */
  warnings: string[]
  likelyRounds: number | null
  /** Changes whenever the winners, the money or the warnings do. */
  fingerprint: string
}

export function reviewClosing(night: NightRecord): ClosingReview {
  const toCheck = cardsToCheck(night)
  const { outcomes, remainder } = settlementOf(night)
  const hasCards = !toCheck.cards.every(isBlank)
  const questions: CardProblem[] = []
  const obstacles = hasCards ? [] : ['There are no cards yet.']
  const warnings = doubtsFromTheTables(night)

  for (const problem of checkCards(toCheck)) {
    if (problem.kind !== 'short-card') {
      ;(problem.kind === 'long-card' ? obstacles : warnings).push(describeProblem(problem, night))
    } else if (!seatOf(night, problem.player)?.playedPart) questions.push(problem)
  }
  for (const { prize, status } of outcomes) {
    if (status === 'waiting') obstacles.push(`${prize.name} still needs a winner.`)
  }

  const shown = [outcomes.map(({ winners, each }) => [winners, each]), remainder, warnings]
  const fingerprint = createHash('sha256').update(JSON.stringify(shown)).digest('base64url')
  return { hasCards, questions, obstacles, warnings, likelyRounds: likelyRounds(toCheck), fingerprint }
}
