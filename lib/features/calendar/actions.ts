'use server'

import { z } from 'zod'
import { groupAction } from '@/lib/web/action'
import { replaceCalendarToken } from './mutations'

export const makeCalendarAddress = groupAction(
  'choose-own-reminders',
  z.object({}),
  (access) => replaceCalendarToken(access),
  { asks: 'make-calendar-address' },
)
