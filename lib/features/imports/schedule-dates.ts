import { Chrono, strict } from 'chrono-node/en'
import { type DateOrder, DATE_ORDERS, isOnlyMonth, readDate } from '@/lib/base/spreadsheets/dates'
import type { TitleYears } from '@/lib/base/spreadsheets/years'
import { ANY_LEAP_YEAR, monthNamed } from '@/lib/base/text/typed-dates'
import { addDays, monthOf } from '@/lib/bunco/dates'

/** A day or a month as a line gives it. `text` is its own words, and `title` the years named above it. */
export type When = {
  text: string
  month: number
  day?: number
  year?: number
  time?: string
  title?: TitleYears
}

// The library's refiners would take "Jan 19 - May" for a span of months, where May is the hostess.
const finder = new Chrono({ parsers: strict.parsers, refiners: [] })
const REFERENCE = new Date(Date.UTC(ANY_LEAP_YEAR, 5, 15))
const TIME =
  /(?:(?:at|@) ?)?\b(\d\d?)(?::(\d\d) ?(?:([ap])\.?m\b\.?)?| ?([ap])\.?m\b\.?)(?::00)?(?:[-–]\d\d?(?::\d\d)?(?: ?pm)?\b)?/i
const MONTH = String.raw`([a-z]+\.?(?:,? (?:\d{4}|['’]\d\d))?|\d{4}-\d\d|\d\d?/\d{4})`
const MONTH_FIRST = new RegExp(`^(?:no )?${MONTH}(?![\\d'’\\p{L}])`, 'iu')
const MONTH_LAST = new RegExp(`[-–—:,\\t] ?${MONTH}$`, 'iu')

/** A time with no a.m. or p.m. is not in the morning. */
export function timeIn(line: string): { text: string; time: string } | undefined {
  const [text, hour, minute = '00', ...halves] = TIME.exec(line) ?? []
  const isMorning = halves.some((half) => /a/i.test(half ?? ''))
  if (!text || Number(hour) > 23 || Number(minute) > 59) return undefined
  return { text, time: `${`${(Number(hour) % 12) + (isMorning ? 0 : 12)}`.padStart(2, '0')}:${minute}` }
}

/** The library would take "January 1/14" for the first of January, 2014. */
const WORD_BEFORE_FIGURES = /(\p{L}\.?,?) (?=\d\d?\/\d|\d\d?-\d\d?-\d|\d{4}-\d\d-\d)/gu

export function dayIn(line: string): When | undefined {
  const [found] = finder
    .parse(line.replace(WORD_BEFORE_FIGURES, '$1 | '), REFERENCE)
    .filter(({ start }) => start.isCertain('day') && start.isCertain('month'))
    .sort((one, other) => one.index - other.index || other.text.length - one.text.length)
  if (!found) return undefined
  const [month, day, year] = (['month', 'day', 'year'] as const).map((part) =>
    found.start.isCertain(part) ? (found.start.get(part) ?? undefined) : undefined,
  )
  return { text: found.text.trim(), month: month ?? 0, day, year }
}

/** At the start of the line, or on its own at the end. In "May - December", May can be a player. */
export function monthIn(line: string, isPlayer: (word: string) => boolean): When | undefined {
  const months = [MONTH_FIRST, MONTH_LAST].map((pattern) => pattern.exec(line)?.[1] ?? '').filter(isOnlyMonth)
  const text = months.find((month) => !isPlayer(month)) ?? months[0]
  if (!text) return undefined
  const [year, month] = (text.match(/\d+/g) ?? []).map(Number).sort((one, other) => other - one)
  return { text, month: month ?? monthNamed(text.replace(/[^a-z]/gi, '')), year: year && 2000 + (year % 100) }
}

/** A group meets about once a month, so figures are in the order that gives the most months. Null when neither does. */
export function orderOf(whens: When[]): DateOrder | null {
  const readings = whens.flatMap(({ text, day }) => (day && readDate(text, ANY_LEAP_YEAR)) || [])
  if (readings.every((each) => each['day-first'] === each['month-first'])) return 'month-first'
  const [dayFirst = 0, monthFirst = 0] = DATE_ORDERS.map((order) =>
    readings.every((each) => each[order])
      ? new Set(readings.map((each) => monthOf(each[order] ?? ''))).size
      : 0,
  )
  const days = (order: DateOrder): string[] => readings.map((each) => each[order] ?? '')
  const [isDayFirst, isMonthFirst] = DATE_ORDERS.map((order) => `${days(order)}` === `${days(order).sort()}`)
  const lead =
    Number(isDayFirst && dayFirst > 0) - Number(isMonthFirst && monthFirst > 0) || dayFirst - monthFirst
  return lead > 0 ? 'day-first' : lead < 0 ? 'month-first' : null
}

export function inOrder(when: When, order: DateOrder): When {
  const date = when.day && !/[a-z]/i.test(when.text) && readDate(when.text, ANY_LEAP_YEAR)?.[order]
  return date ? { ...when, month: monthOf(date), day: Number(date.slice(8)) } : when
}

function datesFrom(whens: When[], firstYear: number, firstMonth?: number): string[] {
  let [year, before]: [number, When?] = [firstYear]
  return whens.map((when) => {
    const { month, day, title } = when
    const hasNewTitle = title && title !== before?.title
    if (firstMonth) year = firstYear + Number(month < firstMonth)
    else if (hasNewTitle) year = title.year + Number(title.spansTwo && month < (title.firstMonth ?? 7))
    else year += Number(month < (before?.month ?? 0))
    year = when.year ?? year
    before = when
    return [year, month, day].flatMap((part) => (part ? `${part}`.padStart(2, '0') : [])).join('-')
  })
}

/**
 * YYYY-MM-DD, or YYYY-MM for a month. A list with no years runs on through New Year, and is the one that is under
 * way, unless that is all but over and the next is about to begin. In a list that is not by date, each month is the next.
 */
export function datesOfList(whens: When[], today: string): string[] {
  const [thisYear, title] = [Number(today.slice(0, 4)), whens[0]?.title]
  const turns = whens.filter(({ month }, at) => month < (whens[at - 1]?.month ?? 0)).length
  const overtakes = turns > 0 && whens.length < 12 && (whens.at(-1)?.month ?? 0) > (whens[0]?.month ?? 0)
  if (turns > Math.ceil(whens.length / 12) || (overtakes && !whens.some(({ year }) => year)))
    return datesFrom(
      whens,
      title?.year ?? thisYear,
      title ? (title.firstMonth ?? (title.spansTwo ? 7 : 1)) : monthOf(today),
    )

  const dated = whens.findIndex(({ year }) => year)
  const tries = [thisYear - 1, thisYear, thisYear + 1].map((year) => datesFrom(whens, year))
  const fits = tries.find((dates, at) => {
    if (dated >= 0) return (dates[dated - 1] ?? '') >= addDays(`${dates[dated]}-01`.slice(0, 10), -330)
    const ahead = dates.filter((date) => date >= today.slice(0, date.length)).length
    return (
      ahead > 1 || (ahead === 1 && (dates.length === 1 || (tries[at + 1]?.[0] ?? '') > addDays(today, 90)))
    )
  })
  return fits ?? tries[2] ?? []
}
