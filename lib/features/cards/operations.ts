import { db } from '@/lib/base/db/client'
import {
  applyChange,
  type CardChange,
  type CardOperation,
  markAt,
  type MarkedCard,
  UNMARKED_CARD,
} from '@/lib/bunco/marks'
import type { NightAccess } from '@/lib/core/access/access'
import {
  attendeeKey,
  lockNight,
  requireMayScore,
  requireOwnCard,
  startScoring,
} from '@/lib/core/changes/change-night'
import { type Change, recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { MARK_WORDS } from './tap-words'

function historyOf(name: string, change: CardChange, before: MarkedCard, after: MarkedCard): Change {
  if (change.kind === 'mark') {
    const said = ({ marks }: MarkedCard): string => MARK_WORDS[markAt(marks, change.round)]
    return {
      kind: 'tap',
      subject: `${name}’s round ${change.round}`,
      before: said(before),
      after: said(after),
    }
  }
  const count = change.kind === 'points' ? 'points' : change.count
  return {
    kind: 'tap',
    subject: `${name}’s ${FIELD_LABELS[count]}`,
    before: `${before[count] ?? 0}`,
    after: `${after[count] ?? 0}`,
  }
}

/**
 * Applies, in order, the taps that have not been applied before, and answers with the card.
 * A retry of taps that were stored in time succeeds even after the night has closed.
 */
export function applyOperations(
  access: NightAccess<'write-own-card'>,
  playerId: string,
  operations: CardOperation[],
): Promise<MarkedCard> {
  return db().$transaction(async (tx) => {
    const night = await lockNight(tx, access, { news: 'marks', withPlay: false })
    const attendee = requireOwnCard(access, night, [playerId])

    const key = attendeeKey(night, playerId)
    const known = await tx.cardOperation.findMany({
      where: { ...key, id: { in: operations.map(({ id }) => id) } },
    })
    const seen = new Set(known.map(({ id }) => id))
    const fresh = operations.filter(({ id }) => !seen.has(id) && seen.add(id))
    let card = attendee.sources.marks ?? UNMARKED_CARD
    if (fresh.length === 0) return card

    requireMayScore(access, night)
    await startScoring(tx, night)
    const changes = fresh.map((operation) => {
      const before = card
      card = applyChange(before, operation)
      return historyOf(attendee.player.name, operation, before, card)
    })
    const data = { ...card, writtenBy: access.actor }
    await tx.cardOperation.createMany({ data: fresh.map(({ id }) => ({ ...key, id })) })
    await tx.scorecard.upsert({
      where: { groupId_nightId_playerId_source: { ...key, source: 'marks' } },
      create: { ...key, source: 'marks', ...data },
      update: { ...data, version: { increment: 1 } },
    })
    await noteWrite(tx, access, 'card', night.id, { [`${playerId} marks`]: attendee.sources.marks ?? null })
    await recordHistory(tx, access, ...changes)
    return card
  })
}
