'use server'

import { z } from 'zod'
import { choice, id, optional, optionalId, text } from '@/lib/base/forms/fields'
import { allowed, authorize, authorizeAt } from '@/lib/core/access/access'
import { markAttendance } from '@/lib/features/lineup/marking'
import { yesNoOrMaybe } from '@/lib/features/lineup/schema'
import { groupAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { noteCalled } from './calls'
import { MANUAL_MESSAGE_KINDS } from './kind'
import { noteSentByHand } from './manual-messages'
import { moveSubUp, writeNoticePlan } from './mutations'
import { noticePlanSchema } from './schema'

export const saveNoticePlan = groupAction(noticePlanSchema, async (viewer, plan) => {
  await writeNoticePlan(authorize(viewer, 'manage-group'), plan)
  return { message: 'Saved.' }
})

export const askSubSooner = groupAction(z.object({ playerId: id }), async (viewer, { playerId }) => {
  await moveSubUp(authorize(viewer, 'manage-group'), playerId)
})

export const sayIHavePhoned = groupAction(
  z.object({
    playerId: id,
    digest: text,
    hostedId: optionalId,
    nightId: optionalId,
    coming: optional(yesNoOrMaybe),
  }),
  async (viewer, { playerId, digest, hostedId, nightId, coming }) => {
    const recorder = nightId && coming !== null && (await authorizeAt(viewer, nightId, 'record-night'))
    const caller = allowed(viewer, 'see-group') ?? (await authorizeAt(viewer, hostedId ?? '', 'run-night'))
    await noteCalled(caller, playerId, digest)
    if (recorder) await markAttendance(recorder, playerId, coming)
  },
  { asks: 'say-i-have-phoned' },
)

export const sayItIsSent = groupAction(
  nightSchema.extend({
    about: choice(MANUAL_MESSAGE_KINDS),
    revisions: z.record(id, z.coerce.number()).default({}),
  }),
  async (viewer, { nightId, about, revisions }) => {
    await noteSentByHand(await authorizeAt(viewer, nightId, 'see-night-history'), about, revisions)
  },
)
