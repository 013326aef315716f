'use server'

import { z } from 'zod'
import { id, optionalId } from '@/lib/base/forms/fields'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { createFundEntry, createOtherEntry, reverseGroupEntry, reverseNightEntry } from './entries'
import { settleFund, settleNight, settleSeason, takePartPayment, writeOwnBuyIn } from './mutations'
import { otherEntrySchema, ownBuyInSchema, partPaymentSchema, settleSchema } from './schema'

export const settleUp = groupAction(
  settleSchema,
  async (viewer, { nightId, seasonId, collectionId, ...settling }) => {
    if (nightId) await settleNight(await authorizeAt(viewer, nightId, 'record-night'), settling)
    else if (collectionId) await settleFund(authorize(viewer, 'see-group'), collectionId, settling)
    else await settleSeason(authorize(viewer, 'manage-group'), seasonId ?? '', settling)
  },
  { asks: 'settle-up' },
)

export const recordPartPayment = groupAction(
  partPaymentSchema,
  async (viewer, { nightId, playerId, amount }) => {
    await takePartPayment(await authorizeAt(viewer, nightId, 'record-night'), playerId, amount)
    return { message: 'Recorded.' }
  },
)

export const changeOneBuyIn = groupAction(
  ownBuyInSchema,
  async (viewer, { nightId, playerId, buyIn, owedById }) => {
    await writeOwnBuyIn(await authorizeAt(viewer, nightId, 'run-night'), playerId, buyIn, owedById)
    return { message: 'Saved.' }
  },
)

export const addKittyEntry = groupAction(
  otherEntrySchema,
  async (viewer, entry) => {
    if (entry.collectionId) await createFundEntry(authorize(viewer, 'see-group'), entry.collectionId, entry)
    else await createOtherEntry(authorize(viewer, 'manage-group'), entry)
    return { message: 'Recorded.' }
  },
  { asks: 'add-kitty-entry' },
)

export const undoKittyEntry = groupAction(
  z.object({ entryId: id, nightId: optionalId }),
  async (viewer, { entryId, nightId }) => {
    if (nightId) await reverseNightEntry(await authorizeAt(viewer, nightId, 'record-night'), entryId)
    else await reverseGroupEntry(authorize(viewer, 'manage-group'), entryId)
  },
  { asks: 'undo-kitty-entry' },
)
