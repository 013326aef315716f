import { fromDateColumn } from '@/lib/base/db/dates'
import { ANY_LEAP_YEAR, monthNamed } from '@/lib/base/text/typed-dates'

export const DATE_ORDERS = ['day-first', 'month-first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** The ISO date under each order; null where that order makes no date of it. Most spellings give one date for both. */
export type DateReadings = Record<DateOrder, string | null>

const LONGEST_DATE = 100

const TIME =
  /\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]\.?m\.?)?(z| ?(gmt|utc)?[+-]\d\d?(:?\d\d)?)?|\b\d{1,2} ?[ap]\.?m\b/g

/** What a date can have in it besides its numbers and its month. */
const DATE_WORDS =
  /^(st|nd|rd|th|of|the|at|[ap]m?|m|[tz]|gmt|utc|[ecmp][sd]t|(mon|tue|wed|thu|fri|sat|sun)(s|r|rs|(s|nes|rs|ur)?day)?)$/

/** A date that a spreadsheet shows as its count of days. */
export function serialDate(cell: string, from1904 = false): string | null {
  if (!/^[2-7]\d{4}([.,]\d+)?$/.test(cell)) return null
  const days = parseInt(cell)
  return fromDateColumn(new Date(from1904 ? Date.UTC(1904, 0, 1 + days) : Date.UTC(1899, 11, 30 + days)))
}

function isoDate(year: number | undefined, month = 0, day = 0): string | null {
  if (year === undefined) return null
  const full = year >= 100 ? year : year + (year < 70 ? 2000 : 1900)
  const date = new Date(Date.UTC(full, month - 1, day))
  return full >= 1950 && full < 2200 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? fromDateColumn(date)
    : null
}

const either = (date: string | null): DateReadings | null =>
  date ? { 'day-first': date, 'month-first': date } : null

/** Words around the date, such as a weekday or a time, are passed over. `year` is for a date that has none. */
export function readDate(cell: string, year?: number): DateReadings | null {
  if (cell.length > LONGEST_DATE || !/\d/.test(cell)) return null
  const whole = cell
    .toLowerCase()
    .replace(/(\d)t(?=\d)/, '$1 ')
    .replace(TIME, ' ')
    .trim()
  // In "October Bunco, 10/15/2026", the figures say it all.
  const [inFigures, another] = whole.match(/\b\d\d?\/\d\d?\/(\d\d){1,2}\b/g) ?? []
  const text = another ? whole : (inFigures ?? whole)
  const serial = serialDate(text)
  if (serial) return either(serial)
  const compact = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1)
  const numbers = (compact ?? text.match(/\d+/g) ?? []).map(Number)
  const [first = 0, second, third] = numbers
  const named = (text.match(/[a-z]{3,}/g) ?? []).map(monthNamed).find(Boolean)

  if (named) {
    if (numbers.length > 2) return null
    return either(first > 31 ? isoDate(first, named, second) : isoDate(second ?? year, named, first))
  }
  if (
    numbers.length < 2 ||
    numbers.length > 3 ||
    (numbers.length === 2 && !/^\D*\d\d?[/.-]\d\d?\D*$/.test(text))
  )
    return null
  if (first > 31) return either(isoDate(first, second, third))
  const readings = {
    'day-first': isoDate(third ?? year, second, first),
    'month-first': isoDate(third ?? year, first, second),
  }
  return (readings['day-first'] ?? readings['month-first']) ? readings : null
}

/** The order that the dates themselves show, or null when some could be read either way and none says which. */
export function orderShownBy(dates: DateReadings[]): DateOrder | null {
  const [dayFirst = 0, monthFirst = 0] = DATE_ORDERS.map(
    (order) => dates.filter((date) => date[order] === null).length,
  )
  if (dayFirst + monthFirst > 0) return dayFirst < monthFirst ? 'day-first' : 'month-first'
  return dates.every((date) => date['day-first'] === date['month-first']) ? 'month-first' : null
}

/** Whether it would be a date, given a year. */
export function looksLikeDate(cell: string): boolean {
  return readDate(cell, ANY_LEAP_YEAR) !== null
}

/** A date and nothing else, unlike "away until Feb 20". */
export function isOnlyDate(cell: string): boolean {
  const words = cell.toLowerCase().match(/\p{L}+/gu) ?? []
  return looksLikeDate(cell) && words.every((word) => DATE_WORDS.test(word) || monthNamed(word))
}

/** "September", "Sep 2025" or "9/2025": a month with no day. */
export function isOnlyMonth(cell: string): boolean {
  const [, word = ''] = /^([a-z]+)\.?(?:,?[ /-]?(?:(?:19|20)\d\d|['’]\d\d))?$/i.exec(cell) ?? []
  return monthNamed(word) > 0 || /^(\d\d?[/-](19|20)\d\d|(19|20)\d\d-(0\d|1[0-2]))$/.test(cell)
}
