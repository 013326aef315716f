'use server'

import { z } from 'zod'
import { date, id } from '@/lib/base/forms/fields'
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
  'manage-group',
  seasonSchema,
  async (access, { seasonId, ...details }) => {
    await writeSeason(access, seasonId, details)
    return { message: `Saved ${details.name}.` }
  },
  { asks: 'change-season' },
)

export const removeSeason = groupAction(
  'manage-group',
  z.object({ seasonId: id }),
  (access, { seasonId }) => deleteSeason(access, seasonId),
  { asks: 'remove-season' },
)

export const finishSeason = groupAction(
  'manage-group',
  z.object({ seasonId: id, day: date }),
  (access, { seasonId, day }) => writeSeasonEnd(access, seasonId, day),
  { asks: 'finish-season' },
)

export const reopenSeason = groupAction('manage-group', z.object({ seasonId: id }), (access, { seasonId }) =>
  writeSeasonEnd(access, seasonId, null),
)

export const saveSeasonPrizes = groupAction(
  'manage-group',
  seasonPrizesSchema,
  async (access, prizes) => {
    await writeSeasonPrizes(access, prizes)
    return { message: 'Saved.' }
  },
  { asks: 'change-season-prizes' },
)

export const decideSeasonPrize = groupAction(
  'manage-group',
  decisionSchema.omit({ nightId: true }).extend({ seasonId: id }),
  (access, { seasonId, ...decision }) => writeSeasonDecision(access, seasonId, decision),
)
