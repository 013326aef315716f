'use server'

import { z } from 'zod'
import { id, optionalId } from '@/lib/base/forms/fields'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { recordHandOver, reverseHandOver } from './hand-overs'
import {
  settleFund,
  settleNight,
  settleSeason,
  takePartOfDues,
  takePartPayment,
  writeOwnBuyIn,
} from './mutations'
import { addSavings, createFundEntry, createOtherEntry } from './other-money'
import {
  cashPassedSchema,
  otherEntrySchema,
  ownBuyInSchema,
  partPaymentSchema,
  savingsSchema,
  settleSchema,
} from './schema'
import { reverseFundEntry, reverseGroupEntry, reverseNightEntry } from './undoing'

export const settleUp = groupAction(
  settleSchema,
  async (viewer, { nightId, seasonId, collectionId, ...settling }) => {
    if (nightId) await settleNight(await authorizeAt(viewer, nightId, 'record-money'), settling)
    else if (collectionId) await settleFund(authorize(viewer, 'see-group'), collectionId, settling)
    else await settleSeason(authorize(viewer, 'keep-kitty'), seasonId ?? '', settling)
  },
  { asks: 'settle-up' },
)

export const recordPartPayment = groupAction(
  partPaymentSchema,
  async (viewer, { nightId, collectionId, playerId, amount }) => {
    if (nightId) await takePartPayment(await authorizeAt(viewer, nightId, 'record-money'), playerId, amount)
    else await takePartOfDues(authorize(viewer, 'see-group'), collectionId ?? '', playerId, amount)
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
    else await createOtherEntry(authorize(viewer, 'keep-kitty'), entry)
    return { message: 'Recorded.' }
  },
  { asks: 'add-kitty-entry' },
)

export const undoKittyEntry = groupAction(
  z.object({ entryId: id, nightId: optionalId, collectionId: optionalId }),
  async (viewer, { entryId, nightId, collectionId }) => {
    if (nightId) await reverseNightEntry(await authorizeAt(viewer, nightId, 'record-money'), entryId)
    else if (collectionId) await reverseFundEntry(authorize(viewer, 'see-group'), collectionId, entryId)
    else await reverseGroupEntry(authorize(viewer, 'keep-kitty'), entryId)
  },
  { asks: 'undo-kitty-entry' },
)

export const addWhatWasSaved = groupAction(savingsSchema, async (viewer, savings) => {
  await addSavings(authorize(viewer, 'keep-kitty'), savings)
  return { message: 'Recorded.' }
})

export const handOverCash = groupAction(
  cashPassedSchema,
  async (viewer, passed) => {
    await recordHandOver(authorize(viewer, 'see-group'), passed)
  },
  { asks: 'hand-over-cash' },
)

export const undoCashHandOver = groupAction(
  z.object({ handOverId: id }),
  async (viewer, { handOverId }) => {
    await reverseHandOver(authorize(viewer, 'see-group'), handOverId)
  },
  { asks: 'undo-cash-hand-over' },
)
