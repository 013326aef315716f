import { z } from 'zod'
import { LIMITS } from '@/lib/base/settings/limits'
import { isEmail, isPhone } from '@/lib/base/text/contact'
import { formatMoney, parseMoney } from '@/lib/base/text/money'
import { tidyLine } from '@/lib/base/text/names'

/** A field that the form left out reads as empty. */
export const text = z.string().default('')

function atMost(limit: number): z.ZodString {
  return z.string().max(limit, `Keep this to ${limit.toLocaleString('en')} characters or fewer.`)
}

export const id = z.string().regex(/^[\w-]{1,64}$/, 'Choose one.')
export const optionalId = text.transform((value) => value || null).pipe(id.nullable())

/** A signed one carries its value, and so is longer than an id. */
export const token = z.string().regex(/^[\w-]{1,200}$/, 'This link no longer works.')

export const checkbox = text.transform(Boolean)

export function choice<const T extends readonly string[]>(options: T): z.ZodType<T[number]> {
  return z.enum(options, 'Choose one.')
}

export const optionalLine = text.transform(tidyLine).pipe(atMost(LIMITS.name))

export function line(whenEmpty: string): z.ZodType<string> {
  return optionalLine.refine(Boolean, whenEmpty)
}

export const note = text.transform((value) => value.replaceAll('\r\n', '\n').trim()).pipe(atMost(LIMITS.note))

export const message = note.pipe(atMost(LIMITS.message))

export const email = text
  .transform((value) => value.trim().toLowerCase())
  .refine(isEmail, 'Type an e-mail address like ann@example.com.')

export const phone = text.transform(tidyLine).refine(isPhone, 'Type a phone number like 312-555-0101.')

export function optional<T>(field: z.ZodType<T, string | undefined>): z.ZodType<T | null> {
  return text.transform((value): string | null | undefined => value.trim() || null).pipe(field.nullable())
}

export function wholeNumber(least: number, most: number): z.ZodType<number, string | undefined> {
  const message = `Type a number from ${least} to ${most.toLocaleString('en')}.`
  return text
    .pipe(
      z
        .string()
        .trim()
        .refine((typed) => !/^\d*\.\d+$/.test(typed), { error: 'Type a whole number.', abort: true })
        .regex(/^\d{1,9}$/, message),
    )
    .transform(Number)
    .pipe(z.number().min(least, message).max(most, message))
}

export function money(currency: string): z.ZodType<number, string | undefined> {
  return text
    .transform((value) => parseMoney(value, currency))
    .pipe(
      z
        .number(`Type an amount like ${formatMoney(500, currency)} or ${formatMoney(750, currency)}.`)
        .max(LIMITS.amount, `The most that an amount can be is ${formatMoney(LIMITS.amount, currency)}.`),
    )
}

export const date = z.iso
  .date({ error: 'Choose a date.', abort: true })
  .refine((value) => value >= '1950' && value < '2200', 'Check the year.')

export const time = z.iso.time({ precision: -1, error: 'Choose a time.' })

/** Tick boxes named `field.one` and `field.other`, as the list of those that are ticked. */
export const ticked = z
  .record(id, z.string())
  .default({})
  .transform((boxes) => Object.keys(boxes))

/** Names with commas or line breaks between them. */
export const shortList = note
  .transform((typed) => typed.split(/[,\n]/).map(tidyLine).filter(Boolean))
  .refine(
    (names) => names.every(({ length }) => length <= LIMITS.name),
    `A name can have at most ${LIMITS.name} characters.`,
  )
