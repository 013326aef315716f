import { randomBelow } from '@/lib/base/chance'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Decision } from '@/lib/bunco/prizes'
import type { Outcome, Settlement } from '@/lib/bunco/settle'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight, startScoring } from '@/lib/core/changes/change-night'
import { storeDecision } from '@/lib/core/changes/store-decision'
import { type Author, recordHistory } from '@/lib/core/history/record-history'
import { type Contest, settlementOf } from '@/lib/core/records/night-results'
import { CHOICES, maySplitTravelerWith } from './choices'
import type { DecisionInput } from './schema'
import { describeDecision } from './words'

const CHANGED = 'The cards have changed. Have another look, then choose again.'

function decisionFor(outcome: Outcome, choice: string, contest: Contest): Decision {
  const { prize, between, share, status, byName } = outcome
  if (maySplitTravelerWith(outcome, contest).some(({ id }) => id === choice))
    return { kind: 'split', between: [...between, choice].sort() }
  if (byName) {
    if (choice === CHOICES.nobody) return { kind: 'named', winner: null }
    if (between.includes(choice)) return { kind: 'named', winner: choice }
  } else if (between.length > 1 && !['held', 'pooled', 'announced'].includes(status)) {
    if (choice === CHOICES.split && share !== null) return { kind: 'split', between }
    // Two people drawing at once must not draw twice.
    if (choice === CHOICES.random && status !== 'waiting')
      throw new Refusal('changed', 'That has just been settled.')
    const winner =
      choice === CHOICES.random
        ? between[randomBelow(between.length)]
        : between.find((player) => player === choice)
    if (winner) return { kind: prize.category === 'draw' ? 'draw' : 'roll-off', winner, between }
  }
  throw new Refusal('changed', CHANGED)
}

/** Her choice as a decision, or undefined for an undo, with its history written. */
export async function decide(
  tx: Transaction,
  author: Author,
  contest: Contest,
  { outcomes }: Settlement,
  { prizeId, choice, between }: DecisionInput,
): Promise<Decision | undefined> {
  const outcome = outcomes.find(({ prize }) => prize.id === prizeId)
  if (outcome?.between.join() !== between) throw new Refusal('changed', CHANGED)
  const decision = choice === CHOICES.undo ? undefined : decisionFor(outcome, choice, contest)
  await recordHistory(tx, author, {
    subject: outcome.prize.name,
    before: describeDecision(contest.decisions[prizeId], contest),
    after: describeDecision(decision, contest),
  })
  return decision
}

export function writeDecision(access: NightAccess<'record-night'>, input: DecisionInput): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const decision = await decide(tx, access, night, settlementOf(night), input)

    await startScoring(tx, night)
    await storeDecision(tx, night, input.prizeId, decision)
  })
}
