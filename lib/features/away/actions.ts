'use server'

import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'
import { authorizeFor } from '@/lib/core/access/access'
import { viewerAction } from '@/lib/web/action'
import { groupPath } from '@/lib/web/paths'
import { createAbsence, deleteAbsence } from './mutations'
import { absenceSchema } from './schema'

export const sayIAmAway = viewerAction(
  absenceSchema,
  async (viewer, absence) => {
    await createAbsence(authorizeFor(viewer, absence.playerId), absence)
    return { goTo: groupPath(viewer.group.id, `hosting/${absence.playerId}`) }
  },
  { asks: 'say-i-am-away' },
)

export const takeBackAbsence = viewerAction(
  z.object({ playerId: id, absenceId: id }),
  async (viewer, { playerId, absenceId }) => {
    await deleteAbsence(authorizeFor(viewer, playerId), playerId, absenceId)
  },
  { asks: 'take-back-absence' },
)
