'use server'

import { z } from 'zod'
import { checkbox, id, line, optionalLine } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { createChampion, deleteChampion, writePublicLink, writePublicNames } from './mutations'

export const addChampion = groupAction(
  z.object({ season: line('Type the year.'), name: line('Type her name.') }),
  async (viewer, champion) => {
    await createChampion(authorize(viewer, 'manage-group'), champion)
  },
)

export const removeChampion = groupAction(z.object({ championId: id }), async (viewer, { championId }) => {
  await deleteChampion(authorize(viewer, 'manage-group'), championId)
})

export const setPublicLink = groupAction(
  z.object({ on: checkbox }),
  async (viewer, { on }) => {
    await writePublicLink(authorize(viewer, 'manage-group'), on)
  },
  { asks: 'set-public-link' },
)

export const savePublicNames = groupAction(
  z.object({ names: z.record(id, optionalLine).default({}) }),
  async (viewer, { names }) => {
    await writePublicNames(authorize(viewer, 'manage-group'), names)
    return { message: 'Saved.' }
  },
)
