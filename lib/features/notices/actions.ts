'use server'

import { z } from 'zod'
import { choice, id } from '@/lib/base/forms/fields'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { noteSentByHand } from './errands'
import { ERRAND_KINDS } from './kind'
import { moveSubUp, writeNoticePlan } from './mutations'
import { noticePlanSchema } from './schema'

export const saveNoticePlan = groupAction(noticePlanSchema, async (viewer, plan) => {
  await writeNoticePlan(authorize(viewer, 'manage-group'), plan)
  return { message: 'Saved.' }
})

export const askSubSooner = groupAction(z.object({ playerId: id }), async (viewer, { playerId }) => {
  await moveSubUp(authorize(viewer, 'manage-group'), playerId)
})

export const sayItIsSent = groupAction(
  nightSchema.extend({ about: choice(ERRAND_KINDS), revisions: z.record(id, z.coerce.number()).default({}) }),
  async (viewer, { nightId, about, revisions }) => {
    await noteSentByHand(await authorizeAt(viewer, nightId, 'see-night-history'), about, revisions)
  },
)
