import { LIMITS } from '@/lib/base/settings/limits'
import { wordsIn } from '@/lib/base/spreadsheets/columns'
import type { Grid } from '@/lib/base/spreadsheets/grid'
import { firstNameFirst } from '@/lib/base/text/names'

const SUB = 'sub(?:stitute|bing|bed)?|alt(?:ernate)?|fill(?:ing)?[ -]in'
const FOR = '(?:in )?for (?<subFor>[^()[\\]]+)'
const MARK = `(?:(?<guest>guest|visitor)(?: of [^()[\\]]+)?|(?:${SUB})\\.?(?: ${FOR})?)`

const MARKED_NAMES = [
  `^(?<name>.+?) ?[([] ?(?:${MARK}|s) ?[)\\]]$`,
  `^(?<name>.+?) ?[([] ?${FOR}[)\\]]$`,
  `^(?<name>.+?) ?[([] ?(?:${SUB}) ?[-–—:/4] ?(?<subFor>\\p{L}[^()[\\]]*)[)\\]]$`,
  `^(?<name>.+?) ?[([] ?(?<subFor>[^()[\\]]+)['’]s (?:${SUB}) ?[)\\]]$`,
  `^(?<name>.+?) ?[-–—,/:] ?${MARK}$`,
  `^(?<name>.+?) (?:(?:${SUB}) )?${FOR}$`,
  `^(?<name>.+?) (?:sub|[-–—] s)$`,
  `^[([]?${MARK} ?[-–—:)\\]] ?(?<name>.+)$`,
  `^sub (?!for )(?<name>\\p{L}{2}.*)$`,
].map((pattern) => new RegExp(pattern, 'iu'))

export const OFFICES =
  '(?:co-?|vice[ -])?(?:host(?:ess)?|treasurer|secretary|president|organi[sz]er|chair|captain|scorekeeper)'
const OFFICE = new RegExp(`(\\S)(?: ?\\(| [-–—] )${OFFICES}\\)?$`, 'i')
const MARKED_NOTE = new RegExp(`^(?:(?:played |came )?as an? |was an? )?${MARK}$`, 'iu')

/** "* = sub", under or over a list in which some names have a star. */
export function isStarLegend(cell: string): boolean {
  return /^\(?\*+ ?(=|-|:|means|denotes|indicates|is)? ?(an? )?(sub(stitute)?|alternate)s?\b[ )]*$/i.test(
    cell,
  )
}

export function starsMarkSubs(rows: Grid): boolean {
  return rows.some((cells) => cells.some(isStarLegend))
}

type Marked = { name: string; role?: string; subFor?: string }

function roleMarkedBy(mark?: Record<string, string>): Omit<Marked, 'name'> | undefined {
  return mark && { role: mark.guest ? 'guest' : 'sub', ...(mark.subFor && { subFor: mark.subFor.trim() }) }
}

/** "Linda (sub for Ann)" is Linda, and a sub. Someone whose role is given keeps her name as it is. */
export function withMarkRead<T extends Marked>(person: T, starIsSub = false): T {
  if (person.name.length > 2 * LIMITS.name) return person
  if (person.role) return { ...person, name: firstNameFirst(person.name) }
  const unstarred = person.name.replace(/^\*+ ?(?=\p{L})|([\p{L}.]) ?\*+$/gu, '$1')
  const name = unstarred.replace(OFFICE, '$1').replace(/(\S \S+)(?: NEW| \(new!?\)| [-–—] new)$/, '$1')
  const mark = MARKED_NAMES.map((pattern) => pattern.exec(name)?.groups).find(Boolean)
  const isStarred = starIsSub && unstarred !== person.name
  return {
    ...person,
    ...(isStarred && { role: 'sub' }),
    ...roleMarkedBy(mark),
    name: firstNameFirst(mark?.name?.trim() ?? name),
  }
}

/** What a note such as "late; sub for Susan" says of her role. */
export function markInNote(note: string): Omit<Marked, 'name'> | undefined {
  if (!/sub|alt|fill|guest|visitor/i.test(note)) return undefined
  const mark = note
    .slice(0, LIMITS.name)
    .split(/[,;()\n]|\.(?: |$)| [-–—] /)
    .map((part) => MARKED_NOTE.exec(part.trim().replace(/^(.+)['’]s sub$/i, 'sub for $1'))?.groups)
    .find(Boolean)
  return roleMarkedBy(mark)
}

const HEADING =
  /^(?:(?:our|the|bunco|current|active|regular|permanent|full time|possible|available|list of|\d+) )*(?:(?<former>former|past|previous|old|retired|inactive) )?(?:(?<sub>sub|substitute|alternate|fill in|back ?up)|member|regular|player)s?(?: (?:list|names?|players|only|total|\d+))*$/

function roleInHeading(words: string): string | null {
  const heading = /^(player|member|sub) \d+$/.test(words) ? undefined : HEADING.exec(words)?.groups
  return heading ? `${heading.former ? 'retired ' : ''}${heading.sub ? 'sub' : 'member'}` : null
}

const OF_SUBS =
  /\b((sub|substitute|alternate|fill in|back ?up)s?|spares|extras|reserves|stand ins|floaters|on call|(if|when) (we (a?re )?)?short)\b/g
const AROUND_SUBS =
  /\b(our|the|bunco|and|or|to|call|text|try|ask|if|when|we|need|needed|an?|in|this|order|of|names?|list|please|these|\d{4})\b/g

/** "Subs: call in this order". Every word must be one of these, or "Subs: Pat and Kay" would lose two people. */
function isAllAboutSubs(words: string): boolean {
  const rest = words.replace(OF_SUBS, '')
  return rest !== words && rest.replace(AROUND_SUBS, '').trim() === ''
}

/** The role of everyone under a heading such as "Subs" or "Our members (12)". Null for any other cell. */
export function roleHeadedBy(cell: string): string | null {
  const words = wordsIn(cell.slice(0, LIMITS.name).replace(/(\S) ?\(.*\)/, '$1'))
  return roleInHeading(words) ?? (isAllAboutSubs(words) ? 'sub' : null)
}

/** A cell such as "Sub", "Regular" or "retired member", in our own words. Null for any other. */
export function roleNamedBy(cell: string): string | null {
  const words = wordsIn(cell).replace(/^i ((am|m) an?|(d|would) like to( be an?)?) /, '')
  if (/^(guest|visitor)$/.test(words)) return 'guest'
  if (/^(retired|former|inactive)$/.test(words)) return 'retired member'
  return /^(active|full time|permanent)$/.test(words) ? 'member' : roleInHeading(words)
}
