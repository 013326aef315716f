import { z } from 'zod'
import { id, time } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Pattern } from '@/lib/bunco/dates'
import { COUNTED_ROLLS, type TableTap } from '@/lib/bunco/play'
import { CATEGORIES, type Decision, type PrizePlan, REWARDS, TIE_RULES } from '@/lib/bunco/prizes'
import {
  BELL_RULES,
  COUNTS,
  GHOST_BUNCO_RULES,
  type HouseRules,
  ROTATIONS,
  TABLE_NAMINGS,
  TRAVELER_RULES,
} from '@/lib/bunco/rules'

// One schema for each JSON column, for reading rows and for checking archives. Older rows are never rewritten, so
// a new field needs a default that means "as it was before this field", and no limit here is ever lowered.
// The defaults are written out, and never taken from a preset, so that changing a preset changes no past night.

const name = z.string().max(LIMITS.name)
const amount = z.int().min(0).max(LIMITS.amount)
const points = z.int().min(0).max(999)
const percent = z.int().min(1).max(100)

export const storedRules: z.ZodType<HouseRules> = z.object({
  rounds: z.int().min(1).max(LIMITS.rounds).default(18),
  partners: z.boolean().default(true),
  targets: z.array(z.int().min(1).max(6)).min(1).max(LIMITS.rounds).default([1, 2, 3, 4, 5, 6]),
  buncoPoints: points.default(21),
  babyPoints: points.default(5),
  bellPoints: points.default(21),
  atBell: z.enum(BELL_RULES).default('stop'),
  wipeOut: z.boolean().default(false),
  traveler: z.enum(TRAVELER_RULES).default('bunco'),
  travelerName: name.default('Traveling Cow'),
  ghostBunco: z.enum(GHOST_BUNCO_RULES).default('nobody'),
  counts: z.array(z.enum(COUNTS)).default(['buncos']),
  rotation: z.enum(ROTATIONS).default('winners-down'),
  tableNaming: z.enum(TABLE_NAMINGS).default('numbered'),
  tableNames: z.array(name).default([]),
})

const prize = z.object({
  id,
  name,
  category: z.enum(CATEGORIES),
  reward: z.enum(REWARDS),
  amount,
  gift: name.default(''),
  percent: percent.optional(),
})

export const storedPrizePlan: z.ZodType<PrizePlan> = z.object({
  buyIn: amount,
  subOwes: z.boolean().default(true),
  absentOwes: z.boolean().default(false),
  ties: z.enum(TIE_RULES).default('split'),
  buncosBreakTies: z.boolean().default(false),
  sharesTraveler: z.boolean().default(false),
  onePrizeEach: z.boolean().default(false),
  subsWin: z.boolean().default(true),
  unit: amount.min(1).default(1),
  scale: z.boolean().default(false),
  setAside: z
    .array(
      z.union([
        z.object({ collectionId: id, name, percent }),
        z.object({ collectionId: id, name, each: amount.min(1) }),
      ]),
    )
    .default([]),
  hostessKeepsPot: z.boolean().default(false),
  bringsGifts: z.boolean().default(false),
  prizes: z.array(prize).max(LIMITS.prizes),
})

export const storedPattern: z.ZodType<Pattern> = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  time,
  skipMonths: z.array(z.int()).default([]),
  place: z.string().max(LIMITS.note).optional(),
  takesTurns: z.boolean().optional(),
  on: z.union([
    z.object({
      weekday: z.int().min(1).max(7),
      everyWeeks: z.literal([1, 2, 4, 6]),
      weeksIn: z.int().min(0).max(5),
    }),
    z.object({ day: z.int().min(1).max(31) }),
    z.object({ weekday: z.int().min(1).max(7), nth: z.literal([1, 2, 3, 4, 'last']) }),
  ]),
})

const between = z.array(id)

/** A season's, by prize. A night's are rows. */
export const storedDecisions: z.ZodType<Record<string, Decision>> = z.record(
  id,
  z.union([
    z.object({ kind: z.enum(['roll-off', 'draw']), winner: id, between }),
    z.object({ kind: z.literal('split'), between }),
  ]),
)

const side = z.literal([0, 1, 2, 3])

const ROLL = {
  kind: z.literal('roll'),
  result: z.enum(COUNTED_ROLLS),
  seat: z.int().min(1).max(4),
  nth: z.int().min(1).max(LIMITS.tapsInRound).optional(),
  tappedAt: z.number().optional(),
}

const TABLE_TAPS = [
  z.object({ kind: z.literal('points'), side, points }),
  z.object(ROLL),
  z.object({ kind: z.literal('result'), winner: side, replaces: id.nullable().optional() }),
  z.object({ kind: z.literal('pairing'), partner: z.literal([2, 3, 4]) }),
  z.object({ kind: z.literal('undo'), of: id }),
  z.object({ kind: z.literal('confirm'), of: id }),
] as const

export const tableTapSchema: z.ZodType<TableTap & { tappedAt?: number }> = z.discriminatedUnion(
  'kind',
  TABLE_TAPS,
)

const seats = z.array(id.nullable()).length(4).optional()

export const storedPlayEvent = z
  .discriminatedUnion('kind', [
    ...TABLE_TAPS,
    z.object({ kind: z.literal('traveler'), player: id.nullable() }),
  ])
  .and(z.object({ seats }))

/** The blanks that an import filled in for players who were listed already. */
export const storedFilled = z.array(
  z.object({ playerId: id, field: z.enum(['email', 'phone', 'address', 'birthday']), value: z.string() }),
)

const row = z.record(z.string(), z.unknown())

/** What a merge keeps, so that it can be undone. */
export const storedWayBack = z.object({
  player: row,
  seats: z.array(row),
  hosts: z.array(row),
  answers: z.array(row),
  moves: z.record(z.string(), z.object({ moved: z.array(z.string()), stayed: z.array(z.string()) })),
  /** The kept one's own fields, and each season's roll-offs, before the merge and after it. */
  fields: z.array(z.object({ field: z.string(), before: z.unknown(), after: z.unknown() })),
  seasons: z.array(z.object({ id, before: z.string(), after: z.string() })),
})
export type WayBack = z.infer<typeof storedWayBack>

export const PAY_APPS = ['venmo', 'paypal', 'cashApp', 'zelle'] as const
export type PayApp = (typeof PAY_APPS)[number]

export const storedPayNames = z.partialRecord(z.enum(PAY_APPS), z.string().max(254))
export type PayNames = z.infer<typeof storedPayNames>

/** Only what the organizer has changed, by the reminder's name. Null days turn it off. */
export const storedNoticePlan = z.object({
  days: z.record(id, z.int().min(0).max(LIMITS.noticeDays).nullable()).default({}),
  subsInOrder: z.boolean().default(false),
})
export type NoticePlan = z.infer<typeof storedNoticePlan>
