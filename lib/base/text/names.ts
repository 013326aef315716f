export type Person = { id: string; name: string }
export const PERSON_FIELDS = { id: true, name: true } as const

// The embedded database sorts by bytes, so names are always sorted here.
const collator = new Intl.Collator('en', { numeric: true })

export function byName(one: { name: string }, other: { name: string }): number {
  return collator.compare(one.name, other.name)
}

/** One line, with single spaces and no invisible controls. */
export function tidyLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** The same for two spellings that differ only in case, accents, spaces or punctuation. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\p{P}\s]/gu, '')
    .toLowerCase()
}

/** For telling people apart, where a name of only punctuation must not match every other such name. */
export function personKey(name: string): string {
  return nameKey(name) || name
}

const SURNAME_FIRST =
  /^([\p{L}'’ \p{Pd}]{2,}), ?(?!(?:the|our|my|jr|sr|ii+|iv|md|rn|phd|esq)\b)(\p{L}[\p{L}'’.\p{Pd}]*(?: [\p{L}.]+)?)$/iu

/** "Marlow, Tess" is Tess Marlow. */
export function firstNameFirst(name: string): string {
  return name.replace(SURNAME_FIRST, '$2 $1')
}

export function firstName(name: string): string {
  return firstNameFirst(name).split(/,? /)[0] ?? name
}

/** "Linda" will do for Linda Hart, and the other way round, if there is no other Linda. */
export function whoIsCalled<T extends { name: string }>(typed: string, people: T[]): T | undefined {
  const first = nameKey(firstName(typed))
  const namesakes = people.filter(({ name }) => nameKey(firstName(name)) === first)
  return (
    people.find(({ name }) => nameKey(name) === nameKey(typed)) ??
    namesakes.find(({ name }) => namesakes.length === 1 && [name, typed].map(nameKey).includes(first))
  )
}

/** Where there is room only under a face. */
export function shortName(name: string): string {
  return name.length > 16 ? firstName(name) : name
}

/** Her first name, unless one of the others has it too. */
export function nameAmong({ id, name }: Person, others: Person[]): string {
  const isShared = others.some(
    (other) => other.id !== id && nameKey(firstName(other.name)) === nameKey(firstName(name)),
  )
  return isShared ? name : firstName(name)
}
