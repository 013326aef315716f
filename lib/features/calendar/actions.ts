'use server'

import { z } from 'zod'
import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { replaceCalendarToken } from './mutations'

export const makeCalendarAddress = groupAction(
  z.object({}),
  async (viewer) => {
    await replaceCalendarToken(authorize(viewer, 'choose-own-reminders'))
  },
  { asks: 'make-calendar-address' },
)
