'use server'

import { z } from 'zod'
import { optionalId, token } from '@/lib/base/forms/fields'
import { authorize, authorizeAt, holderProofAt, noAccess } from '@/lib/core/access/access'
import { action, groupAction, viewerAction } from '@/lib/web/action'
import { requireOpened } from '@/lib/web/rate-guards'
import { stepAtNight, stepInFund, stepInSeason, writePayNames, writeTreasurer } from './mutations'
import { payNamesSchema, transferStepSchema } from './schema'

export const savePayNames = groupAction('choose-how-paid', payNamesSchema, async (access, names) => {
  await writePayNames(access, names)
  return { message: 'Saved.' }
})

export const chooseTreasurer = groupAction(
  'manage-group',
  z.object({ playerId: optionalId }),
  async (access, { playerId }) => {
    await writeTreasurer(access, playerId)
    return { message: 'Saved.' }
  },
)

export const answerTransfer = viewerAction(
  transferStepSchema,
  async (viewer, { nightId, seasonId, collectionId, ...step }) => {
    if (nightId) await stepAtNight(await authorizeAt(viewer, nightId, 'settle-own-money'), step)
    else if (collectionId) await stepInFund(authorize(viewer, 'choose-how-paid'), collectionId, step)
    else await stepInSeason(authorize(viewer, 'choose-how-paid'), seasonId ?? '', step)
  },
)

/** The chat's link has nothing to do with money. One that was sent to her alone can say that she has paid. */
export const answerTransferByLink = action(transferStepSchema.extend({ token }), async (step, submission) => {
  const link = await requireOpened(step.token, 'answer-invitation')
  if (!link.owner || step.step === 'arrived') throw noAccess()
  await stepAtNight(holderProofAt(link, { player: link.owner, isKnown: true }, submission), step)
})
