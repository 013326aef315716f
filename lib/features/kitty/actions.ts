'use server'

import { z } from 'zod'
import { id, optionalId } from '@/lib/base/forms/fields'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { groupAction, nightAction, viewerAction } from '@/lib/web/action'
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

export const settleUp = viewerAction(
  settleSchema,
  async (viewer, { nightId, seasonId, collectionId, ...settling }) => {
    if (nightId) await settleNight(await authorizeAt(viewer, nightId, 'record-money'), settling)
    else if (collectionId) await settleFund(authorize(viewer, 'see-group'), collectionId, settling)
    else await settleSeason(authorize(viewer, 'keep-kitty'), seasonId ?? '', settling)
  },
  { asks: 'settle-up' },
)

export const recordPartPayment = viewerAction(
  partPaymentSchema,
  async (viewer, { nightId, collectionId, playerId, amount }) => {
    if (nightId) await takePartPayment(await authorizeAt(viewer, nightId, 'record-money'), playerId, amount)
    else await takePartOfDues(authorize(viewer, 'see-group'), collectionId ?? '', playerId, amount)
    return { message: 'Recorded.' }
  },
)

export const changeOneBuyIn = nightAction(
  'run-night',
  ownBuyInSchema,
  async (access, { playerId, buyIn, owedById }) => {
    await writeOwnBuyIn(access, playerId, buyIn, owedById)
    return { message: 'Saved.' }
  },
)

export const addKittyEntry = viewerAction(
  otherEntrySchema,
  async (viewer, entry) => {
    if (entry.collectionId) await createFundEntry(authorize(viewer, 'see-group'), entry.collectionId, entry)
    else await createOtherEntry(authorize(viewer, 'keep-kitty'), entry)
    return { message: 'Recorded.' }
  },
  { asks: 'add-kitty-entry' },
)

export const undoKittyEntry = viewerAction(
  z.object({ entryId: id, nightId: optionalId, collectionId: optionalId }),
  async (viewer, { entryId, nightId, collectionId }) => {
    if (nightId) await reverseNightEntry(await authorizeAt(viewer, nightId, 'record-money'), entryId)
    else if (collectionId) await reverseFundEntry(authorize(viewer, 'see-group'), collectionId, entryId)
    else await reverseGroupEntry(authorize(viewer, 'keep-kitty'), entryId)
  },
  { asks: 'undo-kitty-entry' },
)

export const addWhatWasSaved = groupAction('keep-kitty', savingsSchema, async (access, savings) => {
  await addSavings(access, savings)
  return { message: 'Recorded.' }
})

export const handOverCash = groupAction(
  'see-group',
  cashPassedSchema,
  (access, passed) => recordHandOver(access, passed),
  { asks: 'hand-over-cash' },
)

export const undoCashHandOver = groupAction(
  'see-group',
  z.object({ handOverId: id }),
  (access, { handOverId }) => reverseHandOver(access, handOverId),
  { asks: 'undo-cash-hand-over' },
)
