'use server'

import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { undoImport } from './mutations'

export const takeBackImport = groupAction(
  z.object({ importId: id }),
  async (viewer, { importId }) => {
    return { message: await undoImport(authorize(viewer, 'manage-group'), importId) }
  },
  { asks: 'take-back-import' },
)
