import { z } from 'zod'
import { date } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { DATE_ORDERS } from '@/lib/base/spreadsheets/dates'
import { GRID_LIMITS } from '@/lib/base/spreadsheets/limits'
import { PEOPLE_FIELDS } from './people-columns'
import { RESULT_FIELDS } from './results-headings'

/** What a name can be besides someone on the roster. */
export const NEWCOMERS = ['member', 'sub', 'retired', 'skip'] as const
export type Newcomer = (typeof NEWCOMERS)[number]

const correction = z.object({
  sheet: z.int().min(0),
  row: z.int().min(0),
  cells: z.array(z.string().max(LIMITS.note)).max(GRID_LIMITS.columns).optional(),
  leftOut: z.boolean().optional(),
})

const common = {
  corrections: z.array(correction).optional(),
  sheets: z.record(z.string(), z.boolean()).optional(),
  /** The questions to which she has said yes. */
  settled: z.array(z.string()).optional(),
  who: z.record(z.string(), z.string()).default({}),
  /** Without it, nothing is saved. */
  confirmed: z.boolean().default(false),
}

export const importOptionsSchema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('people'),
    columns: z.record(z.string(), z.enum([...PEOPLE_FIELDS, ''])).optional(),
  }),
  z.object({
    ...common,
    kind: z.literal('results'),
    columns: z.record(z.string(), z.enum([...RESULT_FIELDS, ''])).optional(),
    dates: z.enum(DATE_ORDERS).optional(),
    /** The day up to which a season’s totals run. */
    totalsUntil: date.optional(),
    /** She has turned down the seasons that were offered. */
    calendarYears: z.boolean().optional(),
  }),
])
export type ImportOptions = z.infer<typeof importOptionsSchema>
