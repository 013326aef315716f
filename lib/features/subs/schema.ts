import { z } from 'zod'
import {
  checkbox,
  date,
  id,
  optional,
  optionalId,
  optionalLine,
  ticked,
  token,
  wholeNumber,
} from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { yesNoOrMaybe } from '@/lib/features/lineup/schema'
import { nightSchema } from '@/lib/web/night-schemas'

export const answerFields = {
  coming: yesNoOrMaybe,
  releaseSub: checkbox,
  date: date.optional(),
  plusOnes: optional(wholeNumber(0, LIMITS.plusOnes)),
}

export const rsvpSchema = nightSchema.extend(answerFields)

export const subRequestSchema = nightSchema.extend({ forPlayerId: id, subs: ticked })

export const extrasSchema = nightSchema.extend({ seats: wholeNumber(0, LIMITS.extraSubs), subs: ticked })

export const subAnswerSchema = z
  .object({ token, requestId: id, playerId: optionalId, name: optionalLine, yes: z.stringbool() })
  .refine(({ playerId, name }) => playerId !== null || name !== '', {
    path: ['name'],
    error: 'Pick your name, or type it here.',
  })
  // Someone who types a name has changed her mind about any that she picked.
  .transform((answer) => ({ ...answer, playerId: answer.name ? null : answer.playerId }))
export type SubAnswer = z.infer<typeof subAnswerSchema>
