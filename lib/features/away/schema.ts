import { z } from 'zod'
import { id, optionalId, text } from '@/lib/base/forms/fields'

export const absenceSchema = z.object({
  playerId: id,
  firstMonth: text.pipe(z.string().regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/, 'Choose the first month.')),
  /** From 1 to 12. It may be in the following year. */
  lastMonth: text.pipe(z.string().regex(/^([1-9]|1[0-2])$/, 'Choose the last month.')).transform(Number),
  subId: optionalId,
})
export type NewAbsence = z.infer<typeof absenceSchema>
