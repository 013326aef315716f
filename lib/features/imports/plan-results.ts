import { groupsOf } from '@/lib/base/lists'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatDate } from '@/lib/base/text/dates'
import { byName, personKey } from '@/lib/base/text/names'
import { counted } from '@/lib/base/text/words'
import { addDays } from '@/lib/bunco/dates'
import type { Findings } from './findings'

import type { ResultCard } from './results'
import type { Candidate } from './who-is-who'
import type { Newcomer } from './words'

/** A season's totals so far are kept as one night. */
export type PastNight = { date: string; time: string; cards: ResultCard[]; isTotals: boolean }

/** Fewer nights than this say nothing of who is a regular. */
const NIGHTS_TO_JUDGE = 6
const RECENT_NIGHTS = 3

/** Totals run to the end of the year that their title names, or else to yesterday, which leaves today free for a night. */
function lastDayOf({ title }: ResultCard, today: string): string {
  const end = title && (title.spansTwo ? `${title.year + 1}-05-31` : `${title.year}-12-31`)
  return end && end < today ? end : addDays(today, -1)
}

/** Oldest first, without those on a day that is `taken`. */
export function nightsOf(
  cards: ResultCard[],
  { taken, today, totalsUntil }: { taken: Set<string>; today: string; totalsUntil?: string },
  { problems, notes, places }: Findings,
): PastNight[] {
  return groupsOf(cards, ({ date, time }) => `${date} ${time}`)
    .map((its) => {
      const [first] = its
      const date = first.date ?? totalsUntil ?? lastDayOf(first, today)
      return { date, time: first.time, cards: its, isTotals: !first.date }
    })
    .sort((one, other) => one.date.localeCompare(other.date))
    .filter(({ date, cards: its }) => {
      const day = formatDate(date, 'short')
      if (date > today) {
        const problem = `${day} hasn’t happened yet. Check the date.`
        problems.push(problem)
        places[problem] = its[0].dateAt
      }
      if (its.length > LIMITS.playersAtNight)
        problems.push(
          `A night can have at most ${LIMITS.playersAtNight} players, and ${day} has ${its.length}.`,
        )
      if (taken.has(date))
        notes.push(
          `There is already a night on ${day}, so its ${counted(its.length, 'card')} here ${its.length === 1 ? 'is' : 'are'} left out.`,
        )
      return !taken.has(date)
    })
}

/** Each name with its nights, as it was last written. A guest belongs to her night, and is nobody on the roster. */
export function playersAt(nights: PastNight[]): Candidate[] {
  const players = new Map<string, Candidate>()
  for (const { date, cards } of nights)
    for (const { name, role } of cards.filter((card) => card.role !== 'guest')) {
      const occasions = players.get(personKey(name))?.occasions ?? new Set<string>()
      players.set(personKey(name), { name, role, email: null, phone: null, occasions: occasions.add(date) })
    }
  return [...players.values()].sort(byName)
}

/**
 * Someone who came once or twice, or to few of the nights between her first and her last, is a sub. A regular
 * who has not played lately has probably left, and should not be expected at the next night.
 */
export function proposerFor(
  nights: PastNight[],
  ownDates: string[],
  today: string,
): (played: Set<string>) => Newcomer {
  // A list of winners doesn't say who came.
  if (nights.every(({ cards }) => cards.every(({ wins }) => wins === null))) return () => 'member'
  const dates = [...new Set(nights.map(({ date }) => date))]
  const recently = [...dates, ...ownDates.filter((date) => date <= today)].sort().at(-RECENT_NIGHTS) ?? ''
  return (played) => {
    const hers = (date: string): boolean => played.has(date)
    const span = dates.findLastIndex(hers) - dates.findIndex(hers) + 1
    if (dates.length >= NIGHTS_TO_JUDGE && (played.size <= 2 || played.size < span / 3)) return 'sub'
    return [...played].some((date) => date >= recently) ? 'member' : 'retired'
  }
}
