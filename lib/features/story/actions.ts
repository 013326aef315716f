'use server'

import { z } from 'zod'
import { checkbox, id, line, optionalLine } from '@/lib/base/forms/fields'
import { groupAction } from '@/lib/web/action'
import { createChampion, deleteChampion, writePublicLink, writePublicNames } from './mutations'

export const addChampion = groupAction(
  'manage-group',
  z.object({ season: line('Type the year.'), name: line('Type her name.') }),
  (access, champion) => createChampion(access, champion),
)

export const removeChampion = groupAction(
  'manage-group',
  z.object({ championId: id }),
  (access, { championId }) => deleteChampion(access, championId),
)

export const setPublicLink = groupAction(
  'manage-group',
  z.object({ on: checkbox }),
  (access, { on }) => writePublicLink(access, on),
  { asks: 'set-public-link' },
)

export const savePublicNames = groupAction(
  'manage-group',
  z.object({ names: z.record(id, optionalLine).default({}) }),
  async (access, { names }) => {
    await writePublicNames(access, names)
    return { message: 'Saved.' }
  },
)
