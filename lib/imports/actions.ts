'use server'

import { z } from 'zod'
import { authorize } from '@/lib/auth/access'
import { groupAction } from '@/lib/forms/action'
import { id } from '@/lib/forms/fields'
import { undoImport } from './undo'

export const takeBackImport = groupAction(z.object({ importId: id }), async (viewer, { importId }) => {
  return { message: await undoImport(authorize(viewer, 'manage-group'), importId) }
})
