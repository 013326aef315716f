import { isNothing, isYes, kindOf } from '@/lib/base/spreadsheets/cell-kinds'
import { type Column, columnsOf, isMostly, ranked, shareWhere } from '@/lib/base/spreadsheets/columns'
import type { Grid } from '@/lib/base/spreadsheets/grid'
import { findPhones, type FoundPhone, saysMobile } from '@/lib/base/text/find-phones'
import { withChoices } from './column-choices'
import {
  bestPhone,
  findEmails,
  isSummary,
  type ListedPerson,
  type ListedRow,
  namesIn,
  saysLandline,
} from './listed-person'
import { joinedName } from './name-columns'
import { asksIfSub, isPeopleHeading, listsIn, markPeopleColumns, type PeopleColumn } from './people-columns'
import { isStarLegend, roleHeadedBy, roleNamedBy, markInNote } from './role-marks'
import type { Choices } from './schema'
import type { PeopleField } from './words'

/** The rows from `start` to just before `end`. With no header, that is -1. */
type PeopleTable = { start: number; header: number; end: number; columns: PeopleColumn[] }

const HEADER_WITHIN_ROWS = 20
const MOST_TABLES = 20
const MOST_CONTACT_CELLS = 6

const VALUE_KINDS = ['email', 'phone', 'date', 'timestamp', 'address', 'money', 'count'] as const

function hasValues(cells: string[]): boolean {
  return cells.map(kindOf).some((kind) => VALUE_KINDS.some((each) => each === kind))
}

/** Headings that we know, or any words over a column of e-mails or phones. Among roles, "Member" is no heading. */
function countHeadings(cells: string[], below: Column[]): number {
  if (hasValues(cells) || cells.filter(Boolean).length < 2) return 0
  if (!cells.some(isPeopleHeading) && cells.some((cell) => /\d/.test(cell))) return 0
  return cells.filter((cell, index) => {
    const column = below[index]
    if (roleNamedBy(cell) && shareWhere(column?.values ?? [], roleNamedBy) >= 0.5) return false
    return (
      isPeopleHeading(cell) ||
      (!/[\d@]/.test(cell) && !isNothing(cell) && column && isMostly(column, ...VALUE_KINDS))
    )
  }).length
}

/** The header's row, or -1. It is above the first phone or e-mail. */
export function findPeopleHeader(rows: Grid): number {
  const top = rows.slice(0, HEADER_WITHIN_ROWS)
  const firstContact = top.findIndex((cells) => cells.some((cell) => /^(email|phone)$/.test(kindOf(cell))))
  const below = columnsOf([], rows.slice(Math.max(1, firstContact), 2 * HEADER_WITHIN_ROWS))
  const candidates = firstContact < 0 ? top : top.slice(0, firstContact)
  const [best] = ranked([...candidates.entries()], ([, cells]) => {
    const count = countHeadings(cells, below)
    return count && count + cells.filter((cell) => /name/i.test(cell)).length / 10
  })
  return best?.score ? best.item[0] : -1
}

/** "Subs" in a row with no phone or e-mail, whatever else is said beside it. */
function roleOfRow(cells: string[]): string | null {
  const [first = '', second] = cells.filter(Boolean)
  const isOneOfMany = second && !/s\b/i.test(first) && !isPeopleHeading(second)
  return isOneOfMany || cells.some((cell) => /^(email|phone)$/.test(kindOf(cell)))
    ? null
    : roleHeadedBy(first)
}

/** A second header, such as the one over the subs, begins a table with columns of its own. */
export function findPeopleTables(rows: Grid, chosen: Choices['columns']): PeopleTable[] {
  const first = findPeopleHeader(rows)
  const isRepeat = (cells: string[]): boolean => `${cells}` === `${rows[first]}`
  const later = [...rows.keys()].filter((row) => {
    const known = rows[row]?.filter(isPeopleHeading) ?? []
    const isHeader = known.length > 1 && !known.every(roleHeadedBy) && !hasValues(rows[row] ?? [])
    return row > first && isHeader && !isRepeat(rows[row] ?? [])
  })
  const headers = [first, ...later.slice(0, MOST_TABLES)]
  return headers.map((header, index) => {
    const end = headers[index + 1] ?? rows.length
    const filled = rows
      .slice(header + 1, end)
      .filter((cells) => !isRepeat(cells) && !roleOfRow(cells) && !cells.slice(0, 1).some(isSummary))
    const wide = filled.filter((cells) => cells.filter(Boolean).length > 1)
    const columns: PeopleColumn[] = columnsOf(
      rows[header] ?? [],
      header < 0 && wide.length > 0 ? wide : filled,
    )
    markPeopleColumns(columns)
    return { start: index > 0 ? header : 0, header, end, columns: withChoices(columns, chosen) }
  })
}

/** A label is in the cell before its number, or else in the one after it. */
function phonesIn(cells: string[], columns: PeopleColumn[], { field, index }: PeopleColumn): FoundPhone[] {
  const side =
    columns.find((each) => /^(phone|mobile)/.test(each.field ?? ''))?.field === 'phoneLabel' ? -1 : 1
  const isLabelled = columns.some((each) => each.index === index + side && each.field === 'phoneLabel')
  const phones = findPhones((cells[index] ?? '').replace(/\S*@\S*/g, ''))
  const isMobile = field === 'mobile' || (isLabelled && saysMobile(cells[index + side] ?? ''))
  return isMobile && !phones.some((each) => each.isMobile)
    ? phones.map((phone) => ({ ...phone, isMobile }))
    : phones
}

/** One row of one list. Two people in a cell have the e-mails and phones in their order. */
function peopleIn(cells: string[], columns: PeopleColumn[]): ListedPerson[] {
  const at = ({ index }: PeopleColumn): string => cells[index] ?? ''
  const filled = (...wanted: PeopleField[]): PeopleColumn[] =>
    columns.filter((column) => column.field && wanted.includes(column.field) && !isNothing(at(column)))
  const cell = (...wanted: PeopleField[]): string => filled(...wanted).map(at)[0] ?? ''
  const contacts = filled('email', 'mobile', 'phone')
    .filter((column) => at(column).length < 300)
    .slice(0, MOST_CONTACT_CELLS)
  const isAtWork = ({ words }: PeopleColumn): number => Number(/\b(work|business)\b/.test(words))
  const emails = [...contacts]
    .sort((one, other) => isAtWork(one) - isAtWork(other))
    .flatMap((column) => findEmails(at(column)))
    .map(({ email }) => email)
  const phones = contacts.flatMap((column) => phonesIn(cells, columns, column))
  // What is neither an e-mail nor a phone is passed on as it is, to be refused in its own words.
  const unread = (text: string): string | null =>
    (findEmails(text)[0] ?? findPhones(text)[0]) ? null : text || null
  const address = filled('address')
    .map((column) => at(column).replaceAll('\n', ', '))
    .reduce((whole, part) => (whole.includes(part) ? whole : `${whole}${whole && ', '}${part}`), '')
  const isTicked = isYes(cell('role')) && asksIfSub(filled('role')[0]?.heading ?? '')
  const role = isTicked ? 'sub' : (roleNamedBy(cell('role')) ?? markInNote(cell('note'))?.role)
  const hasLandline = filled('phone', 'phoneLabel', 'note').some(
    (column) =>
      saysLandline(at(column)) ||
      (saysLandline(column.heading) && (isYes(at(column)) || column.field === 'phone')),
  )

  const names = namesIn(joinedName(cell))
  const birthday = names.length === 1 && cell('birthday')
  return names.map((name, index) => ({
    name,
    email: emails[index] ?? (emails.length > 0 ? null : unread(cell('email'))),
    phone:
      (names.length > 1 ? phones[index] : bestPhone(phones))?.number ??
      (phones.length > 0 ? null : unread(cell('mobile', 'phone'))),
    ...(address && { address }),
    ...(birthday && { birthday }),
    ...(role && { role }),
    ...(hasLandline && phones.length === 1 && !phones[0]?.isMobile && { byPhone: true }),
  }))
}

/** Each row's people. A heading such as "Subs", in or over the header or further down, holds for its own list. */
export function peopleInTable(rows: Grid, { start, header, end, columns }: PeopleTable): ListedRow[] {
  return listsIn(columns).flatMap((list) => {
    const own = (row: number): string[] => list.map(({ index }) => rows[row]?.[index] ?? '')
    const columnOf = (wanted: string): number | undefined =>
      list.find(({ field }) => (field === 'first' ? 'name' : field === 'mobile' ? 'phone' : field) === wanted)
        ?.index
    const over = [rows[header]?.[columnOf('name') ?? -1] ?? '', ...own(header - 1), ...own(header - 2)]
    let under = over.map(roleHeadedBy).find((role) => role && role !== 'member') ?? undefined

    return Array.from({ length: end - start }, (_, offset) => start + offset).flatMap((row): ListedRow[] => {
      const filled = own(row).filter(Boolean)
      if (!filled[0] || `${own(row)}` === `${own(header)}` || isStarLegend(filled[0])) return []
      const name = rows[row]?.[columnOf('name') ?? -1]
      const role = roleOfRow(name ? [name, ...filled.filter((cell) => cell !== name)] : filled)
      if (role && row > header) under = role
      if (role) return filled[1] ? [{ row, people: [], unread: filled }] : []
      const isTitle = !filled[1] && !name && !hasValues(filled)
      if (row < header || isTitle || isSummary(filled[0])) return [{ row, people: [], unread: filled }]
      const notes = own(row).filter(
        (cell, at) => list[at]?.field === 'note' && !isNothing(cell) && kindOf(cell) !== 'answer',
      )
      const people = peopleIn(rows[row] ?? [], list)
      const otherEmails = own(row)
        .flatMap((cell, at) =>
          list[at]?.field === 'email' ? findEmails(cell).map(({ email }) => email) : [],
        )
        .filter((email) => !people.some((person) => person.email === email))
      const unread = [...notes.filter((note) => !markInNote(note) && !saysLandline(note)), ...otherEmails]
      return [{ row, under, unread, columnOf, people }]
    })
  })
}
