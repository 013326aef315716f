import { groupsOf } from '@/lib/base/lists'
import type { Contact } from '@/lib/base/text/contact'
import { firstName, nameKey, personKey } from '@/lib/base/text/names'
import { withoutNumber } from '@/lib/core/roster/duplicates'

const SHORTEST_NICKNAME = 3

/** "Pat" and "Patricia Hale" may be one person. */
export function mayBeOneName(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [one, other].map((name) => personKey(firstName(name))).sort()
  return shorter.length < SHORTEST_NICKNAME ? shorter === longer : longer.startsWith(shorter)
}

type Listed = Contact & { party: string | undefined; isHere: boolean }

/** The same for Pat Hale and Patricia Hale, so that few pairs among hundreds need comparing. */
function roughName({ name }: Listed): string {
  const [first = '', ...rest] = withoutNumber(name).split(' ')
  return `${personKey(first).slice(0, SHORTEST_NICKNAME)} ${nameKey(rest.join(''))}`
}

/** Two phones, or two e-mails, are two people: had they been the same, the second booking was refused. */
function mayBeOnePerson(one: Listed, other: Listed): boolean {
  const areToldApart =
    (one.phone && other.phone) || (one.email && other.email) || (one.isHere && other.isHere)
  const eitherBooked = [one, other].some(({ phone, email }) => phone ?? email)
  return eitherBooked && !areToldApart && one.party !== other.party && mayBeOneName(one.name, other.name)
}

/**
 * For each guest who may be on the list twice, her other name there. The public page cannot ask
 * her, since that would tell any stranger who types a name that its owner is coming. So the door is told.
 */
export function findRepeats(guests: Listed[]): Map<string, string> {
  const repeats = new Map<string, string>()
  for (const alike of groupsOf(guests, roughName))
    for (const [index, guest] of alike.entries()) {
      const first = alike.slice(0, index).find((other) => mayBeOnePerson(guest, other))
      if (first) repeats.set(guest.name, first.name)
    }
  return repeats
}
