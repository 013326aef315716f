'use server'

import { id } from '@/lib/base/forms/fields'
import { nightAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { deletePhoto } from './mutations'

export const removePhoto = nightAction(
  'keep-photo',
  nightSchema.extend({ photoId: id }),
  (access, { photoId }) => deletePhoto(access, photoId),
  { takesAway: true, asks: 'remove-photo' },
)
