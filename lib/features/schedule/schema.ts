import { z } from 'zod'
import {
  checkbox,
  choice,
  date,
  id,
  note,
  optional,
  optionalId,
  text,
  ticked,
  time,
  wholeNumber,
} from '@/lib/base/forms/fields'
import { MONTHS } from '@/lib/base/text/dates'
import { toPattern } from './pattern'

export const patternSchema = z
  .object({
    nth: choice(['1', '2', '3', '4', 'last', 'day', 'weekly', 'fortnightly', 'four-weekly', 'six-weekly']),
    weeksIn: optional(wholeNumber(0, 5)),
    place: note,
    takesTurns: checkbox,
    weekday: optional(wholeNumber(1, 7)),
    day: optional(wholeNumber(1, 31)),
    time,
    firstMonth: text.pipe(z.string().regex(/^(19[5-9]\d|2[01]\d\d)-(0[1-9]|1[0-2])$/, 'Choose a month.')),
    lastMonth: wholeNumber(1, 12),
    months: ticked,
  })
  .transform(({ months, ...choices }) =>
    toPattern({ ...choices, skipMonths: MONTHS.filter((month) => !months.includes(`${month}`)) }),
  )

const rotaRow = z.object({
  date: text.pipe(date),
  hostessId: optionalId,
  coHostessIds: text,
  time: optional(text.pipe(time)),
  note: text,
})

const LONGEST_LIST = 20_000

export const rotaSchema = z.object({
  /** Only `save` stores anything. */
  how: choice(['save', 'read', 'every-month', 'fairly', 'as-before']),
  nights: z.record(id, rotaRow).default({}),
  time,
  list: text.pipe(z.string().max(LONGEST_LIST, 'That is too long. Paste only who hosts when.')),
  /** The list as it was when it was last read. */
  listRead: text,
  nth: optional(text.pipe(z.enum(['1', '2', '3', '4', 'last']))),
  weekday: optional(wholeNumber(1, 7)),
  isMovingIn: checkbox,
})
export type RotaForm = z.infer<typeof rotaSchema>

export const hostingWishesSchema = z
  .object({
    playerId: id,
    excused: checkbox,
    months: z.record(id, choice(['fine', 'wished', 'blocked'])).default({}),
  })
  .transform(({ months, ...wishes }) => ({
    ...wishes,
    blockedMonths: MONTHS.filter((month) => months[month] === 'blocked'),
    wishedMonths: MONTHS.filter((month) => months[month] === 'wished'),
  }))
export type HostingWishes = z.infer<typeof hostingWishesSchema>
