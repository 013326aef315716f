import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { choice } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Contact } from '@/lib/base/text/contact'
import { firstName, nameKey } from '@/lib/base/text/names'
import { firstFew } from '@/lib/base/text/words'

type Listed = Contact & { retiredAt?: Date | null }

const WARNINGS_SHOWN = 4

/** The last ten digits, so that a country code makes no difference. */
export function phoneKey(phone: string | null): string | undefined {
  return phone?.replace(/\D/g, '').slice(-10)
}

/** The listed player that this person may be: one with the same name, or else the same e-mail or phone. */
export function lookalike<T extends Contact>({ name, email, phone }: Contact, others: T[]): T | undefined {
  const key = nameKey(name)
  return (
    others.find((other) => nameKey(other.name) === key) ??
    others.find(
      (other) => (email && other.email === email) || (phone && phoneKey(other.phone) === phoneKey(phone)),
    )
  )
}

function warningAbout(person: Contact, others: Listed[]): string | null {
  const other = lookalike(person, others)
  if (!other) return null
  if (nameKey(other.name) === nameKey(person.name))
    return `${other.name} is already ${other.retiredAt ? 'listed as retired' : 'on the list'}.`
  return `${person.name} has the same ${person.email && other.email === person.email ? 'e-mail' : 'phone'} as ${other.name}.`
}

/** A plain "Linda" may be one of the Lindas who have surnames, wherever they are on the list. */
function doubtAbout(person: Contact, all: Listed[]): string | null {
  const namesakes = all.flatMap(({ name, retiredAt }) =>
    !retiredAt && name !== firstName(name) && nameKey(firstName(name)) === nameKey(person.name) ? name : [],
  )
  return namesakes.length > 1 ? `${person.name} could be ${namesakes.join(' or ')}.` : null
}

/** A second Sue becomes "Sue (2)", so that no scorecard is ever in doubt. */
function distinctName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => nameKey(other.name)))
  let candidate = name
  for (let number = 2; taken.has(nameKey(candidate)); number++)
    candidate = `${name.slice(0, LIMITS.name - 6)} (${number})`
  return candidate
}

/** For people who are each taken to be someone new, whatever their names. */
export function withDistinctNames<T extends Contact>(people: T[], listed: { name: string }[]): T[] {
  const named: T[] = []
  for (const person of people)
    named.push({ ...person, name: distinctName(person.name, [...listed, ...named]) })
  return named
}

/** A name as it was typed, without the number that made it distinct. */
export function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, '')
}

/** The people to store, once the organizer has said what to do about any who look like someone listed. */
export function withoutDuplicates<T extends Contact>(
  people: T[],
  listed: Listed[],
  answer: DuplicatesAnswer,
  { doubtsFirstNames = false } = {},
): T[] {
  const [known, all] = [[...listed], [...listed, ...people]]
  const warnings: string[] = []
  for (const person of people) {
    const warning = warningAbout(person, known) ?? (doubtsFirstNames ? doubtAbout(person, all) : null)
    if (warning) warnings.push(warning)
    if (!warning || answer === 'keep') known.push({ ...person, name: distinctName(person.name, known) })
  }
  if (warnings.length > 0 && answer === undefined) {
    throw new Refusal('same-name', firstFew(warnings, WARNINGS_SHOWN).join(' '), 'duplicates')
  }
  return known.slice(listed.length) as T[]
}

/** What to do about someone who looks like a player already listed. Until the organizer says, it is a warning. */
export const duplicatesAnswer = choice(['skip', 'keep']).optional()

export type DuplicatesAnswer = z.infer<typeof duplicatesAnswer>
