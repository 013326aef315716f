'use server'

import { z } from 'zod'
import { authorize } from '@/lib/auth/access'
import { groupAction } from '@/lib/forms/action'
import { replaceCalendarToken } from './feed'

export const makeCalendarAddress = groupAction(z.object({}), async (viewer) => {
  await replaceCalendarToken(authorize(viewer, 'choose-own-reminders'))
})
