import type { Transaction } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import type { Access } from '@/lib/core/access/access'
import { recordHistory } from '@/lib/core/history/record-history'
import type { NightSummary } from '@/lib/core/records/night-summary'

const NONE = { none: {} }

/** An answer, or a message about it, counts as well, since people must then be told that the night is off. An answer that only follows from an absence does not. */
function nothingRecordedAt(nightId: string): Prisma.NightWhereInput {
  return {
    scoringStartedAt: null,
    attendees: { every: { player: { answers: { some: { nightId, isFromAbsence: true } } } } },
    answers: { every: { isFromAbsence: true } },
    announcements: NONE,
    guests: NONE,
    fundraiser: null,
    photo: null,
    subRequests: NONE,
    payments: NONE,
    claims: NONE,
    playEvents: NONE,
    told: { none: { at: { not: null } } },
    sentByHand: { none: { about: 'invitation' } },
  }
}

export async function mayBeDeleted(
  client: Transaction,
  { groupId, id }: Pick<NightSummary, 'groupId' | 'id'>,
): Promise<boolean> {
  return (await client.night.count({ where: { ...nothingRecordedAt(id), groupId, id } })) > 0
}

/** False where something is recorded on it. The caller holds the group's lock and the night's. */
export async function deleteIfUnused(
  tx: Transaction,
  access: Access<'manage-group'>,
  { groupId, id, date }: NightSummary,
): Promise<boolean> {
  if (!(await mayBeDeleted(tx, { groupId, id }))) return false
  await tx.night.deleteMany({ where: { groupId, id } })
  await tx.historyEntry.deleteMany({ where: { groupId, nightId: id } })
  await recordHistory(tx, access, { subject: `The night of ${formatDate(date, 'short')}`, after: 'deleted' })
  return true
}
