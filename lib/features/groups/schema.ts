import { z } from 'zod'
import { choice, line, text } from '@/lib/base/forms/fields'
import { isTimeZone } from '@/lib/base/text/dates'
import type { PresetId } from '@/lib/bunco/presets'
import { duplicatesAnswer } from '@/lib/core/roster/duplicates'
import { pastedPeople } from '@/lib/features/imports/pasted-people'

const name = line('Give your group a name.')
export const FIRST_CURRENCY = 'USD'

const timeZone = text.refine(isTimeZone, 'Choose your time zone.')

export const newGroupSchema = z.object({ name, timeZone, people: pastedPeople, duplicates: duplicatesAnswer })

/** With no `preset`, it plays as most groups do until its organizer says otherwise. */
export type NewGroup = z.infer<typeof newGroupSchema> & { preset?: PresetId }

export const groupDetailsSchema = z.object({
  name,
  timeZone,
  currency: choice(Intl.supportedValuesOf('currency')),
  silenceIsYes: z.stringbool().default(true),
})
export type GroupDetails = z.infer<typeof groupDetailsSchema>
