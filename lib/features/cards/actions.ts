'use server'

import { randomId } from '@/lib/base/forms/random-id'
import type { FormState } from '@/lib/base/forms/state'
import { authorizeAt } from '@/lib/core/access/access'
import { nightAction, viewerAction } from '@/lib/web/action'
import { applyOperations } from './operations'
import { settleDispute } from './rulings'
import { firstTapSchema, ownTotalsSchema, rulingSchema, sheetSchema } from './schema'
import { type SavedTotals, writeOwnTotals, writeSheet } from './totals'

function replyTo({ versions, unsaved }: SavedTotals): FormState {
  const errors = Object.entries(unsaved).map(([playerId, why]) => [`cards.${playerId}.version`, why])
  return errors.length > 0
    ? { ok: false, versions, errors: Object.fromEntries(errors) }
    : { ok: true, versions }
}

export const saveSheet = nightAction('record-night', sheetSchema, async (access, { nightId, ...sheet }) =>
  replyTo(await writeSheet(access, sheet)),
)

export const saveOwnTotals = nightAction('write-own-card', ownTotalsSchema, async (access, { cards }) =>
  replyTo(await writeOwnTotals(access, cards)),
)

export const markOwnCard = viewerAction(firstTapSchema, async (viewer, { nightId, playerId, changes }) => {
  const tapId = viewer.submission ?? randomId()
  const operations = changes.map((change, index) => ({ ...change, id: `${tapId}-${index}` }))
  await applyOperations(await authorizeAt(viewer, nightId, 'write-own-card'), playerId, operations)
})

export const answerQuestion = nightAction('record-night', rulingSchema, (access, { question, answer }) =>
  settleDispute(access, question, answer),
)
