import { batchesOf } from '@/lib/base/runtime/turns'
import { firstName } from '@/lib/base/text/names'
import {
  membersAway,
  type NightRecord,
  notHeardFrom,
  openRequests,
  type Attendee,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'

export type Chair = { name: string; isExpected: boolean; note: string }

const AT_A_TABLE = 4

function noteUnder({ forPlayer, isMaybe, plusOnes, role }: Attendee): string {
  if (forPlayer) return `for ${firstName(forPlayer.name)}`
  if (isMaybe) return 'maybe'
  if (plusOnes > 0) return `+${plusOnes}`
  return role === 'member' ? '' : role
}

/** Not the seating: those who have said yes, then those not heard from, then null for each chair that is left. */
export function tablesFilling(night: NightRecord): (Chair | null)[][] {
  const silent = night.scoringStarted ? [] : notHeardFrom(night)
  const chairs = night.attendees
    .map((attendee) => ({
      name: attendee.player.name,
      isExpected: silent.includes(attendee.player),
      note: noteUnder(attendee),
    }))
    .sort((one, other) => Number(one.isExpected) - Number(other.isExpected))
  const wanted = traitsOf(night).takesSubs
    ? chairs.length + Math.max(openRequests(night).length, membersAway(night).length)
    : chairs.length
  const seats = traitsOf(night).hasGame ? AT_A_TABLE * Math.ceil(wanted / AT_A_TABLE) : wanted
  return batchesOf(
    Array.from({ length: seats }, (_, index) => chairs[index] ?? null),
    AT_A_TABLE,
  )
}
