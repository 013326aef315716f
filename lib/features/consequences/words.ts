import { formatDate, monthName } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { counted, listed } from '@/lib/base/text/words'
import { monthOf } from '@/lib/bunco/dates'
import type { Proof } from '@/lib/core/access/access'
import {
  attendeeOf,
  hasSaidNo,
  membersAt,
  type NightRecord,
  openRequests,
  subFor,
  uncoveredMembers,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import type { Plans } from './queries'

const NAMES_SHOWN = 4

/** "Ann, Bea, Cat and 5 more". */
function someOf(people: Person[]): string {
  const names = people.map(({ name }) => name)
  return listed(
    names.length > NAMES_SHOWN
      ? [...names.slice(0, NAMES_SHOWN - 1), `${names.length - NAMES_SHOWN + 1} more`]
      : names,
  )
}

/** One night before and after, and the day by which she knows it. */
type Pair = { was: NightRecord; is: NightRecord; day: string; before: Plans; after: Plans; access: Proof }

const hasAnswered = (night: NightRecord, member: Person): boolean =>
  hasSaidNo(night, member) || attendeeOf(night, member.id)?.answered === true

const cannotHost = (night: NightRecord, { blockedMonths }: Plans): boolean =>
  blockedMonths.get(night.hosts[0]?.id ?? '')?.includes(monthOf(night.date)) === true

/** Each gives the sentences that apply, and false for those that do not. */
const CONSEQUENCES: Record<string, (pair: Pair) => (string | false)[]> = {
  past: ({ was, is, access: { group } }) => [
    was.date >= group.today && is.date < group.today && `${formatDate(is.date, 'full')} has already passed.`,
  ],
  answers({ was, is, day, access }) {
    const members = membersAt(is).filter(({ id }) => id !== access.playerId || was.date !== is.date)
    const askedAgain = members.filter(
      (member) => was.date !== is.date && hasAnswered(was, member) && !hasAnswered(is, member),
    )
    const hostess = members.find(({ id }) => id === is.hosts[0]?.id && id !== was.hosts[0]?.id)
    return [
      askedAgain.length > 0 && `${someOf(askedAgain)} answered for ${day}, and will be asked again.`,
      hostess !== undefined &&
        was.date === is.date &&
        hasSaidNo(was, hostess) &&
        `${hostess.name} had said that she can’t come on ${day}. As its hostess, she will be down as coming.`,
    ]
  },
  absences({ was, is }) {
    const away = is.absent.flatMap(({ isFromAbsence, player }) =>
      isFromAbsence && was.date !== is.date ? player : [],
    )
    const [hostess, day] = [away.find(({ id }) => id === is.hosts[0]?.id), formatDate(is.date, 'day')]
    return [
      away.length > 0 && `${someOf(away)} will be away on ${day}.`,
      hostess !== undefined && `${hostess.name} is still down to host it.`,
    ]
  },
  subs({ was, is, day }) {
    const unseated = was.attendees.flatMap(({ role, player }) =>
      role === 'member' || attendeeOf(is, player.id) ? [] : player,
    )
    const uncovered = uncoveredMembers(is).filter(({ id }) => subFor(was, id))
    const withdrawn = openRequests(was).filter(({ id }) => !is.requests.some((request) => request.id === id))
    const seats = new Set(
      withdrawn.map(({ forPlayer }) => (forPlayer ? `${forPlayer.name}’s seat` : 'the spare seats')),
    )
    return [
      unseated.length > 0 && `${someOf(unseated)} will no longer have a seat on ${day}.`,
      uncovered.length > 0 && `${someOf(uncovered)} will need another sub on ${day}.`,
      seats.size > 0 && `Subs will no longer be asked for ${listed([...seats])} on ${day}.`,
    ]
  },
  hosting: ({ was, is, day, before, after }) => [
    was.hosts.length > 0 &&
      is.hosts.length === 0 &&
      traitsOf(is).hasHostess &&
      !is.givenUpById &&
      `${day} will need a new hostess.`,
    cannotHost(is, after) &&
      !(cannotHost(was, before) && was.hosts[0]?.id === is.hosts[0]?.id) &&
      `${is.hosts[0]?.name} can’t host in ${monthName(monthOf(is.date))}, and is down to host on ${formatDate(is.date, 'day')}.`,
  ],
  house: ({ was, is, day, before, after }) => [
    was.directions !== '' &&
      is.givenUpById !== was.givenUpById &&
      is.directions === '' &&
      `The directions for ${day} are taken off.`,
    before.privateMessages.includes(was.id) &&
      !after.privateMessages.includes(was.id) &&
      `What was written to those who are coming on ${day} is taken down, since it may be about ${was.hosts[0]?.name}’s home.`,
  ],
  dishes: ({ was, day, before, after }) =>
    before.dishes.map(
      ({ id, nightId, name, broughtBy }) =>
        nightId === was.id &&
        broughtBy !== null &&
        after.dishes.some((dish) => dish.id === id && !dish.broughtBy) &&
        `${broughtBy.name} was bringing ${name} on ${day}. It goes back on the list.`,
    ),
  guests({ was, is, before }) {
    const places = before.places.filter((nightId) => nightId === was.id).length
    const isNews =
      was.date !== is.date ||
      was.time !== is.time ||
      (was.status !== 'cancelled' && is.status === 'cancelled')
    return [
      isNews &&
        places > 0 &&
        `${counted(places, 'place has', 'places have')} been booked, and whoever booked will have to be told.`,
    ]
  },
}

export function describeChanges(before: Plans, after: Plans, access: Proof): string[] {
  const ofNights = before.nights.flatMap((was) => {
    const [is, day] = [after.nights.find(({ id }) => id === was.id), formatDate(was.date, 'day')]
    if (!is) return `${day} is deleted.`
    return Object.values(CONSEQUENCES).flatMap((describe) =>
      describe({ was, is, day, before, after, access }),
    )
  })
  const ofSwaps = before.swaps
    .filter(({ id }) => !after.swaps.some((swap) => swap.id === id))
    .map(
      ({ from, offered, asked }) =>
        `${from}’s offer to swap ${formatDate(offered, 'day')} for ${formatDate(asked, 'day')} is withdrawn.`,
    )
  return [...ofNights.filter((sentence) => sentence !== false), ...ofSwaps]
}
