import { z } from 'zod'
import { id, optionalId } from '@/lib/base/forms/fields'

const month = z.string('Choose a month.').regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/, 'Choose a month.')

export const absenceSchema = z
  .object({ playerId: id, firstMonth: month, lastMonth: month, subId: optionalId })
  .refine(({ firstMonth, lastMonth }) => firstMonth <= lastMonth, {
    path: ['lastMonth'],
    error: 'That is before the first month.',
  })
export type NewAbsence = z.infer<typeof absenceSchema>
