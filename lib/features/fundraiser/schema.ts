import { z } from 'zod'
import {
  checkbox,
  choice,
  email,
  id,
  line,
  money,
  note,
  optional,
  optionalLine,
  phone,
  token,
  wholeNumber,
} from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Contact } from '@/lib/base/text/contact'
import { duplicatesAnswer } from '@/lib/core/roster/duplicates'
import { nightSchema } from '@/lib/web/night-schemas'

export type FundraiserDetails = {
  name: string
  about: string
  amount: number
  places: number
  collectorId: string
  /** The price is for those who have signed up and not paid, too. */
  repricesUnpaid?: boolean
}

export function fundraiserSchema({
  currency,
}: {
  currency: string
}): z.ZodType<FundraiserDetails & { nightId: string }> {
  return nightSchema.extend({
    name: line('Say what it is in aid of.'),
    about: note,
    amount: money(currency),
    places: wholeNumber(1, LIMITS.playersAtNight),
    collectorId: id,
    repricesUnpaid: checkbox,
  })
}

const FRIENDS = ['1', '2', '3']

export const placesSchema = z
  .object({
    token,
    name: line('Type your name.'),
    phone: optional(phone),
    email: optional(email),
    size: choice(['1', '4']),
    friends: z.record(id, optionalLine).default({}),
  })
  .refine(({ phone, email }) => phone ?? email, {
    path: ['phone'],
    error: 'Type your phone number, your e-mail, or both.',
  })
  .transform(({ token, name, phone, email, size, friends }) => {
    const herself: Contact = { name, email, phone }
    const others = (size === '4' ? FRIENDS : []).map((place) => ({
      name: friends[place] || `${name.slice(0, LIMITS.name - 20)}’s friend ${place}`,
      email: null,
      phone: null,
    }))
    return { token, people: [herself, ...others] }
  })

export const walkInSchema = nightSchema.extend({ name: line('Type her name.'), duplicates: duplicatesAnswer })
