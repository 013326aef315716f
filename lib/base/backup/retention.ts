import { MB } from '@/lib/base/settings/limits'

// Which backups are worth their room. Every list here is latest first, and of one database's backups only.

/** `day` is an ISO date. */
type Dated = { day: string; bytes: number }

const DAYS_KEPT = 14
const MONTHS_KEPT = 12

/** Backups this small are no burden on any disk. */
const ALWAYS_AFFORDED = 50 * MB

function lastOfEach<T extends Dated>(backups: T[], period: 'day' | 'month'): T[] {
  const periods = backups.map(({ day }) => (period === 'day' ? day : day.slice(0, 7)))
  return backups.filter((_, index) => periods[index] !== periods[index - 1])
}

/** The last of each of 14 days and 12 months, the most wanted first: yesterday's, then last month's, and so on in turn. */
export function byDayAndMonth<T extends Dated>(backups: T[]): T[] {
  const days = lastOfEach(backups, 'day').slice(0, DAYS_KEPT)
  const months = lastOfEach(backups, 'month').slice(0, MONTHS_KEPT)
  const inTurn = days.flatMap((day, turn) => [day, ...months.slice(turn, turn + 1)])
  return [...new Set(inTurn)]
}

/**
 * As many from the front as take no more room than `copies` of the largest. It is not the latest that sets the
 * measure, or deleting a group by mistake would also delete the backups that have it.
 */
export function newestThatFit<T extends Dated>(copies: number, wanted: T[]): T[] {
  let room = Math.max(ALWAYS_AFFORDED, copies * Math.max(...wanted.map(({ bytes }) => bytes)))
  return wanted.filter(({ bytes }) => (room -= bytes) >= 0)
}
