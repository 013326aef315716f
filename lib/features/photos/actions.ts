'use server'

import { id } from '@/lib/base/forms/fields'
import { authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { deletePhoto } from './mutations'

export const removePhoto = groupAction(
  nightSchema.extend({ photoId: id }),
  async (viewer, { nightId, photoId }) => {
    await deletePhoto(await authorizeAt(viewer, nightId, 'keep-photo'), photoId)
  },
  { takesAway: true, asks: 'remove-photo' },
)
