import {
  addDays,
  covers,
  datesOf,
  monthOf,
  monthsFrom,
  type Pattern,
  type WeeklyDay,
} from '@/lib/bunco/dates'
import { USUAL_TIME } from '@/lib/bunco/presets'
import { shiftYears } from '@/lib/bunco/seasons'

export type PatternChoices = {
  /** "1" to "4" or "last" of the weekday, "day" for a day of the month, or one of `WEEKLY`. */
  nth: string
  weekday: number | null
  day: number | null
  time: string
  /** YYYY-MM. */
  firstMonth: string
  lastMonth: number
  skipMonths: number[]
  place?: string
}

const WEEKLY: Record<string, Omit<WeeklyDay, 'weekday'>> = {
  weekly: { everyWeeks: 1, weeksIn: 0 },
  fortnightly: { everyWeeks: 2, weeksIn: 0 },
  'fortnightly-later': { everyWeeks: 2, weeksIn: 1 },
}

export function isWeekly({ on }: Pattern): boolean {
  return 'everyWeeks' in on
}

/** The form's preview and the server both run this, so she gets the nights that she saw. */
export function toPattern({
  nth,
  weekday,
  day,
  time,
  firstMonth,
  lastMonth,
  skipMonths,
  place,
}: PatternChoices): Pattern {
  const weeks = WEEKLY[nth]
  const on: Pattern['on'] = weeks
    ? { weekday: weekday ?? 1, ...weeks }
    : nth === 'day'
      ? { day: day ?? 1 }
      : { weekday: weekday ?? 1, nth: nth === 'last' ? nth : Number(nth) }
  const range = monthsFrom(firstMonth, lastMonth)
  const inRange = datesOf({ ...range, on, skipMonths: [] }).map(monthOf)
  return {
    ...range,
    ...(weeks && place && { place }),
    on,
    time,
    skipMonths: skipMonths.filter((month) => inRange.includes(month)),
  }
}

const SECOND_THURSDAY = { nth: '2', weekday: 4, day: 15 }

function nthOf(on: Exclude<Pattern['on'], { day: number }>): string {
  if ('nth' in on) return `${on.nth}`
  return on.everyWeeks === 1 ? 'weekly' : on.weeksIn === 0 ? 'fortnightly' : 'fortnightly-later'
}

export function choicesOf({ on, time, skipMonths, from, to, place }: Pattern): PatternChoices {
  const day = 'day' in on ? { nth: 'day', day: on.day } : { nth: nthOf(on), weekday: on.weekday }
  return {
    ...SECOND_THURSDAY,
    ...day,
    ...(place && { place }),
    time,
    skipMonths,
    firstMonth: from.slice(0, 7),
    lastMonth: monthOf(to),
  }
}

/** This month, whose night may be still to come. In December it is the new year that is being planned. */
export function firstMonthToPlan(today: string): string {
  return monthOf(today) === 12 ? `${Number(today.slice(0, 4)) + 1}-01` : today.slice(0, 7)
}

/**
 * The last pattern a year on, or as it was if it has been undone. For a first season, the second Thursday from now
 * to December, or all next year if the months to come have their nights.
 */
export function proposedChoices(last: Pattern | null, today: string, taken: string[]): PatternChoices {
  const nextMonth = addDays(`${today.slice(0, 7)}-28`, 4).slice(0, 7)
  if (!last) {
    const year = nextMonth.slice(0, 4)
    const monthsTaken = new Set(
      taken.filter((date) => date >= nextMonth && date.startsWith(year)).map(monthOf),
    )
    const soonest = taken.some((date) => date.startsWith(today.slice(0, 7)))
      ? nextMonth
      : firstMonthToPlan(today)
    const firstMonth = monthsTaken.size > 12 - monthOf(nextMonth) ? `${Number(year) + 1}-01` : soonest
    return { ...SECOND_THURSDAY, time: USUAL_TIME, firstMonth, lastMonth: 12, skipMonths: [] }
  }
  // A night or two may be left over from a plan that was undone.
  const stillStands = 2 * taken.filter((date) => covers(last, date)).length >= datesOf(last).length
  let range = shiftYears(last, stillStands ? 1 : 0)
  while (range.to < today) range = shiftYears(range, 1)
  return choicesOf({ ...last, ...range })
}
