'use server'

import { randomId } from '@/lib/base/forms/random-id'
import type { FormState } from '@/lib/base/forms/state'
import { authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { applyOperations } from './operations'
import { settleDispute } from './rulings'
import { ownTotalsSchema, rulingSchema, sheetSchema, firstTapSchema } from './schema'
import { type SavedTotals, writeOwnTotals, writeSheet } from './totals'

function replyTo({ versions, unsaved }: SavedTotals): FormState {
  const errors = Object.entries(unsaved).map(([playerId, why]) => [`cards.${playerId}.version`, why])
  return errors.length > 0
    ? { ok: false, versions, errors: Object.fromEntries(errors) }
    : { ok: true, versions }
}

export const saveSheet = groupAction(sheetSchema, async (viewer, { nightId, ...sheet }) => {
  return replyTo(await writeSheet(await authorizeAt(viewer, nightId, 'record-night'), sheet))
})

export const saveOwnTotals = groupAction(ownTotalsSchema, async (viewer, { nightId, cards }) => {
  return replyTo(await writeOwnTotals(await authorizeAt(viewer, nightId, 'write-own-card'), cards))
})

export const markOwnCard = groupAction(firstTapSchema, async (viewer, { nightId, playerId, changes }) => {
  const tapId = viewer.submission ?? randomId()
  const operations = changes.map((change, index) => ({ ...change, id: `${tapId}-${index}` }))
  await applyOperations(await authorizeAt(viewer, nightId, 'write-own-card'), playerId, operations)
})

export const answerQuestion = groupAction(rulingSchema, async (viewer, { nightId, question, answer }) => {
  await settleDispute(await authorizeAt(viewer, nightId, 'record-night'), question, answer)
})
