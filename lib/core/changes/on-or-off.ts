import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { NightProof } from '@/lib/core/access/access'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import type { NightRecord } from '@/lib/core/records/night'
import { dropSwaps } from './revise-night'

export type OnOrOff = Pick<NightRecord, 'status' | 'postponed'>

/** The one way that a night is called off or put back on. The caller holds the night's lock. */
export async function writeOnOrOff(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  { status, postponed }: OnOrOff,
): Promise<void> {
  const { groupId, id } = night
  const isOff = status === 'cancelled'
  await tx.night.update({
    where: { id },
    data: {
      status: isOff ? status : night.scoringStarted ? 'open' : 'planned',
      postponed,
      changedAt: now(),
      revision: { increment: 1 },
    },
  })
  await noteWrite(tx, access, 'status', id, { status: { status: night.status, postponed: night.postponed } })
  await recordHistory(tx, access, {
    subject: 'The night',
    before: night.status,
    after: postponed ? 'postponed, with no date yet' : isOff ? 'cancelled' : 'back on',
  })
  if (!isOff) return
  await tx.subRequest.deleteMany({ where: { groupId, nightId: id, attendee: null } })
  await dropSwaps(tx, night)
}
