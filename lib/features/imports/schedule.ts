import { isNothing } from '@/lib/base/spreadsheets/cell-kinds'
import { type DateOrder, isOnlyMonth } from '@/lib/base/spreadsheets/dates'
import type { Source } from '@/lib/base/spreadsheets/grid'
import { type TitleYears, yearsInTitle } from '@/lib/base/spreadsheets/years'
import { addressStart } from '@/lib/base/text/addresses'
import { quoted } from './findings'
import { isSignOff } from './listed-person'
import { roleHeadedBy } from './role-marks'
import { datesOfList, dayIn, inOrder, monthIn, orderOf, timeIn, type When } from './schedule-dates'
import { scheduleLines } from './schedule-lines'
import { hostsIn, type Roster, rosterOf } from './schedule-names'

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

const BULLET =
  /^\s*(?:\d{1,2}[.)](?= \D| \d+\/)|[-–—*•·◦▪☐☑✓])?\s*(?:\[[ x]?\]\s*)?(?:(?:date|when|month) ?: ?)?/i
const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,?(?: the)?/gi

const BEFORE_DATE =
  /\b(bun[ck]o|night|on|the|ok|so|has|is|will|can(?!['’])|takes?|do(ing)?|host(s|ing)?(?! ?:))\b/gi

/** Further from today than this, a year is more likely a slip or a misreading. */
const MOST_YEARS_AWAY = 2

const NO_NIGHT = /^no\b(?! host)|\b(no (bun[ck]o|game|meeting)|none|off|break|skip(ped)?|cancell?ed)\b/i

/** A night begins on a line that has a date or a month, with nothing but a name before it. */
function nightOn(line: string, roster: Roster): { when: When; rest: string } | undefined {
  const time = timeIn(line)
  const text = line
    .replace(time?.text ?? '', '')
    .replace(/^\d\d?[-.]\d\d?([-.]\d{2,4})?\b/, (date) => date.replace(/\D/g, '/'))
    .replace(/\((\d\d?(?:st|nd|rd|th))\)/, '$1')
  const isPlayer = (word: string): boolean => hostsIn(word, roster).namesSomeone
  const whenIn = (part = ''): When | undefined =>
    dayIn(part) ?? monthIn(part.replace(WEEKDAY, '').trim(), isPlayer)
  // A table's row has its own date first, and may have a birthday further on.
  const when = whenIn(text.split('; ')[0]) ?? whenIn(text)
  if (!when || roleHeadedBy(/^[^:]+(?=:)/.exec(line)?.[0] ?? '')) return undefined
  const [before = '', ...after] = text.split(when.text)
  const lead = before
    .replace(WEEKDAY, '')
    .replace(BEFORE_DATE, '')
    .replace(/^(\p{L}+)\P{L}*$/u, (whole, word: string) =>
      isOnlyMonth(word) && !isPlayer(word) ? '' : whole,
    )
    .trim()
  const isAside =
    /\p{L}/u.test(lead) &&
    !NO_NIGHT.test(lead) &&
    !/[-–—,\t(]$/.test(lead) &&
    hostsIn(lead, roster).unread !== ''
  const rest = `${lead} ${after
    .join(when.text)
    .replace(WEEKDAY, '')
    .replace(/\( ?\)/, '')}`.trim()
  return isAside ? undefined : { when: { ...when, time: time?.time }, rest }
}

/** "Jan 21 Carol, Feb 18 Edna" is two nights. */
function partsOf(line: string, roster: Roster): string[] {
  const parts = line.replace(/^[^:\d]{1,40} [^:\d]{1,40}: (?=\S+ \d)/, '').split(/[,;] (?:and )?| and |\t+/)
  return parts.length > 1 && parts.every((part) => hostsIn(nightOn(part, roster)?.rest ?? '', roster).hostess)
    ? parts
    : [line]
}

/** Another day on a night's line, with nothing to say what it is for. "4 May Ct" is an address. */
function hasRivalDate(unread: string, { month, day }: When): boolean {
  const other = dayIn(unread)
  const isExplained =
    /\b(rsvp|by|due|birthday|timestamp|updated)\b/i.test(unread) || addressStart(unread) >= 0
  return other !== undefined && !isExplained && (other.month !== month || other.day !== day)
}

/** The name on such a line is not a hostess's: it is in a sentence, or signs a message. */
function isProse(lines: string[], index: number): boolean {
  const isSentence = (line = ''): boolean => /( \S+){4}[.!]$/.test(line)
  const [above, line = '', below] = [-1, 0, 1].map((step) => lines[index + step])
  return !/\d/.test(line) && (isSentence(line) || isSignOff(above) || (isSentence(above) && !below))
}

/** A date here is not a night's: the line says when a pasted message was sent, or is in a list of birthdays. */
function isAboutAnotherDay(lines: string[], index: number): boolean {
  const near = lines.slice(Math.max(0, index - 1), index + 2)
  const paragraph = lines.slice(lines.lastIndexOf('', index - 2) + 1, index + 1)
  return (
    (/^(date|sent):/i.test(lines[index] ?? '') && near.some((line) => /^(from|subject|to):/i.test(line))) ||
    paragraph.some((line) => /^(\p{L}+ )?(birthdays|anniversaries)\W*$/iu.test(line))
  )
}

/** Reads who hosts when: on each line a date or a month, and on it or under it, names that are on the roster. */
export function readSchedule(source: Source, { names, today, dates }: Options): ScheduleReading {
  const [{ lines, otherSheets }, roster] = [scheduleLines(source), rosterOf(names)]
  const found: (Omit<ListedNight, 'date'> & { when: When; isOff: boolean })[] = []
  const notes = otherSheets.map((name) => `Sheet “${name}” is left out.`)
  const reading: ScheduleReading = { nights: [], questions: [], notes }
  let title: TitleYears | undefined

  for (const [index, typed] of lines.flatMap((text, at) =>
    partsOf(text, roster).map((part) => [at, part] as const),
  )) {
    const line = typed.replace(BULLET, '')
    if (!/[\p{L}\d]/u.test(line)) continue
    const [last, whole] = [found.at(-1), hostsIn(line, roster)]
    const leftOut = `Line ${index + 1} is left out: ${quoted(line)}.`
    if (isAboutAnotherDay(lines, index)) {
      reading.notes.push(leftOut)
      continue
    }
    const years = !whole.namesSomeone && !dayIn(line) && (!last || !line.includes(':')) && yearsInTitle(line)
    // April, on a line of her own under a date, is the hostess, and April Fry is never a month.
    const isOnlyHostess = last && (!last.hostess || line.includes(' ')) && whole.hostess && !whole.unread
    const begun = isOnlyHostess || (years && /\d{4}\D+\d\d/.test(line)) ? undefined : nightOn(line, roster)
    if (begun) {
      if (last && !last.hostess && !last.when.day && last.when.month === begun.when.month) found.pop()
      const said = hostsIn(begun.rest, roster)
      const isOff = said.hostess ? /^\(?cancell?ed\W*$/i.test(said.unread) : NO_NIGHT.test(begun.rest)
      const when = { ...begun.when, title }
      found.push({ when, line: index + 1, hostess: null, coHostesses: [], unread: [], isOff })
      if (isOff) reading.notes.push(leftOut)
    } else if (years) {
      title = years
      continue
    }

    const night = found.at(-1)
    const { hostess, coHostesses, unread, isUnsure, namesSomeone } = begun
      ? hostsIn(begun.rest, roster)
      : whole
    const isStray =
      !begun &&
      (night?.hostess || !night) &&
      (hostess ?? (namesSomeone && !line.includes(':') && !coHostesses[0]))
    if (isStray && isProse(lines, index)) reading.notes.push(leftOut)
    else if (isStray)
      reading.questions.push(`Line ${index + 1} has a name, and no date that can be read: ${quoted(line)}.`)
    else if (!night || night.isOff) reading.notes.push(...(begun ? [] : [leftOut]))
    else {
      night.hostess ??= hostess ?? null
      night.coHostesses.push(...coHostesses)
      night.time ??= begun?.when.time ?? (/^time\b/i.test(line) ? timeIn(line)?.time : undefined)
      if (!isNothing(unread.replace(/^(host\w*: ?)?(open$)?/i, ''))) night.unread.push(unread)
      if (isUnsure) night.doubt = `Is ${hostess} the hostess?`
      if (begun && hasRivalDate(unread, begun.when))
        night.doubt = `There are two dates here. Is the night ${quoted(night.when.text)}?`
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
    if (Math.abs(parseInt(date) - parseInt(today)) > MOST_YEARS_AWAY)
      night.doubt = `Is ${quoted(when.text)} in ${date.slice(0, 4)}?`
    if (when.day && new Date(date).getUTCDate() !== Number(date.slice(8)))
      reading.questions.push(`Line ${night.line}: ${quoted(when.text)} isn’t a day in ${date.slice(0, 4)}.`)
    else if (!isOff) reading.nights.push({ ...night, date })
  }
  return reading
}
