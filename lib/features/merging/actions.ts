'use server'

import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'
import { groupAction } from '@/lib/web/action'
import { groupPath } from '@/lib/web/paths'
import { mergePlayers, removePlayer, undoMerge } from './mutations'

export const mergeTwoPlayers = groupAction(
  'manage-group',
  z.object({ keptId: id, goneId: id }),
  async (access, pair) => {
    await mergePlayers(access, pair)
    return { goTo: groupPath(access.groupId, `players/${pair.keptId}/merge`) }
  },
  { asks: 'merge-two-players' },
)

export const takeBackMerge = groupAction(
  'manage-group',
  z.object({ mergeId: id }),
  async (access, { mergeId }) => ({ message: await undoMerge(access, mergeId) }),
  { asks: 'take-back-merge' },
)

export const removeFromList = groupAction(
  'manage-group',
  z.object({ playerId: id }),
  async (access, { playerId }) => {
    await removePlayer(access, playerId)
    return { goTo: groupPath(access.groupId, 'players') }
  },
  { asks: 'remove-from-list' },
)
