import { groupsOf } from '@/lib/base/lists'
import {
  type DateOrder,
  type DateReadings,
  isOnlyMonth,
  orderShownBy,
  readDate,
  serialDate,
} from '@/lib/base/spreadsheets/dates'
import { type TitleYears, yearsOfMonths } from '@/lib/base/spreadsheets/years'
import { formatDate, monthName } from '@/lib/base/text/dates'
import { ANY_LEAP_YEAR } from '@/lib/base/text/typed-dates'
import { monthOf } from '@/lib/bunco/dates'
import { complain, type Findings, quoted, remark, type Spot, describeSpot } from './findings'

/** A date as it was written, where, and the title that it stands under. */
export type WrittenDate = { text: string; spot: Spot; title?: TitleYears }

export type SettledDates = {
  dates: Map<WrittenDate, string>
  /** A date that could be read either way, while nothing has settled which. */
  ambiguous?: { cell: string; readings: DateReadings }
}

/** A date from columns of its own. The month goes by name, so that it can't be taken for the day. */
export function wholeDate(day: string, month = '', year = ''): string {
  if (Number(month) > 12) return `month ${month}`
  return [Number(month) ? monthName(Number(month)) : month, day, year].filter(Boolean).join(' ')
}

function inFull({ text, spot }: WrittenDate): DateReadings | null {
  return readDate(serialDate(text, spot.sheet.from1904) ?? text)
}

/**
 * A spreadsheet writes January 2025 as "Jan-25". It is taken for that where each such number is the title's year
 * or next to it. "Jan 25" and "1/25" are days, unless several months all have one.
 */
function areMonthsAndYears(written: WrittenDate[], { year }: TitleYears): boolean {
  const texts = written.map(({ text }) => text)
  const numbers = texts.map((text) => Number(/^(?:[a-z]+\.?[ /-]?|\d\d?[/-])(\d\d)$/i.exec(text)?.[1]))
  const isYearLike = numbers.every((number) => Math.abs(number - (year % 100)) <= 1)
  const isRepeated = new Set(numbers).size < new Set(texts).size
  return isYearLike && (isRepeated || texts.every((text) => /^[a-z]+-/i.test(text)))
}

function refuse(findings: Findings, { text, spot }: WrittenDate, isMonth: boolean): void {
  const cell = quoted(text)
  if (isMonth) complain(findings, spot, `${cell} is a month with no day. Add the day on which you played.`)
  else if (readDate(text, ANY_LEAP_YEAR))
    complain(findings, spot, `the date ${cell} has no year. Add it, or put it in a title above the table.`)
  else complain(findings, spot, `${cell} isn’t a date with a day, month and year.`)
}

/** The dates with no year under one title, each with the year that their order gives it. */
function underTitle(
  written: WrittenDate[],
  title: TitleYears,
  order: DateOrder,
  findings: Findings,
): [WrittenDate, DateReadings | null][] {
  const firsts = [...new Set(written.map(({ text }) => text))]
  const runs = written.filter(({ text }, index) => text !== written[index - 1]?.text)
  const months = firsts.map((text) => monthOf(readDate(text, ANY_LEAP_YEAR)?.[order] ?? '2000-01'))
  const { years, isGuess } = yearsOfMonths(months, title, runs.length === firsts.length)
  const readings = new Map(firsts.map((text, index) => [text, readDate(text, years[index])]))

  const inNextYear = firsts.find((_, index) => years[index] !== title.year)
  const earliestInYear = firsts[months.indexOf(Math.min(...new Set(months)))]
  const shown = written.find(({ text }) => text === (inNextYear ?? earliestInYear))
  const date = shown && readings.get(shown.text)?.[order]
  const [cell, day] = date ? [quoted(shown.text), formatDate(date, 'short')] : []
  if (date && isGuess) remark(findings, 'questions', shown.spot, `: is ${cell} ${day}?`)
  else if (date && inNextYear && !title.spansTwo)
    remark(findings, 'notes', shown.spot, `: ${cell} is taken for ${day}.`)
  return written.map((each) => [each, readings.get(each.text) ?? null])
}

/** Gives each date its year and its order of day and month, or says what it lacks. */
export function settleDates(
  written: WrittenDate[],
  chosen: DateOrder | undefined,
  findings: Findings,
): SettledDates {
  const readings = new Map<WrittenDate, DateReadings | null>()

  for (const date of written) {
    const isMonth = isOnlyMonth(date.text) || /^[a-z]+\.? ?['’]\d\d$/i.test(date.text)
    const reading = isMonth ? null : (inFull(date) ?? (date.title && readDate(date.text, ANY_LEAP_YEAR)))
    if (reading) readings.set(date, reading)
    else refuse(findings, date, isMonth)
  }

  const order = chosen ?? orderShownBy([...readings.values()].filter((reading) => reading !== null))
  const yearless = [...readings.keys()].filter((date) => !inFull(date))
  for (const dates of groupsOf(yearless, ({ title }) => title)) {
    const [{ title }] = dates
    if (!title) continue
    const areMonths = areMonthsAndYears(dates, title)
    for (const [date, reading] of areMonths ? [] : underTitle(dates, title, order ?? 'month-first', findings))
      readings.set(date, reading)
    for (const date of dates.filter((each) => areMonths || !readings.get(each))) {
      readings.delete(date)
      refuse(findings, date, areMonths)
    }
  }

  const dates = new Map<WrittenDate, string>()
  for (const [date, reading] of readings) {
    if (reading && !order && reading['day-first'] !== reading['month-first'])
      return {
        dates: new Map(),
        ambiguous: { cell: `${describeSpot(date.spot)}: ${quoted(date.text)}`, readings: reading },
      }
    const day = reading?.[order ?? 'month-first']
    if (day) dates.set(date, day)
    else complain(findings, date.spot, `${quoted(date.text)} isn’t a ${order} date.`)
  }
  return { dates }
}
