import type { PlayerRole } from '@/lib/base/generated/client'
import type { Contact } from '@/lib/base/text/contact'
import { nameKey, type Person, personKey } from '@/lib/base/text/names'
import { phoneKey } from '@/lib/core/roster/duplicates'

export type Known = Person & Partial<Contact>

/** `sure` is the same name, spelled the same but for case, accents and punctuation. Anything less is a question. */
export type Match = {
  player: Known
  sure: boolean
  /** Others who could be meant as well. */
  rivals?: Known[]
}

const NICKNAMES = [
  'sue susan susie suzanne suzy',
  'liz elizabeth beth betty betsy lizzie',
  'kate katherine catherine kathy cathy katie kathleen',
  'peggy margaret maggie meg marge',
  'pat patricia patty trish tricia',
  'debbie deborah debra',
  'jenny jennifer',
  'cindy cynthia',
  'becky rebecca',
  'sandy sandra',
  'vicky victoria vicki',
  'dot dorothy dottie',
  'judy judith',
  'terri teresa theresa terry',
  'annie ann anne',
].map((names) => names.split(' '))

function wordsOf(name: string): string[] {
  return name.split(',').reverse().join(' ').split(/\s+/).map(nameKey).filter(Boolean)
}

/** One letter wrong, missing or extra. */
function isSlipFor(one: string, other: string): boolean {
  const at = [...one].findIndex((letter, index) => letter !== other[index])
  return (
    Math.min(one.length, other.length) > 3 &&
    [
      [1, 1],
      [1, 0],
      [0, 1],
    ].some(([mine = 0, theirs = 0]) => one.slice(at + mine) === other.slice(at + theirs))
  )
}

/** "Linda" or "Linda K." for Linda Kowalski, and "Kowalski, Linda" too. Nothing is respelled. */
export function isShortFor(short: string, full: string): boolean {
  const [words, fullWords] = [wordsOf(short), wordsOf(full)]
  return words.every(
    (word, index) =>
      word === fullWords[index] || (index > 0 && word.length === 1 && fullWords.at(-1)?.startsWith(word)),
  )
}

function couldBe(written: string, known: string): boolean {
  // "Guest 1" and "Guest 12" are numbered because they are two.
  if (/\d/.test(written) && /\d/.test(known)) return false
  const [[first = '', ...rest], [knownFirst = '', ...knownRest]] = [wordsOf(written), wordsOf(known)]
  const shortens = (one: string, other: string): boolean =>
    one.startsWith(other) || other.startsWith(one) || isSlipFor(one, other)
  const [last, knownLast] = [rest.at(-1), knownRest.at(-1)]
  const firstFits =
    shortens(first, knownFirst) ||
    NICKNAMES.some((names) => names.includes(first) && names.includes(knownFirst))
  return (
    nameKey(known).startsWith(nameKey(written) || '-') ||
    (firstFits && (!last || !knownLast || shortens(last, knownLast)))
  )
}

/** A plain "Linda" beside two Lindas could be either, whatever seems to rule them out. */
export function whoCouldBe<T extends { name: string }>(
  name: string,
  others: T[],
  isRuledOut: (other: T) => boolean,
): T[] {
  const alike = others.filter((other) => couldBe(name, other.name))
  const fuller = alike.filter((other) => isShortFor(name, other.name))
  return alike.filter((other) => !isRuledOut(other) || (fuller.length > 1 && fuller.includes(other)))
}

export function matchName(
  person: { name: string } & Partial<Contact>,
  roster: Known[],
  isRuledOut: (player: Known) => boolean = () => false,
): Match | undefined {
  const same = roster.find(({ name }) => personKey(name) === personKey(person.name))
  if (same) return { player: same, sure: true }
  const byContact = roster.filter(
    ({ email, phone }) =>
      (person.email && email === person.email) ||
      (person.phone && phoneKey(phone ?? null) === phoneKey(person.phone)),
  )
  const [player, ...rivals] = byContact.length > 0 ? byContact : whoCouldBe(person.name, roster, isRuledOut)
  return player && { player, sure: false, rivals }
}

/** From words such as "Sub" or "retired member". */
export function roleIn(words = ''): { role?: PlayerRole; retired: boolean } {
  const role = (['guest', 'sub', 'member'] as const).find((each) => words.toLowerCase().includes(each))
  return { role, retired: /retired|former/i.test(words) }
}
