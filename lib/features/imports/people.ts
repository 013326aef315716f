import { isRefusal, Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { couldBeName, kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { ranked, shareWhere } from '@/lib/base/spreadsheets/columns'
import { type Source, widthOf } from '@/lib/base/spreadsheets/grid'
import { isEmail, isPhone } from '@/lib/base/text/contact'
import { personKey, tidyLine } from '@/lib/base/text/names'
import { withBirthdaysRead } from './birthday-column'
import { reportColumns } from './column-choices'
import {
  type Choices,
  hasContent,
  opened,
  type OpenSheet,
  type RowAt,
  shown,
  type ShownSheet,
} from './corrections'
import {
  complain,
  type Findings,
  hasEnoughProblems,
  leaveOut,
  noFindings,
  quoted,
  remark,
  sheetsToUse,
  whatIsLeftOut,
} from './findings'
import { isName, isPhrase, type ListedPerson, type ListedRow } from './listed-person'
import type { PeopleField } from './people-columns'
import { CONTACT_COLUMNS, MOST_LINES, peopleSheets, TOO_LONG } from './people-sheets'
import { findPeopleHeader, findPeopleTables, peopleInTable } from './people-table'
import { peopleOnLines } from './people-typed'
import { roleHeadedBy, starsMarkSubs, withMarkRead } from './role-marks'

export type PlacedPerson = ListedPerson & { at: RowAt }

export type PeopleReading = Findings & { people: PlacedPerson[]; sheets: ShownSheet[] }

const NO_NAMES = 'No column of names was found. Put “Name” above it.'

const RETYPE = 'Write just her name, with capitals, or take the line out.'

const hasContact = ({ email, phone }: ListedPerson): boolean => Boolean(email ?? phone)

function problemWith({
  name,
  email,
  phone,
  address = '',
}: ListedPerson): ['name' | 'email' | 'phone' | 'address', string] | null {
  if (!name) return ['name', `${quoted(email ?? phone ?? address)} needs a name in front of it.`]
  if (name.length > LIMITS.name) return ['name', `a name can have at most ${LIMITS.name} characters.`]
  if (!couldBeName(name)) return ['name', `${quoted(name)} doesn’t look like a name.`]
  if (email !== null && !isEmail(email))
    return ['email', `${quoted(email)} doesn’t look like an e-mail address.`]
  if (phone !== null && !isPhone(phone))
    return ['phone', `${quoted(phone)} doesn’t look like a phone number.`]
  return address.length > LIMITS.note
    ? ['address', `an address can have at most ${LIMITS.note} characters.`]
    : null
}

/** Words that are no name are left out, unless they have a phone or an e-mail, which makes them a question. */
function checked(sheet: OpenSheet, rows: Iterable<ListedRow>, findings: Findings): PlacedPerson[] {
  const starIsSub = starsMarkSubs(sheet.rows)
  const people: PlacedPerson[] = []
  for (const {
    row,
    under = roleHeadedBy(sheet.name),
    unread = [],
    isUnsure,
    columnOf,
    people: inRow,
  } of rows) {
    if (hasEnoughProblems(findings)) break
    if (people.length + inRow.length > MOST_LINES) throw new Refusal(TOO_LONG)
    const leftOver = [...unread]
    if (isUnsure)
      remark(findings, 'questions', { sheet, row }, `: is ${quoted(inRow[0]?.name ?? '')} someone’s name?`)
    for (const found of inRow) {
      const marked = withMarkRead({ ...found, name: tidyLine(found.name) }, starIsSub)
      const role = marked.role ?? (under === 'member' ? undefined : under)
      const person = {
        name: marked.name,
        email: tidyLine(found.email ?? '').toLowerCase() || null,
        phone: tidyLine(found.phone ?? '') || null,
        ...(found.address && { address: found.address }),
        ...(found.birthday && { birthday: found.birthday }),
        ...(role && { role }),
      }
      const [field, words] = problemWith(person) ?? []
      // A ruled line or a code fence around a pasted list is nobody.
      if (!hasContact(person) && /^([-=_*~.\s]+|```\w*)$/.test(person.name)) continue
      if (!hasContact(person) && !(person.name && isName(person.name)) && !sheet.kept.has(row))
        leftOver.push(found.name)
      else if (field && words) complain(findings, { sheet, row, column: columnOf?.(field) }, words)
      else people.push({ ...person, at: { sheet: sheet.index, row } })
    }
    if (leftOver.length > 0 && people.at(-1)?.at.row !== row) leaveOut(findings, { sheet, row })
    else if (leftOver.length > 0)
      remark(findings, 'notes', { sheet, row }, `: ${quoted(leftOver.join(', '))} is left out.`)
  }
  // Among people who have phones or e-mails, "Moved away" with neither is unlikely to be a name.
  const mostHaveContacts =
    shareWhere(
      people.filter(({ name }) => !isPhrase(name)),
      hasContact,
    ) >= 0.5
  for (const person of people) {
    const {
      name,
      at: { row },
    } = person
    if (
      (!isName(name) || (mostHaveContacts && isPhrase(name) && !hasContact(person))) &&
      !sheet.kept.has(row)
    )
      remark(findings, 'questions', { sheet, row }, `: is ${quoted(name)} someone’s name?`)
  }
  return people
}

function rowsIn(
  sheet: OpenSheet,
  chosen: Choices<PeopleField>['columns'],
  findings: Findings,
): Iterable<ListedRow> {
  const { rows, unit } = sheet
  if (rows.filter((cells) => cells.some(Boolean)).length > MOST_LINES) throw new Refusal(TOO_LONG)
  if (unit === 'Contact')
    return rows.map(([name, email = null, phone = null, address], row) => ({
      row,
      people: name === undefined ? [] : [{ name, email, phone, address }],
    }))
  if (widthOf(rows) <= 1)
    return peopleOnLines(
      rows.map(([line = '']) => line),
      sheet.kept,
    )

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
    for (const field of [...details, 'birthday'] as const)
      if (person[field]) Object.assign(first, { [field]: person[field] })
    return false
  })
}

/**
 * Reads a typed list, an e-mail's To line, vCards, or a table with or without a header. Of a workbook it reads the
 * sheet that looks most like a roster, those that are called Members or Subs, and any that she adds.
 */
export function readPeopleFrom(source: Source, choices: Choices<PeopleField> = {}): PeopleReading {
  const found = peopleSheets(source)
  const sheets = opened(found.sheets, found.unit, choices.corrections)
  const [best] = ranked(sheets.filter(hasContent), meritOf)
  const findings = noFindings()
  const used = sheetsToUse(
    sheets,
    choices.sheets,
    (sheet) => sheet === best?.item || roleHeadedBy(sheet.name) !== null,
    findings,
  )
  const people = used.flatMap((sheet) => checked(sheet, rowsIn(sheet, choices.columns, findings), findings))
  const headingsOf = ({ unit, rows }: OpenSheet): string[] =>
    unit === 'Contact' ? Object.values(CONTACT_COLUMNS) : (rows[findPeopleHeader(rows)] ?? [])
  return {
    people: withoutRepeats(withBirthdaysRead(people, findings)),
    ...findings,
    sheets: sheets.map((sheet) => shown(sheet, used.includes(sheet) ? headingsOf(sheet) : undefined)),
  }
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
