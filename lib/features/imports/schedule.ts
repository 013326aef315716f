import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { isNothing } from '@/lib/base/spreadsheets/cell-kinds'
import type { DateOrder } from '@/lib/base/spreadsheets/dates'
import { type Source, withoutInvisibles } from '@/lib/base/spreadsheets/grid'
import { type TitleYears, yearsInTitle } from '@/lib/base/spreadsheets/years'
import { quoted } from './findings'
import { sheetsOf } from './results'
import { datesOfList, dayIn, inOrder, monthIn, orderOf, timeIn, type When } from './schedule-dates'
import { hostsIn } from './schedule-names'

/** `date` is a day or a month. `unread` is what else her list says of it, and `doubt` what must be looked at. */
export type ListedNight = {
  date: string
  time?: string
  hostess: string | null
  coHostesses: string[]
  unread: string[]
  doubt?: string
  line: number
}

/** `questions` and `notes` are about lines that belong to no night. */
export type ScheduleReading = { nights: ListedNight[]; questions: string[]; notes: string[] }

type Options = { names: string[]; today: string; dates?: DateOrder }

const MOST_LINES = LIMITS.nightsInGroup
const LONGEST_LINE = 300

const BULLET = /^\s*(?:\d{1,2}[.)](?= \D| \d+\/)|[-–—*•·◦▪☐☑✓])?\s*(?:(?:date|when|month) ?: ?)?/i
const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,?(?: the)?/gi
const NO_NIGHT = /^no\b(?! host)|\b(no (bun[ck]o|game|meeting)|none|off|break|skip(ped)?|cancell?ed)\b/i

/** A table's row becomes a line, with its heading before each cell but the date. */
function linesOf(source: Source): string[] {
  const rows = sheetsOf(source).flatMap((sheet) => sheet.rows)
  const header = rows.find(
    (cells) =>
      cells.filter(Boolean).length > 1 &&
      cells.some((cell) => /^host\w*( names?)?$/i.test(cell)) &&
      !/\d/.test(`${cells}`),
  )
  if ('text' in source && !header)
    return withoutInvisibles(source.text)
      .split(/\r\n|[\r\n\u2028]/)
      .map((line) => line.replace(/"|[,;]+$/g, ''))
  const labelled = (cell: string, column: number): string =>
    /date|month|day|night|when|year|time|^$/i.test(header?.[column] ?? '')
      ? cell
      : `; ${header?.[column]}: ${cell};`
  return rows.map((cells, row) => {
    const parts = cells.map((cell, column) =>
      row > rows.indexOf(header ?? []) && cell ? labelled(cell, column) : cell,
    )
    const isLabelled = (part: string): number => Number(part.startsWith('; '))
    return `${cells}` === `${header}`
      ? ''
      : parts.sort((one, other) => isLabelled(one) - isLabelled(other)).join(' ')
  })
}

/** A night begins on a line that has a date or a month, with nothing but a name before it. */
function nightOn(line: string, names: string[]): { when: When; rest: string } | undefined {
  const time = timeIn(line)
  const text = line
    .replace(time?.text ?? '', '')
    .replace(/^\d\d?[-.]\d\d?([-.]\d{2,4})?\b/, (date) => date.replace(/\D/g, '/'))
  const when =
    dayIn(text) ?? monthIn(text.replace(WEEKDAY, '').trim(), (word) => hostsIn(word, names).namesSomeone)
  if (!when) return undefined
  const [before = '', ...after] = text.split(when.text)
  const lead = before
    .replace(WEEKDAY, '')
    .replace(/\b(bun[ck]o|night|on|the)\b/gi, '')
    .trim()
  const isAside =
    /\p{L}/u.test(lead) &&
    !NO_NIGHT.test(lead) &&
    !/[-–—,\t(]$/.test(lead) &&
    hostsIn(lead, names).unread !== ''
  const rest = `${lead} ${after
    .join(when.text)
    .replace(WEEKDAY, '')
    .replace(/\( ?\)/, '')}`.trim()
  return isAside ? undefined : { when: { ...when, time: time?.time }, rest }
}

/** Reads who hosts when: on each line a date or a month, and on it or under it, names that are on the roster. */
export function readSchedule(source: Source, { names, today, dates }: Options): ScheduleReading {
  const lines = linesOf(source)
  if (lines.filter((line) => line.trim()).length > MOST_LINES)
    throw new Refusal(`That is over the limit of ${MOST_LINES.toLocaleString('en')} lines.`)
  const found: (Omit<ListedNight, 'date'> & { when: When; isOff: boolean })[] = []
  const reading: ScheduleReading = { nights: [], questions: [], notes: [] }
  let title: TitleYears | undefined

  for (const [index, typed] of lines.entries()) {
    const line = typed
      .slice(0, LONGEST_LINE)
      .normalize('NFC')
      .replace(/[^\S\t]+/g, ' ')
      .replace(BULLET, '')
      .trim()
    if (!/[\p{L}\d]/u.test(line)) continue
    const [last, whole] = [found.at(-1), hostsIn(line, names)]
    const leftOut = `Line ${index + 1} is left out: ${quoted(line)}.`
    const years = !whole.namesSomeone && !dayIn(line) && (!last || !line.includes(':')) && yearsInTitle(line)
    // April, on a line of her own under a date, is the hostess.
    const isOnlyHostess = last && !last.hostess && whole.hostess && !whole.unread
    const begun = isOnlyHostess || (years && /\d{4}\D+\d\d/.test(line)) ? undefined : nightOn(line, names)
    if (begun) {
      if (last && !last.hostess && !last.when.day && last.when.month === begun.when.month) found.pop()
      const isOff = NO_NIGHT.test(begun.rest) && !hostsIn(begun.rest, names).hostess
      found.push({
        when: { ...begun.when, title },
        line: index + 1,
        hostess: null,
        coHostesses: [],
        unread: [],
        isOff,
      })
      if (isOff) reading.notes.push(leftOut)
    } else if (years) {
      title = years
      continue
    }

    const night = found.at(-1)
    const { hostess, coHostesses, unread, isUnsure, namesSomeone } = begun
      ? hostsIn(begun.rest, names)
      : whole
    const isStray =
      !begun &&
      (night?.hostess || !night) &&
      (hostess ?? (namesSomeone && !line.includes(':') && !coHostesses[0]))
    if (isStray)
      reading.questions.push(`Line ${index + 1} has a name, and no date that can be read: ${quoted(line)}.`)
    else if (!night || night.isOff) reading.notes.push(...(begun ? [] : [leftOut]))
    else {
      night.hostess ??= hostess ?? null
      night.coHostesses.push(...coHostesses)
      night.time ??= begun?.when.time ?? (/^time\b/i.test(line) ? timeIn(line)?.time : undefined)
      if (!isNothing(unread.replace(/^(host\w*: ?)?(open$)?/i, ''))) night.unread.push(unread)
      if (isUnsure) night.doubt = `Is ${hostess} the hostess?`
    }
  }

  const order = dates ?? orderOf(found.map(({ when }) => when))
  const days = datesOfList(
    found.map(({ when }) => inOrder(when, order ?? 'month-first')),
    today,
  )
  for (const [at, { when, isOff, ...night }] of found.entries()) {
    const date = days[at] ?? ''
    if (!night.hostess && night.unread[0])
      night.doubt = `Who hosts? We couldn’t tell from ${quoted(night.unread[0])}.`
    if (!order && inOrder(when, 'day-first').month !== when.month)
      night.doubt = `In the date ${quoted(when.text)}, does the month come first?`
    if (when.day && new Date(date).getUTCDate() !== Number(date.slice(8)))
      reading.questions.push(`Line ${night.line}: ${quoted(when.text)} isn’t a day in ${date.slice(0, 4)}.`)
    else if (!isOff) reading.nights.push({ ...night, date })
  }
  return reading
}
