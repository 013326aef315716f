import { formatDate } from '@/lib/base/text/dates'
import { counted } from '@/lib/base/text/words'
import { addDays } from '@/lib/bunco/dates'
import { extraSubsWanted, type NightRecord, uncoveredMembers } from '@/lib/core/records/night'
import type { SeatNews, SubRecord } from './queries'

const NUDGE_DAYS = 2

/** Members with no sub, and subs asked for to fill a table, once the night is nearly here. */
export function subsStillWanted(night: NightRecord, today: string): string[] {
  if (night.scoringStarted || night.date < today || night.date > addDays(today, NUDGE_DAYS)) return []
  const extras = extraSubsWanted(night)
  return [
    ...uncoveredMembers(night).map(({ name }) => `${name} has no sub`),
    ...(extras > 0 ? [`${counted(extras, 'more sub')} wanted`] : []),
  ]
}

export function describePlaying({ nights, lastPlayed }: SubRecord): string {
  return lastPlayed
    ? `${counted(nights, 'night')}, last on ${formatDate(lastPlayed, 'short')}`
    : 'Hasn’t played yet'
}

export function describeSeatNews({ forPlayer, sub, givenUpBy }: SeatNews, readerId: string | null): string {
  const seat = !forPlayer
    ? 'a spare seat'
    : forPlayer.id === readerId
      ? 'your seat'
      : `${forPlayer.name}’s seat`
  return sub ? `${sub} has taken ${seat}` : `${givenUpBy} has backed out of ${seat}`
}
