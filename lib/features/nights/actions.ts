'use server'

import { checkbox, choice, date } from '@/lib/base/forms/fields'
import { allowed, authorize, authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { pathAfterChange } from '@/lib/web/after-change'
import { nightSchema } from '@/lib/web/night-schemas'
import { groupPath, nightPath } from '@/lib/web/paths'
import { createNight, deleteNight, reopenNight, setScorekeeper, updateNight } from './mutations'
import { nightChangeSchema, nightDetailsSchema } from './schema'
import { postponeTo, setNightStatus } from './status'

export const addNight = groupAction(nightDetailsSchema, async (viewer, details) => {
  const id = await createNight(authorize(viewer, 'manage-group'), details)
  return { goTo: nightPath({ groupId: viewer.group.id, id }) }
})

export const saveNight = groupAction(
  nightChangeSchema,
  async (viewer, { nightId, ...details }) => {
    const access = await authorizeAt(viewer, nightId, 'run-night')
    await updateNight(access, details, allowed(viewer, 'manage-group'))
    return { goTo: await pathAfterChange(access) }
  },
  { asks: 'save-night' },
)

export const removeNight = groupAction(
  nightSchema,
  async (viewer, { nightId }) => {
    await deleteNight(authorize(viewer, 'manage-group'), nightId)
    return { goTo: groupPath(viewer.group.id, 'nights') }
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

export const changeNightStatus = groupAction(
  nightSchema.extend({ move: choice(['open', 'reopen', 'cancel', 'postpone', 'restore']) }),
  async (viewer, { nightId, move }) => {
    const access = await authorizeAt(viewer, nightId, 'run-night')
    await (move === 'reopen' ? reopenNight(access) : setNightStatus(access, move))
    return { goTo: nightPath({ groupId: viewer.group.id, id: nightId }, PAGE_AFTER[move]) }
  },
  { asks: 'change-night-status' },
)

export const postponeNight = groupAction(
  nightSchema.extend({ date }),
  async (viewer, { nightId, date }) => {
    await postponeTo(await authorizeAt(viewer, nightId, 'run-night'), date)
    return { goTo: nightPath({ groupId: viewer.group.id, id: nightId }, 'tell?about=change') }
  },
  { asks: 'postpone-night' },
)

export const keepScore = groupAction(
  nightSchema.extend({ stop: checkbox }),
  async (viewer, { nightId, stop }) => {
    await setScorekeeper(await authorizeAt(viewer, nightId, 'keep-score'), !stop)
  },
)
