import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'

export type Change = {
  /** A `tap` is one mark on a member's own card; a night has hundreds, so they are shown folded. */
  kind?: 'change' | 'tap'
  subject: string
  before?: string
  after?: string
  /** The player whom it is about. */
  aboutId?: string
  /** The players whose private details those two values are. */
  beforeOf?: string
  afterOf?: string
}

/** For a change to details that she may have erased. */
export function privateTo(playerId: string): Pick<Change, 'aboutId' | 'beforeOf' | 'afterOf'> {
  return { aboutId: playerId, beforeOf: playerId, afterOf: playerId }
}

export type Author = { groupId: string; actor: string; nightId?: string; linkId?: string | null }

/** Leaves out a change whose before and after are the same. */
export async function recordHistory(
  tx: Transaction,
  { groupId, actor, nightId, linkId }: Author,
  ...changes: Change[]
): Promise<void> {
  const data = changes
    .filter(({ before, after }) => before !== after)
    .map((change) => ({ groupId, nightId, actor, linkId, at: now(), kind: 'change', ...change }))
  if (data.length > 0) await tx.historyEntry.createMany({ data })
}

/** A change for each label in two descriptions of one thing. */
export function changesBetween(before: Record<string, string>, after: Record<string, string>): Change[] {
  return Object.keys({ ...before, ...after }).map((subject) => ({
    subject,
    before: before[subject] || undefined,
    after: after[subject] || undefined,
  }))
}
