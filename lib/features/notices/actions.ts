'use server'

import { z } from 'zod'
import { choice, id, optional, optionalId, text } from '@/lib/base/forms/fields'
import { allowed, authorizeAt } from '@/lib/core/access/access'
import { markAttendance } from '@/lib/features/lineup/marking'
import { yesNoOrMaybe } from '@/lib/features/lineup/schema'
import { groupAction, nightAction, viewerAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { noteCalled } from './calls'
import { MANUAL_MESSAGE_KINDS } from './kind'
import { noteSentByHand } from './manual-messages'
import { moveSubUp, writeNoticePlan } from './mutations'
import { noticePlanSchema } from './schema'

export const saveNoticePlan = groupAction('manage-group', noticePlanSchema, async (access, plan) => {
  await writeNoticePlan(access, plan)
  return { message: 'Saved.' }
})

export const askSubSooner = groupAction('manage-group', z.object({ playerId: id }), (access, { playerId }) =>
  moveSubUp(access, playerId),
)

export const sayIHavePhoned = viewerAction(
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

export const sayItIsSent = nightAction(
  'see-night-history',
  nightSchema.extend({
    about: choice(MANUAL_MESSAGE_KINDS),
    revisions: z.record(id, z.coerce.number()).default({}),
  }),
  (access, { about, revisions }) => noteSentByHand(access, about, revisions),
)
