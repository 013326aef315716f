import { isYes } from '@/lib/base/spreadsheets/cell-kinds'
import { type Column, isMostly, shareWhere, wordsIn } from '@/lib/base/spreadsheets/columns'
import { isPhoneLabel, runsOfDigits, saysMobile } from '@/lib/base/text/find-phones'
import { holdsBirthdays } from './birthday-column'
import { type Judged, unclaimed } from './column-choices'
import { describeColumn } from './findings'
import { saysLandline } from './listed-person'
import { holdsFullNames, holdsNames, markNames, nameClue, NOT_HER_OWN, holdsNotes } from './name-columns'
import { roleHeadedBy, roleNamedBy, markInNote } from './role-marks'
import type { PeopleField } from './words'

export type PeopleColumn = Judged<PeopleField>

/** Headings that can mean nothing else, and so hold even over cells that are empty or mistyped. */
const PLAINLY = {
  email: /^(your |home |personal |primary )?(e ?)?mails?( \d)?( address| addr| value)?$/,
  phone:
    /^(your |home |business |work |primary |other |contact )?((cell|mobile)( ?phone)?|tel|telephone|phone|ph)( \d)?( number| no| #| value)?$/,
  address:
    /^(your |home |street |mailing )*(address( \d| line \d)?( formatted| street| city| region| postal code)?|street|city|town|state|zip( code)?|post(al)? ?code)$/,
  role: /^(role|status|member (or )?sub)$/,
}

/** Over a column of ticks. */
export function asksIfSub(heading: string): boolean {
  return /^(is |are you )?(a )?sub(stitute)?( only)?( y n)?$/.test(wordsIn(heading))
}

export function isPeopleHeading(cell: string): boolean {
  // A name with an initial is no heading: "Guest R".
  if (!cell || /@| \p{L}\.?$/u.test(cell)) return false
  const words = wordsIn(cell)
  return nameClue(words) >= 1 || Object.values(PLAINLY).some((pattern) => pattern.test(words))
}

/** A long aside says what a detail is for, and "Cell / Zelle" is still her cell. */
function isSomeoneElses(heading: string): boolean {
  const words = wordsIn(heading.slice(0, 200).replace(/\(([^\s()]+ ){3}[^()]*\)/g, ''))
  const isHerContact = /^(your )?(e ?mail|cell|mobile|phone)\b/.test(words)
  return NOT_HER_OWN.test(isHerContact ? words.replace(/\b(venmo|zelle|pay ?pal|id)\b/g, '') : words)
}

/** Bare digits are a phone only under a heading that says so, or under none. An order has a number too. */
function holdsPhones({ heading, words, values }: Column): boolean {
  const isOfPhones =
    !heading ||
    /phone|cell|mobile|land ?line|\b(tel|text|call|reach|contact|home|work)\b|^(best |her )?numbers?$/.test(
      words,
    )
  const isOfOthers = /\b(order|ticket|account|confirmation|invoice|card|notes?|comments?)\b/.test(words)
  const isPhone = (value: string): boolean =>
    runsOfDigits(value).some(({ number }) => isOfPhones || /\d{3}\D{1,2}\d{3}\D\d{4}$|^\+/.test(number))
  const isContact = (value: string): boolean => value.includes('@') || isPhone(value)
  return (isOfPhones || !isOfOthers) && shareWhere(values, isContact) >= 0.5
}

function detailIn(column: Column): PeopleField | undefined {
  const { heading, words, values } = column
  if (holdsBirthdays(column)) return 'birthday'
  if (isSomeoneElses(heading) || isMostly(column, 'date', 'timestamp')) return undefined
  const phone = saysMobile(words) || saysMobile(heading) ? 'mobile' : 'phone'
  if (isMostly(column, 'address')) return /\b(work|business)\b/.test(words) ? undefined : 'address'
  if (holdsPhones(column)) return shareWhere(values, (value) => value.includes('@')) > 0.5 ? 'email' : phone
  if (shareWhere(values, isPhoneLabel) >= 0.5) return /mail|address/.test(words) ? undefined : 'phoneLabel'
  if (shareWhere(values, roleNamedBy) >= 0.5 || (asksIfSub(heading) && values.some(isYes))) return 'role'
  if (saysLandline(heading) && values.some(isYes)) return 'note'
  if (isMostly(column, 'answer')) return undefined
  const plainly = (['email', 'phone', 'address', 'role'] as const).find((field) => PLAINLY[field].test(words))
  return plainly === 'phone' ? phone : plainly
}

/** Marks what each column holds. Members and subs are often kept side by side, each list with its own details. */
export function markPeopleColumns(columns: PeopleColumn[]): void {
  // A name may have her number beside it in the same cell.
  for (const column of columns)
    column.field = nameClue(column.words) > 1 && holdsNames(column) ? undefined : detailIn(column)
  markNames(unclaimed(columns))
  const [names, first, last, emails] = ['name', 'first', 'last', 'email'].map((wanted) =>
    columns.find(({ field }) => field === wanted),
  )
  for (const column of unclaimed(columns))
    if (holdsNotes(column) && column.values.some((note) => markInNote(note) ?? saysLandline(note)))
      column.field = 'note'
  if (first && last && !first.heading && emails?.values[0]?.startsWith(last.values[0]?.toLowerCase() ?? '@'))
    first.question = `Is ${describeColumn(first)} the first name, and ${describeColumn(last)} the last?`
  if (!names) return
  const roleOver = ({ heading }: Column): string | null => roleHeadedBy(heading.replace(/ names?$/i, ''))
  const contactAfter = ({ index }: Column): PeopleColumn | undefined =>
    /^(email|mobile|phone)$/.test(columns[index + 1]?.field ?? '') ? columns[index + 1] : undefined
  for (const column of unclaimed(columns).filter(holdsNames)) {
    const [own, firsts] = [contactAfter(column), contactAfter(names)]
    const isHeadedAsList = column.heading && (column.words === names.words || roleOver(column))
    const isBesideSubs = roleOver(names) === 'sub' && column.index < names.index
    if (!isHeadedAsList && !(holdsFullNames(column) && (isBesideSubs || (own && firsts)))) continue
    Object.assign(names, { question: undefined })
    column.field = 'name'
    if (!isHeadedAsList && !isBesideSubs && (!own?.heading || own.words !== firsts?.words))
      column.question = `Is ${describeColumn(column)} another list of players?`
  }
}

/** The columns of each list, where several stand side by side. Each begins as far before its names as the first does. */
export function listsIn(columns: PeopleColumn[]): PeopleColumn[][] {
  const [names = [], firsts = []] = ['name', 'first'].map((wanted) =>
    columns.flatMap(({ field, index }) => (field === wanted ? index : [])),
  )
  const starts = names.length > firsts.length ? names : firsts
  const [headed, used] = [
    columns.findIndex(({ heading }) => heading),
    columns.findIndex(({ field }) => field),
  ]
  const edges = starts.slice(1).map((start, index) => {
    const shift = start - (starts[0] ?? 0)
    const isHeadedAlike = headed >= 0 && columns[headed + shift]?.heading === columns[headed]?.heading
    return Math.max((isHeadedAlike ? headed : used) + shift, (starts[index] ?? 0) + 1)
  })
  return starts.length > 0 ? [0, ...edges].map((from, index) => columns.slice(from, edges[index])) : []
}
