import { randomInt } from 'node:crypto'
import type { NightAccess } from '@/lib/auth/access'
import type { Decision } from '@/lib/bunco/prizes'
import type { Outcome } from '@/lib/bunco/settle'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory } from '@/lib/history/mutations'
import { changeNight, startScoring } from '@/lib/nights/change'
import { nameIn, type NightRecord } from '@/lib/nights/record'
import { settlementOf } from '@/lib/nights/results'
import { CHOICES, type DecisionInput } from './schema'

const CHANGED = 'The cards have changed. Have another look, then choose again.'

function decisionFor({ prize, between, share, status }: Outcome, choice: string): Decision {
  if (prize.category === 'named') {
    if (choice === CHOICES.nobody) return { kind: 'named', winner: null }
    if (between.includes(choice)) return { kind: 'named', winner: choice }
  } else if (between.length > 1 && status !== 'held' && status !== 'pooled') {
    if (choice === CHOICES.split && share !== null) return { kind: 'split', between }
    // Two people drawing at once must not draw twice.
    if (choice === CHOICES.random && status !== 'waiting') throw new Refusal('That has just been settled.')
    const winner =
      choice === CHOICES.random
        ? between[randomInt(between.length)]
        : between.find((player) => player === choice)
    if (winner) return { kind: prize.category === 'draw' ? 'draw' : 'roll-off', winner, between }
  }
  throw new Refusal(CHANGED)
}

function said(decision: Decision | undefined, night: NightRecord): string | undefined {
  if (!decision) return undefined
  if (decision.kind === 'split') return 'split'
  const winner = decision.winner === null ? 'no one' : nameIn(night, decision.winner)
  return decision.kind === 'named' ? `${winner} named` : `${winner} won the ${decision.kind}`
}

export function writeDecision(
  access: NightAccess<'record-night'>,
  { prizeId, choice, between }: DecisionInput,
): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const outcome = settlementOf(night).outcomes.find(({ prize }) => prize.id === prizeId)
    if (outcome?.between.join() !== between) throw new Refusal(CHANGED)
    const decision = choice === CHOICES.undo ? undefined : decisionFor(outcome, choice)

    await startScoring(tx, night)
    const key = { groupId: night.groupId, nightId: night.id, prizeId }
    await tx.decision.deleteMany({ where: key })
    if (decision) {
      const winnerId = decision.kind === 'split' ? null : decision.winner
      await tx.decision.create({ data: { ...key, kind: decision.kind, winnerId, between: outcome.between } })
    }
    await recordHistory(tx, access, {
      subject: outcome.prize.name,
      before: said(night.decisions[prizeId], night),
      after: said(decision, night),
    })
  })
}
