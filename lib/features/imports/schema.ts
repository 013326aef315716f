import { z } from 'zod'
import { date } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { DATE_ORDERS } from '@/lib/base/spreadsheets/dates'
import { GRID_LIMITS } from '@/lib/base/spreadsheets/limits'
import { COLUMN_WORDS } from './words'

const correction = z.object({
  sheet: z.int().min(0),
  row: z.int().min(0),
  /** They take the place of those in the file. */
  cells: z.array(z.string().max(LIMITS.note)).max(GRID_LIMITS.columns).optional(),
  /** False once she has said that the row belongs. */
  leftOut: z.boolean().optional(),
})
export type Correction = z.infer<typeof correction>

/** What she has said of a file. */
export const importOptionsSchema = z
  .object({
    kind: z.enum(['people', 'results']),
    corrections: z.array(correction).optional(),
    /** By their labels. '' is one that is not used. */
    columns: z.record(z.string(), z.string()).optional(),
    sheets: z.record(z.string(), z.boolean()).optional(),
    /** The questions to which she has said yes. */
    settled: z.array(z.string()).optional(),
    who: z.record(z.string(), z.string()).default({}),
    dates: z.enum(DATE_ORDERS).optional(),
    /** The day up to which a season’s totals run. */
    totalsUntil: date.optional(),
    /** She has turned down the seasons that were offered. */
    calendarYears: z.boolean().optional(),
    /** Without it, nothing is saved. */
    confirmed: z.boolean().default(false),
  })
  .refine(({ kind, columns = {} }) =>
    Object.values(columns).every((field) => Object.hasOwn(COLUMN_WORDS[kind], field)),
  )
export type ImportOptions = z.infer<typeof importOptionsSchema>
export type Choices = Partial<ImportOptions>
