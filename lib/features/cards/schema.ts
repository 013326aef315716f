import { z } from 'zod'
import { id, optional, optionalId, text, wholeNumber } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { type CardChange, COUNT_LIMITS, MARKS } from '@/lib/bunco/marks'
import { tableLimit } from '@/lib/features/lineup/schema'
import { nightSchema } from '@/lib/web/night-schemas'

const upTo = (most: number): z.ZodType<number | null> => optional(wholeNumber(0, most))

/** `version` is the one that the typing started from: 0 for a card that had none. */
const typedTotalsSchema = z
  .object({
    version: wholeNumber(0, 999_999_999),
    wins: upTo(LIMITS.rounds),
    losses: upTo(LIMITS.rounds),
    satOut: upTo(LIMITS.rounds),
    buncos: upTo(COUNT_LIMITS.buncos),
    babies: upTo(COUNT_LIMITS.babies),
    wipeOuts: upTo(COUNT_LIMITS.wipeOuts),
    takes: upTo(COUNT_LIMITS.takes),
    points: upTo(COUNT_LIMITS.points),
  })
  .refine(({ wins, losses, satOut }) => wins !== null || (losses === null && satOut === null), {
    path: ['wins'],
    error: 'Type the wins too, even if it’s 0.',
  })
export type TypedTotals = z.infer<typeof typedTotalsSchema>

/** A field that is not sent stays undefined, where it would otherwise read as empty. */
function ifSent<T>(field: z.ZodType<T>): z.ZodOptional<z.ZodType<T>> {
  return z
    .string()
    .pipe(field as z.ZodType<T, string>)
    .optional()
}

const typedCards = z.record(id, typedTotalsSchema).default({})

/** A sheet sends only what was changed on it, so that it never undoes someone else's work. */
export const sheetSchema = nightSchema.extend({
  rounds: ifSent(wholeNumber(1, LIMITS.rounds)),
  /** Empty for as many tables as are needed, with ghosts. */
  tables: ifSent(tableLimit),
  /** By ghost. An empty box is a ghost with no card. */
  ghostWins: z
    .partialRecord(z.enum(['0', '1', '2']), upTo(LIMITS.rounds))
    .transform((boxes) => Object.values(boxes).filter((wins) => wins !== null))
    .optional(),
  traveler: ifSent(optionalId),
  cards: typedCards,
})
export type Sheet = Omit<z.infer<typeof sheetSchema>, 'nightId'>

export const rulingSchema = nightSchema.extend({ question: text, answer: text })

export const ownTotalsSchema = nightSchema.extend({ cards: typedCards })

const changeSchema: z.ZodType<CardChange> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mark'), round: z.int().min(1).max(LIMITS.rounds), mark: z.enum(MARKS) }),
  z.object({
    kind: z.literal('count'),
    count: z.enum(['buncos', 'babies', 'wipeOuts', 'takes']),
    by: z.literal([1, -1]),
  }),
  z.object({ kind: z.literal('points'), points: z.int().min(0).max(COUNT_LIMITS.points).nullable() }),
])

export const operationsSchema = z.object({
  /** Whose taps they are: the phone may have been switched to another player while they waited. */
  playerId: id,
  operations: z.array(changeSchema.and(z.object({ id }))).max(LIMITS.operationsAtOnce),
})

function changeIn(words: string): object {
  const [kind, which, how] = words.split(' ')
  return kind === 'mark' ? { kind, round: Number(which), mark: how } : { kind, count: which, by: Number(how) }
}

/** One tap on a card whose scripts have not come yet, such as "mark 3 W" or "count buncos 1". */
export const firstTapSchema = nightSchema.extend({
  playerId: id,
  changes: text
    .transform((tap): unknown => tap.split(',').map(changeIn))
    .pipe(z.array(changeSchema).max(LIMITS.operationsAtOnce)),
})
