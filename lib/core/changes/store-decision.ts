import type { Transaction } from '@/lib/base/db/client'
import type { Decision } from '@/lib/bunco/prizes'
import type { DecisionRow } from '@/lib/core/records/decisions'

export function decisionColumns(decision: Decision): Omit<DecisionRow, 'prizeId'> {
  switch (decision.kind) {
    case 'announced':
      return { kind: decision.upheld ? 'upheld' : 'announced', winnerId: null, between: decision.winners }
    case 'split':
      return { kind: 'split', winnerId: null, between: decision.between }
    case 'named':
      return { kind: 'named', winnerId: decision.winner, between: [] }
    default:
      return { kind: decision.kind, winnerId: decision.winner, between: decision.between }
  }
}

/** With no decision, the prize goes by the cards again. The caller holds the night's lock. */
export async function storeDecision(
  tx: Transaction,
  night: { groupId: string; id: string },
  prizeId: string,
  decision: Decision | undefined,
): Promise<void> {
  const key = { groupId: night.groupId, nightId: night.id, prizeId }
  await tx.decision.deleteMany({ where: key })
  if (decision) await tx.decision.create({ data: { ...key, ...decisionColumns(decision) } })
}
