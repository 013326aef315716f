import { z } from 'zod'
import { choice, date, id } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { isTimeZone } from '@/lib/base/text/dates'
import {
  storedDecisions,
  storedFilled,
  storedNoticePlan,
  storedPattern,
  storedPayNames,
  storedPlayEvent,
  storedPrizePlan,
  storedRules,
} from '@/lib/core/records/stored-json'
import type { ArchiveRow } from './archive-format'

// An archive comes from outside. The database's constraints check most of it; these check what they cannot see.

const name = z.string().max(LIMITS.name)
const moment = z.iso.datetime({ local: true })

const ROW_SHAPES: Record<string, z.ZodRawShape> = {
  Group: {
    id,
    name: name.min(1),
    timeZone: z.string().refine(isTimeZone),
    currency: choice(Intl.supportedValuesOf('currency')),
    rules: storedRules,
    prizePlan: storedPrizePlan,
    pattern: storedPattern.nullable(),
    noticePlan: z
      .unknown()
      .refine((plan) => storedNoticePlan.optional().safeParse(plan).success)
      .optional(),
  },
  Player: {
    id,
    retiredAt: moment.nullable(),
    blockedMonths: z.array(z.int()),
    wishedMonths: z.array(z.int()),
    payNames: storedPayNames.optional(),
  },
  Season: {
    id,
    startsOn: date,
    endsOn: date,
    plannedEnd: date.nullable(),
    prizePlan: storedPrizePlan.nullable(),
    decisions: storedDecisions,
  },
  Night: {
    id,
    date,
    rules: storedRules.nullable(),
    prizePlan: storedPrizePlan.nullable(),
    memberIds: z.array(id).optional(),
  },
  Collection: { id, date, name, payerIds: z.array(id).optional() },
  Photo: { id },
  Answer: { date, at: moment },
  Absence: { id, from: date, to: date },
  Announcement: { id, at: moment },
  Round: { drawnAt: moment, sittingOut: z.array(id) },
  PlayEvent: { event: storedPlayEvent },
  Payment: { id, recordedAt: moment, paidOn: date.nullish() },
  CashHandOver: { id, recordedAt: moment },
  HistoryEntry: { at: moment },
  Import: { id, filled: storedFilled, at: moment },
}

/** Every archive has these, though they may be empty. The first archives had none of those that are left out here. */
export const CHECKED_TABLES = Object.keys(ROW_SHAPES).filter(
  (table) => !['Collection', 'Photo', 'Answer', 'Absence', 'Announcement', 'CashHandOver'].includes(table),
)

export function rowSchemaOf(table: string): z.ZodType<ArchiveRow> {
  return z.looseObject(ROW_SHAPES[table] ?? {})
}

export function hasRightCount(table: string, rows: ArchiveRow[]): boolean {
  if (table === 'Group') return rows.length === 1
  if (table === 'Night') return rows.length <= LIMITS.nightsInGroup
  return table !== 'Player' || rows.filter(({ role }) => role !== 'guest').length <= LIMITS.playersInGroup
}
