import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { formatDate } from '@/lib/base/text/dates'
import { monthOf } from '@/lib/bunco/dates'
import { type NightProof, type Proof, reachingNight } from '@/lib/core/access/access'
import { lockNight } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import {
  coHostessesOf,
  isTurnAtHosting,
  type NightSummary,
  readSummaries,
} from '@/lib/core/records/night-summary'
import { keepKnowledge } from '@/lib/core/told/told'

/**
 * Whoever gave a night up gets the taker's next turn on which she is free, so that neither hosts more than her share.
 * Where there is none, the next plan evens it out.
 */
export async function tradeTurns(
  tx: Transaction,
  access: NightProof & Proof<'run-night' | 'offer-to-host' | 'answer-invitation'>,
  night: NightSummary,
  { giverId, takerId }: { giverId: string; takerId: string },
  say: (consequence: string) => void,
): Promise<void> {
  const giver = await tx.player.findFirst({
    where: { groupId: night.groupId, id: giverId, role: 'member', retiredAt: null, excused: false },
  })
  if (!giver || giverId === takerId || !isTurnAtHosting(night)) return
  const later = await readSummaries(tx, access.group, {
    date: { gt: toDateColumn(night.date) },
    status: 'planned',
    hosts: { some: { playerId: takerId, lead: true } },
    attendees: { none: { playerId: giverId, playing: false } },
  })
  const turn = later.find(
    (each) => isTurnAtHosting(each) && !giver.blockedMonths.includes(monthOf(each.date)),
  )
  if (!turn) return
  const atTurn = reachingNight(access, turn.id)
  const locked = await lockNight(tx, atTurn)
  // Both get news of it, though the night may be months away.
  await keepKnowledge(tx, access.group, locked, [giverId, takerId])
  await reviseNight(tx, atTurn, locked, { hostIds: [giverId, ...coHostessesOf(turn)] })
  say(
    `To keep the turns fair, ${giver.name} will host on ${formatDate(turn.date, 'day')}, in place of ${turn.hosts[0]?.name}.`,
  )
}
