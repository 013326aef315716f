import { z } from 'zod'
import { choice, id, optional, wholeNumber } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { SCHEDULE, SCHEDULED_STEPS } from './schedule'

/** Only what differs from the usual is kept, so that a group that changed nothing follows later releases. */
export const noticePlanSchema = z
  .object({
    days: z.record(id, optional(wholeNumber(0, LIMITS.noticeDays))).default({}),
    subs: choice(['at-once', 'in-order']),
  })
  .transform(({ days, subs }) => ({
    subsInOrder: subs === 'in-order',
    days: Object.fromEntries(
      SCHEDULED_STEPS.flatMap((name) => {
        const chosen = days[name]
        return chosen === undefined || chosen === SCHEDULE[name].days ? [] : [[name, chosen]]
      }),
    ),
  }))
