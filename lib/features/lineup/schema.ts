import { z } from 'zod'
import { checkbox, choice, optional, optionalId, optionalLine, wholeNumber } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { duplicatesAnswer } from '@/lib/core/roster/duplicates'
import { attendeeSchema, nightSchema } from '@/lib/web/night-schemas'

export const yesNoOrMaybe = z.union([z.literal('maybe'), z.stringbool()])

/** With a blank for `playing`, she is put back to not heard from. */
export const attendanceSchema = attendeeSchema.extend({
  playing: optional(yesNoOrMaybe),
  wasNeverHere: checkbox,
})

export const standInSchema = nightSchema
  .extend({
    /** Null for someone new. */
    playerId: optionalId,
    name: optionalLine,
    keepAsSub: checkbox,
    forPlayerId: optionalId,
    duplicates: duplicatesAnswer,
    /** Asked once it turns out that the member whom she replaces has a card. */
    herCard: choice(['is-the-subs', 'left-early', 'never-here']).optional(),
  })
  .refine(({ playerId, name }) => playerId !== null || name !== '', {
    path: ['name'],
    error: 'Type her name.',
  })

export type StandIn = z.infer<typeof standInSchema>

export const tableLimit = optional(wholeNumber(1, LIMITS.playersAtNight / 4))

export const tableLimitSchema = nightSchema.extend({ tables: tableLimit })
