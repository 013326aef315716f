'use server'

import { z } from 'zod'
import { date, id } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { decisionSchema } from '@/lib/features/prizes/schema'
import { groupAction } from '@/lib/web/action'
import {
  deleteSeason,
  writeSeason,
  writeSeasonDecision,
  writeSeasonEnd,
  writeSeasonPrizes,
} from './mutations'
import { seasonPrizesSchema, seasonSchema } from './schema'

export const saveSeason = groupAction(
  seasonSchema,
  async (viewer, { seasonId, ...details }) => {
    await writeSeason(authorize(viewer, 'manage-group'), seasonId, details)
    return { message: `Saved ${details.name}.` }
  },
  { asks: 'change-season' },
)

export const removeSeason = groupAction(
  z.object({ seasonId: id }),
  async (viewer, { seasonId }) => {
    await deleteSeason(authorize(viewer, 'manage-group'), seasonId)
  },
  { asks: 'remove-season' },
)

export const finishSeason = groupAction(
  z.object({ seasonId: id, day: date }),
  async (viewer, { seasonId, day }) => {
    await writeSeasonEnd(authorize(viewer, 'manage-group'), seasonId, day)
  },
  { asks: 'finish-season' },
)

export const reopenSeason = groupAction(z.object({ seasonId: id }), async (viewer, { seasonId }) => {
  await writeSeasonEnd(authorize(viewer, 'manage-group'), seasonId, null)
})

export const saveSeasonPrizes = groupAction(
  seasonPrizesSchema,
  async (viewer, prizes) => {
    await writeSeasonPrizes(authorize(viewer, 'manage-group'), prizes)
    return { message: 'Saved.' }
  },
  { asks: 'change-season-prizes' },
)

export const decideSeasonPrize = groupAction(
  decisionSchema.omit({ nightId: true }).extend({ seasonId: id }),
  async (viewer, { seasonId, ...decision }) => {
    await writeSeasonDecision(authorize(viewer, 'manage-group'), seasonId, decision)
  },
)
