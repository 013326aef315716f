'use server'

import { authorize } from '@/lib/core/access/access'
import { groupAction, viewerAction } from '@/lib/web/action'
import { groupPath } from '@/lib/web/paths'
import { eraseContactDetails } from './erasing'
import { createPlayers, promoteSub, setRetired, updateOwnDetails, updatePlayer } from './mutations'
import { replaceMember } from './replacing'
import {
  newPlayersSchema,
  ownDetailsSchema,
  playerDetailsSchema,
  playerSchema,
  replacementSchema,
} from './schema'

export const addPlayers = groupAction('manage-group', newPlayersSchema, async (access, players) => {
  await createPlayers(access, players)
  return { goTo: groupPath(access.groupId, 'players') }
})

export const savePlayer = groupAction(
  'manage-group',
  playerDetailsSchema,
  async (access, details) => {
    await updatePlayer(access, details)
    return { goTo: groupPath(access.groupId, 'players') }
  },
  { asks: 'save-player' },
)

export const saveOwnDetails = groupAction(
  'edit-own-details',
  ownDetailsSchema,
  async (access, details) => {
    await updateOwnDetails(access, details)
    return { goTo: groupPath(access.groupId, 'players') }
  },
  { asks: 'save-own-details' },
)

export const retirePlayer = groupAction(
  'manage-group',
  playerSchema,
  (access, { playerId }) => setRetired(access, playerId, true),
  { asks: 'retire-player' },
)

export const replacePlayer = groupAction(
  'manage-group',
  replacementSchema,
  async (access, replacement) => {
    const id = await replaceMember(access, replacement)
    return { goTo: groupPath(access.groupId, `links/${id}`) }
  },
  { asks: 'replace-player' },
)

export const bringBackPlayer = groupAction('manage-group', playerSchema, (access, { playerId }) =>
  setRetired(access, playerId, false),
)

export const makeMember = groupAction(
  'manage-group',
  playerSchema,
  (access, { playerId }) => promoteSub(access, playerId),
  { asks: 'make-member' },
)

export const eraseDetails = viewerAction(
  playerSchema,
  async (viewer, { playerId }) => {
    await eraseContactDetails(
      authorize(viewer, playerId === viewer.player?.id ? 'choose-own-reminders' : 'manage-group'),
      playerId,
    )
    return { message: 'Erased.' }
  },
  { takesAway: true, asks: 'erase-details' },
)
