import { isRefusal, Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { ranked, shareWhere } from '@/lib/base/spreadsheets/columns'
import { type Source, widthOf } from '@/lib/base/spreadsheets/grid'
import { isEmail, isPhone } from '@/lib/base/text/contact'
import { personKey, tidyLine } from '@/lib/base/text/names'
import { withBirthdaysRead } from './birthday-column'
import { reportColumns } from './column-choices'
import { hasContent, opened, type OpenSheet, type RowAt } from './corrections'
import {
  complain,
  type Findings,
  hasEnoughProblems,
  leaveOut,
  askIfName,
  quoted,
  remark,
  sheetsToUse,
  whatIsLeftOut,
} from './findings'
import {
  isName,
  isPhrase,
  type ListedPerson,
  type ListedRow,
  DETAILS,
  problemWithName,
} from './listed-person'
import { CONTACT_COLUMNS, MOST_LINES, peopleSheets, TOO_LONG } from './people-sheets'
import { findPeopleHeader, findPeopleTables, peopleInTable } from './people-table'
import { peopleOnLines } from './people-typed'
import { roleHeadedBy, starsMarkSubs, withMarkRead } from './role-marks'
import type { Choices } from './schema'

export type PlacedPerson = ListedPerson & { at: RowAt }

export type PeopleReading = Findings & { people: PlacedPerson[] }

const NO_NAMES = 'No column of names was found. Put “Name” above it.'

const RETYPE = 'If so, write just her name, with capitals, further down. If not, take the line out.'

const hasContact = ({ email, phone }: ListedPerson): boolean => Boolean(email ?? phone)

function problemWith(person: ListedPerson): ['name' | 'email' | 'phone' | 'address', string | null] {
  const { name, email, phone, address = '' } = person
  if (!name) return ['name', `${quoted(email ?? phone ?? address)} needs a name in front of it.`]
  if (email !== null && !isEmail(email))
    return ['email', `${quoted(email)} doesn’t look like an e-mail address.`]
  if (phone !== null && !isPhone(phone))
    return ['phone', `${quoted(phone)} doesn’t look like a phone number.`]
  if (address.length > LIMITS.note)
    return ['address', `an address can have at most ${LIMITS.note} characters.`]
  return ['name', problemWithName(name)]
}

/** Whether the first row is set apart, by a gap or by "Members", from a list whose own rows are not. */
function beginsWithTitle({ rows }: OpenSheet, [first, second, third]: PlacedPerson[]): boolean {
  const row = rows.findIndex((cells) => cells.join('').trim())
  const next = rows[row + 1]?.join('') ?? ''
  const isApart = !/\p{L}/u.test(next) || roleHeadedBy(next) === 'member'
  return isApart && first?.at.row === row && !second?.role && third?.at.row === (second?.at.row ?? 0) + 1
}

/** Words that are no name are left out, unless they have a phone or an e-mail, which makes them a question. */
function checked(sheet: OpenSheet, rows: ListedRow[], findings: Findings): PlacedPerson[] {
  const starIsSub = starsMarkSubs(sheet.rows)
  const people: PlacedPerson[] = []
  for (const { row, under = roleHeadedBy(sheet.name), unread = [], ...listed } of rows) {
    if (hasEnoughProblems(findings)) break
    if (people.length + listed.people.length > MOST_LINES) throw new Refusal('over-limit', TOO_LONG)
    const leftOver = [...unread]
    if (listed.isUnsure) askIfName(findings, { sheet, row }, listed.people[0]?.name ?? '')
    for (const found of listed.people) {
      const marked = withMarkRead({ ...found, name: tidyLine(found.name) }, starIsSub)
      const role = marked.role ?? (under === 'member' ? undefined : under)
      const person = {
        name: marked.name,
        email: tidyLine(found.email ?? '').toLowerCase() || null,
        phone: tidyLine(found.phone ?? '') || null,
        ...(found.address && { address: found.address }),
        ...(found.birthday && { birthday: found.birthday }),
        ...(role && { role }),
        ...(found.byPhone && { byPhone: found.byPhone }),
      }
      const [field, words] = problemWith(person)
      // A ruled line or a code fence around a pasted list is nobody.
      if (!hasContact(person) && /^([-=_*~.\s]+|```\w*)$/.test(person.name)) continue
      if (!hasContact(person) && !(person.name && isName(person.name)) && !sheet.kept.has(row))
        leftOver.push(found.name)
      else if (words) complain(findings, { sheet, row, column: listed.columnOf?.(field) }, words)
      else people.push({ ...person, at: { sheet: sheet.index, row } })
    }
    if (leftOver.length > 0 && people.at(-1)?.at.row !== row) leaveOut(findings, { sheet, row })
    else if (leftOver.length > 0)
      remark(findings, 'notes', { sheet, row }, `: ${quoted(leftOver.join(', '))} is left out.`)
  }
  return withoutTitle(sheet, people, findings)
}

/** Among people who have phones or e-mails, "Moved away" with neither is unlikely to be a name, and so is "Dice Queens" above them all. */
function withoutTitle(sheet: OpenSheet, people: PlacedPerson[], findings: Findings): PlacedPerson[] {
  const [first, ...others] = people
  const mostHaveContacts =
    shareWhere(
      people.filter(({ name }) => !isPhrase(name)),
      hasContact,
    ) >= 0.5
  const mayBeTitle = others.length > 1 && others.every(hasContact) && /\S \S+s$/i.test(first?.name ?? '')
  return people.filter((person) => {
    const [{ name }, spot] = [person, { sheet, row: person.at.row }]
    const isBare = !hasContact(person) && !person.address && !person.birthday
    if (sheet.kept.has(spot.row)) return true
    if (isBare && person === first && name.includes(' ') && beginsWithTitle(sheet, people))
      return leaveOut(findings, spot)
    if (!isName(name) || (isBare && ((mostHaveContacts && isPhrase(name)) || mayBeTitle)))
      askIfName(findings, spot, name)
    return true
  })
}

function rowsIn(sheet: OpenSheet, chosen: Choices['columns'], findings: Findings): ListedRow[] {
  const { rows, unit } = sheet
  if (rows.filter((cells) => cells.some(Boolean)).length > MOST_LINES)
    throw new Refusal('over-limit', TOO_LONG)
  if (unit === 'Contact')
    return rows.map(([name, email = null, phone = null, address], row) => ({
      row,
      people: name === undefined ? [] : [{ name, email, phone, address }],
    }))
  if (widthOf(rows) <= 1) return peopleOnLines(sheet)

  const tables = findPeopleTables(rows, chosen)
  for (const { columns } of tables) reportColumns(findings, columns)
  if (!tables.some(({ columns }) => columns.some(({ field }) => field === 'name' || field === 'first')))
    findings.problems.push(NO_NAMES)
  return tables.flatMap((table) => peopleInTable(rows, table))
}

/** The best has e-mails or phones, and the next best a heading over its names. */
function meritOf({ rows }: OpenSheet): number {
  const hasContacts = rows
    .slice(0, 30)
    .some((cells) => cells.some((cell) => /^(email|phone)$/.test(kindOf(cell))))
  return 2 * Number(hasContacts) + Number(findPeopleHeader(rows) >= 0)
}

/** A hostess is listed for each of her months, and a form gets filled in twice. Namesakes differ in a detail. */
function withoutRepeats(people: PlacedPerson[]): PlacedPerson[] {
  const firsts = new Map<string, PlacedPerson>()
  return people.filter((person) => {
    const first = firsts.get(personKey(person.name))
    if (!first) return firsts.set(personKey(person.name), person)
    const details = (['email', 'phone', 'address'] as const).filter((field) => person[field])
    const isRepeat =
      details.length > 0 && details.every((field) => (first[field] ?? person[field]) === person[field])
    if (!isRepeat) return true
    for (const field of [...DETAILS, 'byPhone'] as const)
      if (person[field]) Object.assign(first, { [field]: person[field] })
    return false
  })
}

/**
 * Reads a typed list, an e-mail's To line, vCards, or a table with or without a header. Of a workbook it reads the
 * sheet that looks most like a roster, those that are called Members or Subs, and any that she adds.
 */
export function readPeopleFrom(source: Source, choices: Choices = {}): PeopleReading {
  const found = peopleSheets(source)
  const sheets = opened(found.sheets, found.unit, choices.corrections)
  const [best] = ranked(sheets.filter(hasContent), meritOf)
  const [used, findings] = sheetsToUse(
    sheets,
    choices.sheets,
    (sheet) => sheet === best?.item || roleHeadedBy(sheet.name) !== null,
    ({ unit, rows }) => (unit === 'Contact' ? CONTACT_COLUMNS : rows[findPeopleHeader(rows)]),
  )
  const people = used.flatMap((sheet) => checked(sheet, rowsIn(sheet, choices.columns, findings), findings))
  return { people: withoutRepeats(withBirthdaysRead(people, findings)), ...findings }
}

/** For a paste box, which has no way to ask. */
export function readPeople(text: string): { people: ListedPerson[]; problems: string[]; leftOut: string[] } {
  try {
    const reading = readPeopleFrom({ text })
    return {
      people: reading.people.map(({ at: _, ...person }) => person),
      problems: [
        ...reading.problems,
        ...reading.questions.map(
          (question) => `${question} ${question in reading.places ? RETYPE : 'Put headings above them.'}`,
        ),
      ],
      leftOut: whatIsLeftOut(reading),
    }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return { people: [], problems: [error.message], leftOut: [] }
  }
}
