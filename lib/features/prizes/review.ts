import { createHash } from 'node:crypto'
import { isBlank } from '@/lib/bunco/cards'
import { type CardProblem, checkCards } from '@/lib/bunco/checks'
import { attendeeOf, nameIn, type NightRecord } from '@/lib/core/records/night'
import { cardsToCheck, settlementOf } from '@/lib/core/records/night-results'
import { disputesAt } from '@/lib/features/cards/disputes'
import { type Question, questionFor } from '@/lib/features/cards/questions'
import { type CardsVerdict, verdictAt } from '@/lib/features/cards/verdict'
import { describeDroppedRounds, describeProblem } from '@/lib/features/cards/words'

export type ClosingReview = {
  /** There are cards, or winners named without them. */
  hasResults: boolean
  verdict: CardsVerdict
  /** Cards that the hostess has not been asked about. */
  unfinished: CardProblem[]
  /** Where two sources disagree. */
  questions: Question[]
  /** Until then, nobody should be handed an envelope: a card or an answer could still take it away. */
  isAllIn: boolean
  /** What else stops the night from closing. */
  obstacles: string[]
  /** What the hostess accepts by closing. */
  warnings: string[]
  /** Changes whenever the winners, the money, the verdict or the warnings do. */
  fingerprint: string
}

export function reviewClosing(night: NightRecord): ClosingReview {
  const toCheck = cardsToCheck(night)
  const { outcomes, remainder } = settlementOf(night)
  const hasResults = night.winnersNamed || !toCheck.cards.every(isBlank)
  const unfinished: CardProblem[] = []
  const obstacles = hasResults ? [] : ['There are no cards yet.']
  const warnings = describeDroppedRounds(night)

  for (const problem of checkCards(toCheck)) {
    if (problem.kind === 'long-card' || problem.kind === 'long-ghost-card')
      obstacles.push(describeProblem(problem, night))
    else if (problem.kind !== 'short-card') warnings.push(describeProblem(problem, night))
    else if (!night.winnersNamed && !attendeeOf(night, problem.player)?.playedPart) unfinished.push(problem)
  }
  const disputes = disputesAt(night)
  const isAllIn = obstacles.length + unfinished.length + disputes.length === 0
  for (const { prize, status } of outcomes) {
    if (status === 'waiting') obstacles.push(`${prize.name} still needs a winner.`)
  }

  const verdict = verdictAt(night, disputes)
  const shown = [outcomes.map(({ winners, each }) => [winners, each]), remainder, warnings, verdict]
  return {
    hasResults,
    verdict,
    unfinished,
    questions: disputes.map((dispute) => questionFor(dispute, night)),
    isAllIn,
    obstacles,
    warnings,
    fingerprint: createHash('sha256').update(JSON.stringify(shown)).digest('base64url'),
  }
}

/** The first reason why the night cannot close, if there is one. */
export function whatStopsClosing(night: NightRecord, review = reviewClosing(night)): string | undefined {
  return [
    ...review.obstacles,
    ...review.unfinished.map(({ player }) => `${nameIn(night, player)}’s card isn’t finished.`),
    ...review.questions.map(({ text }) => `First answer this: ${text}`),
  ][0]
}
