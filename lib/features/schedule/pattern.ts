import {
  addMonths,
  covers,
  datesOf,
  daysBetween,
  firstNightOf,
  mondayOf,
  type MonthlyDay,
  monthOf,
  monthsFrom,
  type Pattern,
  weeksInStep,
} from '@/lib/bunco/dates'
import { USUAL_TIME } from '@/lib/bunco/presets'
import { shiftYears } from '@/lib/bunco/seasons'

export type PatternChoices = {
  /** "1" to "4" or "last" of the weekday, "day" for a day of the month, or one of `RHYTHMS`. */
  nth: string
  /** In a rhythm, how many of those weekdays go by before the first night. */
  weeksIn?: number | null
  weekday: number | null
  day: number | null
  time: string
  /** YYYY-MM. */
  firstMonth: string
  lastMonth: number
  skipMonths: number[]
  place?: string
  takesTurns?: boolean
}

/** The weeks from one night to the next. */
const RHYTHMS: Record<string, number> = { weekly: 1, fortnightly: 2, 'four-weekly': 4, 'six-weekly': 6 }

/** Only a group that plays every week or two can be a club. */
export function playsOften({ on }: Pick<Pattern, 'on'>): boolean {
  return 'everyWeeks' in on && on.everyWeeks <= 2
}

export function isClub({ place, takesTurns }: Pattern): boolean {
  return Boolean(place) && !takesTurns
}

export function nthWeekday(nth: string, weekday: number): MonthlyDay {
  return { weekday, nth: nth === 'last' ? nth : Number(nth) }
}

/** The form's preview and the server both run this, so she gets the nights that she saw. */
export function toPattern({
  nth,
  weeksIn,
  weekday,
  day,
  time,
  firstMonth,
  lastMonth,
  skipMonths,
  place,
  takesTurns,
}: PatternChoices): Pattern {
  const everyWeeks = RHYTHMS[nth]
  const on: Pattern['on'] = everyWeeks
    ? { weekday: weekday ?? 1, everyWeeks, weeksIn: (weeksIn ?? 0) % everyWeeks }
    : nth === 'day'
      ? { day: day ?? 1 }
      : nthWeekday(nth, weekday ?? 1)
  const range = monthsFrom(firstMonth, lastMonth)
  const inRange = datesOf({ ...range, on, skipMonths: [] }).map(monthOf)
  return {
    ...range,
    ...(place && { place }),
    ...(place && (takesTurns || !playsOften({ on })) && { takesTurns: true }),
    on,
    time,
    skipMonths: skipMonths.filter((month) => inRange.includes(month)),
  }
}

const SECOND_THURSDAY = { nth: '2', weekday: 4, day: 15 }

function nthOf(on: Exclude<Pattern['on'], { day: number }>): string {
  if ('nth' in on) return `${on.nth}`
  return Object.keys(RHYTHMS).find((rhythm) => RHYTHMS[rhythm] === on.everyWeeks) ?? 'weekly'
}

export function choicesOf({ on, time, skipMonths, from, to, place, takesTurns }: Pattern): PatternChoices {
  const day = 'day' in on ? { nth: 'day', day: on.day } : { nth: nthOf(on), weekday: on.weekday }
  return {
    ...SECOND_THURSDAY,
    ...day,
    ...('everyWeeks' in on && on.everyWeeks > 1 && { weeksIn: on.weeksIn }),
    ...(place && { place }),
    ...(takesTurns && { takesTurns }),
    time,
    skipMonths,
    firstMonth: from.slice(0, 7),
    lastMonth: monthOf(to),
  }
}

/** `changed` with its first night put in step with `before`, where they have the same rhythm. */
export function inStepWith(before: PatternChoices, changed: PatternChoices): PatternChoices {
  const [was, { from, on }] = [toPattern(before), toPattern(changed)]
  if (!('everyWeeks' in was.on && 'everyWeeks' in on) || was.on.everyWeeks !== on.everyWeeks)
    return { ...changed, weeksIn: 0 }
  return { ...changed, weeksIn: weeksInStep(firstNightOf(was.from, was.on), from, on) }
}

/** This month, whose night may be still to come. In December it is the new year that is being planned. */
export function firstMonthToPlan(today: string): string {
  return monthOf(today) === 12 ? addMonths(today.slice(0, 7), 1) : today.slice(0, 7)
}

/**
 * The last pattern a year on and still in step, or as it was if it has been undone. For a first season, the second Thursday from now
 * to December, or all next year if the months to come have their nights.
 */
export function proposedChoices(last: Pattern | null, today: string, taken: string[]): PatternChoices {
  const nextMonth = addMonths(today.slice(0, 7), 1)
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
  return inStepWith(choicesOf(last), choicesOf({ ...last, ...range }))
}

const weeksOf = ({ on }: Pattern): number => ('everyWeeks' in on ? on.everyWeeks : 4)

/** When a plan changes: whether a new date takes the place of a night's date. Each has at most one such match. */
export function replacesDate(before: Pattern, after: Pattern): (planned: string, night: string) => boolean {
  const both = [before, after]
  if (both.some(playsOften)) return (planned, night) => mondayOf(planned) === mondayOf(night)
  if (both.every(({ on }) => !('everyWeeks' in on)))
    return (planned, night) => planned.slice(0, 7) === night.slice(0, 7)
  // A month can have two nights of such a rhythm, or none, so each goes to the nearest.
  const reach = 3.5 * Math.min(...both.map(weeksOf))
  return (planned, night) => daysBetween(night, planned) > -reach && daysBetween(night, planned) <= reach
}

export function describeMoving(pattern: Pattern): string {
  if (playsOften(pattern)) return 'within its week'
  return 'everyWeeks' in pattern.on ? 'to the nearest new date' : 'within its month'
}
