'use server'

import { checkbox, choice, date } from '@/lib/base/forms/fields'
import { allowed, authorizeAt } from '@/lib/core/access/access'
import { groupAction, nightAction, viewerAction } from '@/lib/web/action'
import { pathAfterChange } from '@/lib/web/after-change'
import { nightSchema } from '@/lib/web/night-schemas'
import { groupPath, nightPath } from '@/lib/web/paths'
import { createNight, deleteNight, reopenNight, setScorekeeper, updateNight } from './mutations'
import { nightChangeSchema, nightDetailsSchema } from './schema'
import { postponeTo, setNightStatus } from './status'

export const addNight = groupAction('manage-group', nightDetailsSchema, async (access, details) => {
  const id = await createNight(access, details)
  return { goTo: nightPath({ groupId: access.groupId, id }) }
})

export const saveNight = viewerAction(
  nightChangeSchema,
  async (viewer, { nightId, ...details }) => {
    const access = await authorizeAt(viewer, nightId, 'run-night')
    await updateNight(access, details, allowed(viewer, 'manage-group'))
    return { goTo: await pathAfterChange(access) }
  },
  { asks: 'save-night' },
)

export const removeNight = groupAction(
  'manage-group',
  nightSchema,
  async (access, { nightId }) => {
    await deleteNight(access, nightId)
    return { goTo: groupPath(access.groupId, 'nights') }
  },
  { asks: 'remove-night' },
)

const PAGE_AFTER = {
  open: undefined,
  reopen: 'cards',
  cancel: 'tell',
  postpone: 'tell',
  restore: 'tell?about=change',
}

export const changeNightStatus = nightAction(
  'run-night',
  nightSchema.extend({ move: choice(['open', 'reopen', 'cancel', 'postpone', 'restore']) }),
  async (access, { nightId, move }) => {
    await (move === 'reopen' ? reopenNight(access) : setNightStatus(access, move))
    return { goTo: nightPath({ groupId: access.groupId, id: nightId }, PAGE_AFTER[move]) }
  },
  { asks: 'change-night-status' },
)

export const postponeNight = nightAction(
  'run-night',
  nightSchema.extend({ date }),
  async (access, { nightId, date }) => {
    await postponeTo(access, date)
    return { goTo: nightPath({ groupId: access.groupId, id: nightId }, 'tell?about=change') }
  },
  { asks: 'postpone-night' },
)

export const keepScore = nightAction(
  'keep-score',
  nightSchema.extend({ stop: checkbox }),
  (access, { stop }) => setScorekeeper(access, !stop),
)
