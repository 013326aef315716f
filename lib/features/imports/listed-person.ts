import { LIMITS } from '@/lib/base/settings/limits'
import { couldBeName } from '@/lib/base/spreadsheets/cell-kinds'
import type { Contact } from '@/lib/base/text/contact'
import type { FoundPhone } from '@/lib/base/text/find-phones'
import { quoted } from './findings'

/** `role` is "member", "sub" or "guest", and may have "retired" before it. `byPhone` is for one who has only a landline. */
export type ListedPerson = Contact & { address?: string; birthday?: string; role?: string; byPhone?: true }

export const DETAILS = ['email', 'phone', 'address', 'birthday'] as const

/** What one row holds. `under` is the role that a heading above gives, and `unread` is what else is written in it. */
export type ListedRow = {
  row: number
  people: ListedPerson[]
  under?: string
  unread?: string[]
  isUnsure?: boolean
  /** Where a field's cell is, in a table. */
  columnOf?(field: 'name' | 'email' | 'phone' | 'address'): number | undefined
}

// The paste box runs this on the phone, and an iPhone has no lookbehind before iOS 16.4.
const EMAIL = /(^|[\s<>,;:/"'(|[])([^\s<>,;:/"'()|[\]@][^\s<>,;:/"()|[\]@]{0,99}@[^\s<>,;/"()|[\]]*)/g

/** Whatever has an @ in it, so that a mistyped address is refused and not taken for a name. */
export function findEmails(text: string): { email: string; start: number }[] {
  return [...text.matchAll(EMAIL)].map(({ 1: before = '', 2: email = '', index }) => ({
    email: email.replace(/['.]$/, ''),
    start: index + before.length,
  }))
}

const TOTAL = '(grand |sub-?|season |year |night )?(totals?|sum|average|avg|ytd|overall)\\b'
const BEST = '(high(est)?|low(est)?|best|most|fewest|top)($| (scores?|wins|losses|bun[ck]os|night|of)\\b)'
const SUMMARY = new RegExp(
  `^(# |${TOTAL}|${BEST}|(rank|season|year|winner|champion|count|check)s?:?$)|\\S (sub-?)?totals?:?$`,
  'i',
)

/** "Total", "Ann Total", "High score" or "Most Buncos", where a name or a date would be. */
export function isSummary(cell: string): boolean {
  return SUMMARY.test(cell)
}

const NO_PART_OF_A_NAME =
  /[:!?]|^(hi|hello|dear|thanks|thank you)\b|^(open|vacant|empty)( spot| seat| slot)?$|\b(bun[ck]o|roster|list|updated|ladies|girls|gals|babes|divas|party|dues|club|group|rollers|(table|team) \d+|(19|20)\d\d|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b/i
/** Words that make a sentence or a heading, and numbers other than the one in "Guest 2". */
const NOT_IN_NAMES = /\b(is|are|was|your|our|have|has|bring|please|e-?mail)\b|^me$|^\d|\d{4}|\.\./i

const PARTICLES = / (van|von|de[lnr]?|d[aiou]|l[ae]|mc|bin|al|el)\b/g

/** Begins with a capital and goes on without one, as "Moved away" does, and as a name does on a phone. */
export function isPhrase(text: string): boolean {
  return /^\p{Lu}.* \p{Ll}+\.?$/u.test(text.replace(PARTICLES, ''))
}

/** A few words, none of which is the calendar's or the game's, and not a sentence. */
export function isName(text: string): boolean {
  const words = text.replace(/ ?\(.*\)/, '').replace(PARTICLES, '')
  const count = words.split(' ').length
  const isSentence = count > 6 || (count > 2 && isPhrase(words))
  return (
    !isSentence &&
    !isSummary(words) &&
    !NO_PART_OF_A_NAME.test(words) &&
    !NOT_IN_NAMES.test(words) &&
    !/\d.* /.test(words) &&
    couldBeName(words)
  )
}

export function problemWithName(name: string): string | null {
  if (name.length > LIMITS.name) return `a name can have at most ${LIMITS.name} characters.`
  return couldBeName(name) ? null : `${quoted(name)} doesn’t look like a name.`
}

export function saysLandline(text: string): boolean {
  return /\bland[ -]?line\b/i.test(text) && !/\b(no|not an?) land/i.test(text)
}

export function bestPhone(phones: FoundPhone[]): FoundPhone | undefined {
  return phones.find(({ isMobile }) => isMobile) ?? phones[0]
}

/** "Ann Park & Bea Ortiz" is two people, and so is "Ann and Bea Park". One name can run over two lines. */
export function namesIn(cell: string): string[] {
  if (cell.length > 3 * LIMITS.name || /\([^)]*(&|\/| and )/.test(cell)) return [cell]
  const isFull = (name: string): boolean => /^\p{L}\S+ \p{L}\S/u.test(name)
  const joined = cell.split(/ (?:and|\+) | ?[&/] ?/)
  if (joined.length === 1 || !joined.every((name) => /^\p{L}{2}/u.test(name) && !/^sub/i.test(name))) {
    const listed = cell.split(/\n|[,;] /)
    const areCasedAlike = new Set(listed.map((name) => /^\p{Lu}/u.test(name))).size === 1
    return listed.every(isFull) && areCasedAlike && !/^(van|von|de|la|st\.?) /i.test(cell) ? listed : [cell]
  }
  const [, surname] = /^\S+ (\p{L}{2}\S*)$/u.exec(joined.at(-1) ?? '') ?? []
  const shareSurname = surname && joined.length === 2
  return joined.map((name) => (shareSurname && !name.includes(' ') ? `${name} ${surname}` : name))
}

/** "Thanks," or "Love,". The line under it is a signature. */
export function isSignOff(line = ''): boolean {
  return /^(thanks?( you| all| so much)?|love|hugs|xo(xo)*|cheers|best|regards|see you \w+)[,!]*$/i.test(
    line.trim(),
  )
}
