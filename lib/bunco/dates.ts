import { Temporal } from 'temporal-polyfill'

/** `weekday` runs from 1 for Monday to 7 for Sunday. */
export type MonthlyDay = { weekday: number; nth: number | 'last' } | { day: number }

/** `weeksIn` is how many of those weekdays go by before the first night. */
export type WeeklyDay = { weekday: number; everyWeeks: number; weeksIn: number }

/** With a `place` it is always there, and is a club with no hostess unless it `takesTurns`. */
export type Pattern = DateRange & {
  on: MonthlyDay | WeeklyDay
  time: string
  skipMonths: number[]
  place?: string
  takesTurns?: boolean
}

/** Months are YYYY-MM. */
export function dayInMonth(yearMonth: string, on: MonthlyDay): string {
  const month = Temporal.PlainYearMonth.from(yearMonth)
  if ('day' in on) return month.toPlainDate({ day: Math.min(on.day, month.daysInMonth) }).toString()

  const earliest = month.toPlainDate({ day: on.nth === 'last' ? month.daysInMonth - 6 : 7 * on.nth - 6 })
  return earliest.add({ days: (on.weekday - earliest.dayOfWeek + 7) % 7 }).toString()
}

export function addMonths(month: string, months: number): string {
  return Temporal.PlainYearMonth.from(month).add({ months }).toString()
}

/** Both ends included. */
export function monthsBetween(first: string, last: string): string[] {
  const months: string[] = []
  for (let month = first; month <= last; month = addMonths(month, 1)) months.push(month)
  return months
}

export function firstNightOf(from: string, { weekday, weeksIn }: Omit<WeeklyDay, 'everyWeeks'>): string {
  return addDays(from, ((weekday - Temporal.PlainDate.from(from).dayOfWeek + 7) % 7) + 7 * weeksIn)
}

export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days
}

/** The `weeksIn` with which a rhythm that begins at `from` falls in the same weeks as one that has a night on `date`. */
export function weeksInStep(
  date: string,
  from: string,
  { weekday, everyWeeks }: Omit<WeeklyDay, 'weeksIn'>,
): number {
  const weeks = daysBetween(mondayOf(firstNightOf(from, { weekday, weeksIn: 0 })), mondayOf(date)) / 7
  return ((weeks % everyWeeks) + everyWeeks) % everyWeeks
}

function everyWeek({ from, to }: DateRange, { everyWeeks, ...first }: WeeklyDay): string[] {
  const dates: string[] = []
  let date = firstNightOf(from, first)
  for (; date <= to; date = addDays(date, 7 * everyWeeks)) dates.push(date)
  return dates
}

export function mondayOf(date: string): string {
  return addDays(date, 1 - Temporal.PlainDate.from(date).dayOfWeek)
}

/** How far a date is from the nearest birthday, which is MM-DD. February 29 is kept on the 28th in other years. */
export function daysFromBirthday(date: string, birthday: string): number {
  const day = Temporal.PlainDate.from(date)
  const [month, dayOfMonth] = [Number(birthday.slice(0, 2)), Number(birthday.slice(3))]
  return Math.min(
    ...[-1, 0, 1].map((years) =>
      Math.abs(day.until(Temporal.PlainDate.from({ year: day.year + years, month, day: dayOfMonth })).days),
    ),
  )
}

export function datesOf({ on, skipMonths, ...range }: Omit<Pattern, 'time'>): string[] {
  const dates =
    'everyWeeks' in on
      ? everyWeek(range, on)
      : monthsBetween(range.from.slice(0, 7), range.to.slice(0, 7)).map((month) => dayInMonth(month, on))
  return dates.filter((date) => covers(range, date) && !skipMonths.includes(monthOf(date)))
}

/** The instant at which the zone's clocks show this time, in milliseconds since 1970. */
export function instantOf({ date, time }: { date: string; time: string }, timeZone: string): number {
  return Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(timeZone).epochMilliseconds
}

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString()
}

export function monthOf(date: string): number {
  return Number(date.slice(5, 7))
}

/** From the first day of one month to the last day of the next month with the number `lastMonth`. */
export function monthsFrom(firstMonth: string, lastMonth: number): DateRange {
  const first = Temporal.PlainYearMonth.from(firstMonth)
  const last = first.add({ months: (lastMonth - first.month + 12) % 12 })
  return { from: `${first}-01`, to: `${last}-${last.daysInMonth}` }
}

/** ISO dates in the group's own calendar, both ends included. */
export type DateRange = { from: string; to: string }

export function covers({ from, to }: DateRange, date: string): boolean {
  return from <= date && date <= to
}

export function overlaps(one: DateRange, other: DateRange): boolean {
  return one.from <= other.to && other.from <= one.to
}
