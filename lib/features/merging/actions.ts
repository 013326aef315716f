'use server'

import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { groupPath } from '@/lib/web/paths'
import { mergePlayers, removePlayer, undoMerge } from './mutations'

export const mergeTwoPlayers = groupAction(
  z.object({ keptId: id, goneId: id }),
  async (viewer, pair) => {
    await mergePlayers(authorize(viewer, 'manage-group'), pair)
    return { goTo: groupPath(viewer.group.id, `players/${pair.keptId}/merge`) }
  },
  { asks: 'merge-two-players' },
)

export const takeBackMerge = groupAction(
  z.object({ mergeId: id }),
  async (viewer, { mergeId }) => {
    return { message: await undoMerge(authorize(viewer, 'manage-group'), mergeId) }
  },
  { asks: 'take-back-merge' },
)

export const removeFromList = groupAction(
  z.object({ playerId: id }),
  async (viewer, { playerId }) => {
    await removePlayer(authorize(viewer, 'manage-group'), playerId)
    return { goTo: groupPath(viewer.group.id, 'players') }
  },
  { asks: 'remove-from-list' },
)
