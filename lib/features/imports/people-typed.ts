import { kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { wordsIn } from '@/lib/base/spreadsheets/columns'
import { isOnlyDate } from '@/lib/base/spreadsheets/dates'
import { isRestOfAddress } from '@/lib/base/text/addresses'
import { monthNamed } from '@/lib/base/text/typed-dates'
import type { OpenSheet } from './corrections'
import { isName, isSignOff, isSummary, type ListedPerson, type ListedRow, namesIn } from './listed-person'
import { nameClue } from './name-columns'
import { isPeopleHeading } from './people-columns'
import { isStarLegend, OFFICES, roleHeadedBy } from './role-marks'
import { type Token, tokensOnLine } from './typed-tokens'

type Draft = ListedPerson & { phones?: Token[]; hasLandline?: boolean }

const LIST_MARKER =
  /^(?:\d{1,3}[.):\t](?!\d)|[-–—*•·◦▪☐☑✓>](?!--)|\p{Extended_Pictographic}\uFE0F?(?= \p{L}))\s*(?:\[[ x]?\]\s*)?/iu
const LABEL_OF_PEOPLE = new RegExp(
  `^(?:(?:from|to|cc|bcc) ?:|${OFFICES}(?:e?s)?[ :\\p{Pd}]+(?=\\S))\\s*`,
  'iu',
)

const MONTH =
  '(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|ust|[eo]m?ber)?\\b\\.?'
const DAY = '\\d\\d?(?:st|nd|rd|th)?'
const MONTH_BEFORE_NAME = new RegExp(`^${MONTH}(?: \\d{4})?(?= ?[:\\p{Pd}] ?\\p{L}+(?: \\p{L}|$))`, 'iu')
const DATE = new RegExp(
  `(^|[\\s(])(?:[mtwfs][a-z]+day,? |(?:mon|tues?|wed|thu|thurs|fri|sat|sun)\\.?,? )?(?:(?:${MONTH} ${DAY}|${DAY} ${MONTH})(?:,? \\d{4})?|\\d\\d?/\\d\\d?(?:/\\d{2,4})?|\\d{4}-\\d\\d-\\d\\d)(?![\\w/@]|[.-]\\d| (?:\\S+ )?(?:st|street|ave|rd|road|dr|ln)\\b)`,
  'giu',
)
/** "Table 1: Ann, Bea, Cat" or "Here's who we have: Ann, Bea and Cat". */
const LEAD_IN =
  /^((?:table|team) \w+|[^:@]{0,40}\bwho (?:we have|is in|is playing)[^:@]{0,20}|here(?:['’]s| is) (?:the|our) list): (.+, .+)$/i

const LABEL_OF_ASIDE = /^(sent|date|subject|birthday|anniversary|joined)\b|^[-=_*]{3}/i

function hasDetails(person: Draft | undefined): boolean {
  return Boolean(person?.email ?? person?.phone ?? person?.address)
}

function addDetail(person: Draft, { kind, text }: Token): void {
  if (kind === 'email') person.email ??= text
  else if (kind === 'role') person.role ??= text
  else if (kind === 'address') person.address = person.address ? `${person.address}, ${text}` : text
  else if (kind === 'landline') person.hasLandline = true
  else (person.phones ??= []).push({ kind, text })
  const { phones = [], hasLandline } = person
  person.phone = (phones.find((each) => each.kind === 'mobile') ?? phones[0])?.text ?? null
  person.byPhone = (hasLandline && phones.length === 1 && phones[0]?.kind === 'phone') || undefined
}

/** A name starts a new person once the one before has details, or straight away in a list of names. Other words are `unread`. */
function gather(tokens: Token[], joinNames: string | null, unread: string[]): Draft[] {
  const people: Draft[] = []
  for (const [index, token] of tokens.entries()) {
    const last = people.at(-1)
    const isWords = token.kind === 'words'
    if (isWords && last?.name && joinNames !== null) {
      const isFollowed =
        (tokens[index + 1]?.kind ?? 'words') !== 'words' ||
        (last.email !== null && tokens[index + 2]?.kind === 'email')
      const isAnother =
        hasDetails(last) && (isFollowed ? /^\p{Lu}/u : /^\p{Lu}\S+ \p{Lu}\S+$/u).test(token.text)
      const isRestOfName =
        !hasDetails(last) &&
        (!/\S \S/.test(last.name.replace(/^(van|von|de|la|st\.?) /i, '')) || token.text.length < 4)
      if (!isName(token.text) || !(isAnother || isRestOfName)) {
        unread.push(token.text)
        continue
      }
    }
    const startsAnother = isWords
      ? last?.name && (joinNames === null || hasDetails(last))
      : token.kind === 'email' &&
        last?.email &&
        last.email !== token.text &&
        (joinNames === null || !last.name)
    const person: Draft = last && !startsAnother ? last : { name: '', email: null, phone: null }
    if (person !== last) people.push(person)
    if (isWords) person.name = [person.name, token.text].filter(Boolean).join(joinNames ?? ' ')
    else addDetail(person, token)
  }
  return people
}

/** "September: Ann Park", "Ann Park (Jan 14)" or "Ann Park $10". April with only her number after her is a person. */
function withoutDatesOrMoney(line: string, unread: string[]): string {
  const setAside = (date: string, before = ''): string => {
    unread.push(date.slice(before.length))
    return before
  }
  return line
    .replace(MONTH_BEFORE_NAME, (date) => setAside(date))
    .replace(DATE, setAside)
    .replace(/( )\p{Sc}\d[\d.]*(?=$| )/u, setAside)
    .trim()
}

/** Usually one person. A To line, or names with commas between them, holds several. */
function peopleOnLine(line: string, isOnlyLine: boolean, unread: string[]): Draft[] {
  const tokens = tokensOnLine(withoutDatesOrMoney(line, unread)).filter(({ kind, text }) => {
    const isAside =
      kind === 'aside' ||
      (kind === 'words' && /^(date|timestamp|time|money|count|number|answer|nothing)$/.test(kindOf(text)))
    if (isAside && kindOf(text) !== 'nothing') unread.push(text)
    return !isAside
  })
  const names = tokens.filter(({ kind }) => kind === 'words').map(({ text }) => text)
  const emails = tokens.filter(({ kind }) => kind === 'email').length
  // "Marlow, Tess" before her e-mail is one person, however many follow.
  const isSurnameFirst =
    /^[^\s,;<]+, [^,;<\d]+[<\d]/.test(line) && tokens[1]?.kind === 'words' && tokens[2]?.kind !== 'words'
  const hasOwnDetails = tokens.length > names.length && emails < 2
  const isList =
    !line.includes('\t') &&
    !isSurnameFirst &&
    (!hasOwnDetails || (isOnlyLine && names.length > 2 && tokens[1]?.kind === 'words')) &&
    (isOnlyLine || names.length > 2 || emails > 1 || names.every((name) => name.includes(' ')))
  const people = gather(
    tokens.map((token, index) =>
      isList && index > 0 ? { ...token, text: token.text.replace(/^(and|&) /, '') } : token,
    ),
    isList ? null : /[\t;]/.test(line) && !isSurnameFirst ? ' ' : ', ',
    unread,
  )
  return people.flatMap((person) =>
    namesIn(person.name).map((name, index) =>
      index === 0 ? { ...person, name } : { name, email: null, phone: null },
    ),
  )
}

/** A line with only details belongs to the name just above it, if that still lacks them or they are labelled. */
function joinsAbove(above: Draft, line: string, [only, another]: Draft[]): boolean {
  if (above.address && isRestOfAddress(line) && !only?.address && !only?.phone) {
    addDetail(above, { kind: 'address', text: line })
    return true
  }
  if (!only || another || only.name) return false
  const isSecond = (only.email && above.email) || (only.phone && above.phone)
  if (isSecond && !/^\p{L}+[: ]|\p{L}\)$/u.test(line)) return false
  for (const token of tokensOnLine(line))
    if (token.kind !== 'words' && token.kind !== 'aside') addDetail(above, token)
  return true
}

/**
 * What of a line is about players. "Sent: Monday" is about something else, and "Emergency: 555-0101" about somebody
 * else. Of "Sunshine lady: Ann Park" the whole name is only proposed.
 */
function partAboutPlayers(line: string): { text: string; unread?: string[]; isUnsure?: boolean } | null {
  const [, leadIn = '', listed] = LEAD_IN.exec(line) ?? []
  if (listed) return { text: listed, unread: [leadIn] }
  const [, label = '', rest = ''] = /^([^:\d@]{1,40}):\s*(.*)$/.exec(line) ?? []
  if (LABEL_OF_ASIDE.test(line) || (isSummary(line) && !/@|\d{4}/.test(line))) return null
  if (!label || isPeopleHeading(label) || monthNamed(label)) return { text: line }
  if (nameClue(wordsIn(label)) < 0) return null
  if ((tokensOnLine(rest)[0]?.kind ?? 'words') !== 'words') return { text: line }
  const text = rest && [rest, label].find((part) => /^\p{Lu}\p{Ll}+ \p{Lu}\S+($|[, ]+[<(\d])/u.test(part))
  return text ? { text, isUnsure: true } : null
}

/** Everyone under a heading such as "Subs (4)" has its role, and so has everyone after "Subs:" on one line. */
export function peopleOnLines({ rows, kept }: OpenSheet): ListedRow[] {
  const lines = rows.map(([line = '']) => line)
  const isOnlyLine = lines.filter((line) => line.trim()).length === 1
  const isMail = lines.some((line) => /^[>\s]*subject:/i.test(line))
  const title = lines.find((line) => line.trim()) ?? ''
  const areBirthdays = /\bbirthdays\b/i.test(title) && !/\d/.test(title)
  let [under, above]: [string?, Draft?] = []
  return lines.map((typed, row) => {
    const whole = typed
      .replace(/[^\S\t]+|\.{3,}/g, ' ')
      .replace(/( \p{L}{3,})\. *$/u, '$1')
      .trim()
      .replace(LIST_MARKER, '')
    const [, label = '', rest = ''] = /^([^:]{1,40}):\s*(\S.*)$/.exec(whole) ?? []
    const heading = roleHeadedBy(whole)
    const labelled = !heading && /s\b| list/i.test(label) ? roleHeadedBy(label) : null
    // "Hostess provides dinner" is a sentence, and not a label before a name.
    const line = labelled
      ? rest
      : /^\p{Lu}\p{L}+ \p{Ll}/u.test(whole)
        ? whole
        : whole.replace(LABEL_OF_PEOPLE, '')
    if (isStarLegend(typed.trim())) return { row, people: [] }
    under = heading ?? labelled ?? under
    if (heading || (!/[\d,]/.test(line) && !/: ?\S/.test(line) && isPeopleHeading(line)))
      return { row, people: [] }
    const part = kept.has(row) ? { text: line, unread: [] } : partAboutPlayers(line)
    if (!part) return { row, people: [], unread: [line] }

    const { unread = [] } = part
    const people = peopleOnLine(part.text, isOnlyLine || line !== whole || unread.length > 0, unread)
    // In a pasted message, a word or two on their own are as likely a greeting or a signature.
    if ((isMail || isSignOff(lines[row - 1])) && line === whole && !people.some(hasDetails) && !kept.has(row))
      return { row, people: [], unread: line ? [line] : [] }
    const [only, another] = people
    if (areBirthdays && only && !another)
      only.birthday = isOnlyDate(unread[0] ?? '') ? unread.shift() : undefined
    if (above && joinsAbove(above, line, people))
      return { row, people: [], unread: isRestOfAddress(line) ? [] : unread }
    above = people.length === 1 && people[0]?.name ? people[0] : undefined
    return { row, people, under, unread, isUnsure: part.isUnsure }
  })
}
