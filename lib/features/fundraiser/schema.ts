import { z } from 'zod'
import {
  checkbox,
  choice,
  id,
  line,
  money,
  note,
  optionalLine,
  token,
  wholeNumber,
} from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { type Contact, isEmail, isPhone } from '@/lib/base/text/contact'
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
    contact: optionalLine.refine(
      (typed) => isEmail(typed) || isPhone(typed),
      'Type a phone number or an e-mail address.',
    ),
    size: choice(['1', '4']),
    friends: z.record(id, optionalLine).default({}),
  })
  .transform(({ token, name, contact, size, friends }) => {
    const herself: Contact = isEmail(contact)
      ? { name, email: contact.toLowerCase(), phone: null }
      : { name, email: null, phone: contact }
    const others = (size === '4' ? FRIENDS : []).map((place) => ({
      name: friends[place] || `${name.slice(0, LIMITS.name - 20)}’s friend ${place}`,
      email: null,
      phone: null,
    }))
    return { token, people: [herself, ...others] }
  })

export const walkInSchema = nightSchema.extend({ name: line('Type her name.'), duplicates: duplicatesAnswer })
