import { z } from 'zod'
import {
  choice,
  email,
  id,
  line,
  note,
  optional,
  phone,
  checkbox,
  optionalId,
  optionalLine,
} from '@/lib/base/forms/fields'
import { parseBirthday } from '@/lib/base/text/birthdays'
import { duplicatesAnswer } from '@/lib/core/roster/duplicates'
import { ROSTER_ROLES } from '@/lib/core/roster/enrol'
import { somePastedPeople } from '@/lib/features/imports/pasted-people'

export const newPlayersSchema = z.object({
  people: somePastedPeople,
  role: choice(ROSTER_ROLES),
  duplicates: duplicatesAnswer,
})
export type NewPlayers = z.infer<typeof newPlayersSchema>

export const playerSchema = z.object({ playerId: id })

export const ownDetailsSchema = z.object({
  name: line('Type a name.'),
  email: optional(email),
  phone: optional(phone),
  address: note,
  /** Left as it is by a form that has no such field. */
  birthday: z
    .string()
    .refine((typed) => !typed.trim() || parseBirthday(typed), 'Type the month as a word, like March 12.')
    .transform(parseBirthday)
    .optional(),
  duplicates: duplicatesAnswer,
})
export type OwnDetails = z.infer<typeof ownDetailsSchema>

export const playerDetailsSchema = ownDetailsSchema.extend({
  playerId: id,
  role: choice(ROSTER_ROLES),
  byPhone: checkbox,
})
export type PlayerDetails = z.infer<typeof playerDetailsSchema>

/** With no `subId` she is someone new. */
export const replacementSchema = playerSchema
  .extend({ subId: optionalId, name: optionalLine, phone: optional(phone), duplicates: duplicatesAnswer })
  .refine(({ subId, name }) => subId !== null || name !== '', { path: ['name'], error: 'Type her name.' })
export type Replacement = z.infer<typeof replacementSchema>
