'use server'

import { z } from 'zod'
import { authorize } from '@/lib/auth/access'
import { groupAction } from '@/lib/forms/action'
import { id } from '@/lib/forms/fields'
import { deleteSeason, writeSeason } from './mutations'
import { seasonSchema } from './schema'

export const saveSeason = groupAction(seasonSchema, async (viewer, { seasonId, ...details }) => {
  await writeSeason(authorize(viewer, 'manage-group'), seasonId, details)
  return { message: `Saved ${details.name}.` }
})

export const removeSeason = groupAction(z.object({ seasonId: id }), async (viewer, { seasonId }) => {
  await deleteSeason(authorize(viewer, 'manage-group'), seasonId)
})
