'use server'

import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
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

export const addPlayers = groupAction(newPlayersSchema, async (viewer, players) => {
  await createPlayers(authorize(viewer, 'manage-group'), players)
  return { goTo: groupPath(viewer.group.id, 'players') }
})

export const savePlayer = groupAction(
  playerDetailsSchema,
  async (viewer, details) => {
    await updatePlayer(authorize(viewer, 'manage-group'), details)
    return { goTo: groupPath(viewer.group.id, 'players') }
  },
  { asks: 'save-player' },
)

export const saveOwnDetails = groupAction(
  ownDetailsSchema,
  async (viewer, details) => {
    await updateOwnDetails(authorize(viewer, 'edit-own-details'), details)
    return { goTo: groupPath(viewer.group.id, 'players') }
  },
  { asks: 'save-own-details' },
)

export const retirePlayer = groupAction(
  playerSchema,
  async (viewer, { playerId }) => {
    await setRetired(authorize(viewer, 'manage-group'), playerId, true)
  },
  { asks: 'retire-player' },
)

export const replacePlayer = groupAction(
  replacementSchema,
  async (viewer, replacement) => {
    const id = await replaceMember(authorize(viewer, 'manage-group'), replacement)
    return { goTo: groupPath(viewer.group.id, `links/${id}`) }
  },
  { asks: 'replace-player' },
)

export const bringBackPlayer = groupAction(playerSchema, async (viewer, { playerId }) => {
  await setRetired(authorize(viewer, 'manage-group'), playerId, false)
})

export const makeMember = groupAction(
  playerSchema,
  async (viewer, { playerId }) => {
    await promoteSub(authorize(viewer, 'manage-group'), playerId)
  },
  { asks: 'make-member' },
)

export const eraseDetails = groupAction(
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
