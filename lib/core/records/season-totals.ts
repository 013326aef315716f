// A season's totals so far are stored as a night of one round, whose cards have more than one round on them.
import type { NightRecord } from './night'

/** For a query. */
export const HOLDS_TOTALS = {
  roundsPlayed: 1,
  attendees: { some: { scorecards: { some: { wins: { gt: 1 } } } } },
}

export function holdsTotals({ rounds, attendees }: Pick<NightRecord, 'rounds' | 'attendees'>): boolean {
  return (
    rounds === HOLDS_TOTALS.roundsPlayed && attendees.some(({ sources }) => (sources.hostess?.wins ?? 0) > 1)
  )
}
