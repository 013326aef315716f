'use server'

import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'
import { groupAction } from '@/lib/web/action'
import { undoImport } from './mutations'

export const takeBackImport = groupAction(
  'manage-group',
  z.object({ importId: id }),
  async (access, { importId }) => ({ message: await undoImport(access, importId) }),
  { asks: 'take-back-import' },
)
