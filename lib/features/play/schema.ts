import { z } from 'zod'
import { id, wholeNumber } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { tableTapSchema } from '@/lib/core/records/stored-json'
import { nightSchema } from '@/lib/web/night-schemas'

const place = {
  id,
  round: z.int().min(1).max(LIMITS.rounds),
  table: z
    .int()
    .min(1)
    .max(LIMITS.playersAtNight / 4),
}

/** One request is about one table in one round. `sentAt` and `tappedAt` are by the phone's own clock. */
export const tableTapsSchema = z.object({
  sentAt: z.number().optional(),
  operations: z
    .array(
      z
        .object({
          ...place,
          seated: z
            .string()
            .regex(/^([\w-]{0,64},){3}[\w-]{0,64}$/)
            .optional(),
        })
        .and(tableTapSchema),
    )
    .max(LIMITS.operationsAtOnce)
    .refine((events) => new Set(events.map(({ round, table }) => `${round} ${table}`)).size <= 1),
})

/** `round` is the one on the hostess's screen, so that a page that has fallen behind changes nothing. */
export const roundSchema = nightSchema.extend({ round: wholeNumber(0, LIMITS.rounds) })

/** A ghost is named by its place, as "2-4" for table 2, seat 4. */
export const seatSwapSchema = roundSchema.extend({
  one: id,
  other: id.transform((value) => {
    const [, table, seat] = /^(\d+)-([1-4])$/.exec(value) ?? []
    return table ? { table: Number(table), seat: Number(seat) } : value
  }),
})
