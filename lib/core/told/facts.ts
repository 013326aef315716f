// What one person needs to know of a night, and which differences from what she was told are news.
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import {
  attendeeOf,
  hasSaidNo,
  membersAt,
  membersAway,
  type NightRecord,
  subFor,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHost } from '@/lib/core/records/night-summary'
import { describeVenue } from '@/lib/core/words/nights'

const factsSchema = z.object({
  on: z.boolean(),
  postponed: z.boolean(),
  /** Empty where it is not known what she was told. */
  date: z.string(),
  time: z.string(),
  hostId: z.string(),
  /** Empty for someone who is not to be shown it. */
  place: z.string(),
  part: z.enum(['member', 'sub', 'guest', 'waiting', 'asked', 'declined', 'none']),
  /** The sub in her seat. For a sub that is herself. */
  subId: z.string(),
  /** She has her seat as someone's usual sub, and so may not have heard of this night. */
  isUsualSub: z.boolean(),
  hosts: z.boolean(),
  /** At a fundraiser, until she is checked in. */
  ticket: z.enum(['place', 'waiting', 'none']),
  /** For whoever hosts: each sub's id with that of her member, and the members who are away with no sub. */
  subs: z.array(z.string()),
  away: z.array(z.string()),
  /** For whoever hosts: all the members, since one who joins or leaves the group changes her count. */
  members: z.array(z.string()),
})
export type Facts = z.infer<typeof factsSchema>

export const storedFacts = factsSchema.partial()

/** What a night's own record does not say. */
export type Others = { askedIds: Set<string>; ticketIds: Set<string>; waitingIds: Set<string> }

const NO_OTHERS: Others = { askedIds: new Set(), ticketIds: new Set(), waitingIds: new Set() }

function partOf(night: NightRecord, id: string, { askedIds, ticketIds, waitingIds }: Others): Facts['part'] {
  const role = attendeeOf(night, id)?.role
  if (role) return role
  if (membersAt(night).some((member) => member.id === id)) return 'member'
  if (ticketIds.has(id)) return 'guest'
  if (waitingIds.has(id)) return 'waiting'
  if (hasSaidNo(night, { id })) return 'declined'
  return askedIds.has(id) ? 'asked' : 'none'
}

function ticketOf(night: NightRecord, id: string, { ticketIds, waitingIds }: Others): Facts['ticket'] {
  if (attendeeOf(night, id)) return 'none'
  if (ticketIds.has(id)) return 'place'
  return waitingIds.has(id) ? 'waiting' : 'none'
}

export function isExpected({ part }: Pick<Facts, 'part'>): boolean {
  return part === 'member' || part === 'sub' || part === 'guest'
}

export function factsFor(night: NightRecord, id: string, others = NO_OTHERS): Facts {
  const [part, hosts] = [partOf(night, id, others), isHost(night, id)]
  const subs = (hosts ? night.attendees : []).flatMap(({ role, player, forPlayer }) =>
    role === 'sub' || forPlayer ? `${player.id} ${forPlayer?.id ?? ''}` : [],
  )
  return {
    on: night.status !== 'cancelled',
    postponed: night.postponed,
    date: night.date,
    time: night.time,
    hostId: night.hosts[0]?.id ?? '',
    place: isExpected({ part }) ? describeVenue(night) : '',
    part,
    subId: part === 'sub' ? id : (subFor(night, id)?.id ?? ''),
    isUsualSub: part === 'sub' && attendeeOf(night, id)?.isFromAbsence === true,
    hosts,
    ticket: ticketOf(night, id, others),
    subs,
    away: hosts ? membersAway(night).flatMap((member) => (member.id === id ? [] : member.id)) : [],
    members: hosts && traitsOf(night).expectsMembers ? membersAt(night).map((member) => member.id) : [],
  }
}

/** With no record, she is taken to know the night as it is, and nothing of its seats. So is a sub who has just been seated. */
export function knownFrom(stored: Partial<Facts> | undefined, truth: Facts): Facts {
  const isNewlySeated = truth.part === 'sub' && (stored?.part ?? 'sub') !== 'sub'
  return stored && !isNewlySeated ? { ...truth, ...stored } : { ...truth, subId: '', subs: [], away: [] }
}

export type Difference =
  | 'off'
  | 'on'
  | 'date'
  | 'time'
  | 'host'
  | 'place'
  | 'no-seat'
  | 'not-needed'
  | 'seat'
  | 'subs'
  | 'away'
  | 'moved-up'

/** These are the same for everyone, and so can go in the group's chat. */
export const ABOUT_THE_PLAN: Difference[] = ['off', 'on', 'date', 'time', 'host', 'place']

type News = { differences: Difference[]; told: Facts; truth: Facts }

/** What a message by hand can put right: the plan, a seat that is gone, one that she did not take herself, and a request for a date that has changed. */
export function differencesForTheChat({ differences, told, truth }: News): Difference[] {
  return differences.filter(
    (difference) =>
      ABOUT_THE_PLAN.includes(difference) ||
      difference === 'no-seat' ||
      difference === 'moved-up' ||
      (difference === 'not-needed' && told.part === 'asked' && told.date !== truth.date) ||
      (difference === 'seat' && truth.isUsualSub),
  )
}

export function isForTheChat(news: News): boolean {
  return differencesForTheChat(news).length > 0
}

const hasNoSub = ({ subs }: Facts, id: string): boolean => !subs.some((pair) => pair.endsWith(` ${id}`))

export const onlyIn = (one: string[], other: string[]): string[] =>
  one.filter((each) => !other.includes(each))

const differ = (one: string[], other: string[]): boolean =>
  one.length !== other.length || onlyIn(one, other).length > 0

/** The members who hold a seat in `facts`, and are not members at all in `other`. */
export function seatedOnlyIn(facts: Facts, other: Facts): string[] {
  // Someone who was not hosting has no list of members to compare.
  if (other.members.length === 0) return []
  return facts.members.filter(
    (id) => !other.members.includes(id) && !facts.away.includes(id) && hasNoSub(facts, id),
  )
}

/** Until `isLate`, a blank that is filled in and a member who can't come are left for the reminders to mention. */
export function differencesIn(told: Facts, truth: Facts, isLate: boolean): Difference[] {
  const wasConcerned = isExpected(told) || told.part === 'asked' || told.part === 'waiting'
  if (!truth.on) return (told.on || (told.postponed && !truth.postponed)) && wasConcerned ? ['off'] : []
  const ofWhen = (['date', 'time'] as const).filter((fact) => told[fact] !== truth[fact])
  if (truth.part === 'waiting') return told.on ? ofWhen : ['on']
  if (!isExpected(truth)) {
    if (told.on && isExpected(told) && told.part !== 'member') return ['no-seat']
    if (truth.part === 'none') return told.on && wasConcerned && told.part !== 'waiting' ? ['not-needed'] : []
    return truth.part === 'asked' && told.part === 'asked' ? ofWhen : []
  }
  const away = told.away.filter((id) => hasNoSub(truth, id))
  const joinedOrLeft = [...seatedOnlyIn(truth, told), ...seatedOnlyIn(told, truth)]
  // That it is back on is said with all its details, but the group's chat is given no address.
  const ofThePlan = !told.on
    ? {
        on: true,
        host: told.hostId !== '' && truth.hostId === '',
        place: told.place !== '' && told.place !== truth.place,
      }
    : {
        date: told.date !== truth.date,
        time: told.time !== truth.time,
        host: told.hostId !== truth.hostId,
        place: told.place !== truth.place && (told.place !== '' || isLate),
      }
  const differences: Partial<Record<Difference, boolean>> = {
    ...ofThePlan,
    'moved-up': told.ticket === 'waiting' && truth.ticket === 'place',
    // A sub who has become a member has lost nothing.
    seat: (told.part === 'sub' && truth.part === 'member' ? '' : told.subId) !== truth.subId,
    subs: truth.hosts && differ(told.subs, truth.subs),
    away: truth.hosts && isLate && (differ(away, truth.away) || joinedOrLeft.length > 0),
  }
  return (Object.keys(differences) as Difference[]).filter((fact) => differences[fact])
}

/** Leaves out the lists, which change a name at a time. */
export function changedFacts(before: Facts, after: Facts): Partial<Facts> {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([fact, value]) => !Array.isArray(value) && value !== before[fact as keyof Facts],
    ),
  )
}

type HostLists = Pick<Facts, 'subs' | 'away' | 'members'>

/** The lists that only whoever hosts is told of. */
function hostLists(listOf: (fact: keyof HostLists) => string[]): HostLists {
  return { subs: listOf('subs'), away: listOf('away'), members: listOf('members') }
}

/** She knows what she has just changed herself, and has learned nothing else by it. */
export function withOwnChange(told: Facts, before: Facts, after: Facts): Facts {
  const lists = hostLists((fact) => {
    // Taking a night over does not tell her who is coming to it.
    if (!before.hosts) return []
    const [added, removed] = [onlyIn(after[fact], before[fact]), onlyIn(before[fact], after[fact])]
    return [...new Set([...onlyIn(told[fact], removed), ...added])]
  })
  return { ...told, ...changedFacts(before, after), ...lists }
}

/** `facts`, except that wherever they agree with `expected`, `other` takes their place. */
export function whereAgreeing<T extends Partial<Facts>>(
  facts: T,
  expected: Partial<Facts>,
  other: Partial<Facts>,
): T {
  const taken = Object.entries(other).filter(([fact]) =>
    isDeepStrictEqual(facts[fact as keyof Facts], expected[fact as keyof Facts]),
  )
  return { ...facts, ...Object.fromEntries(taken) }
}

/** What she knows once a message has gone. One that calls a night off says nothing of who hosts, where, or who is coming. */
export function afterTelling({ told, truth }: { told: Facts; truth: Facts }): Facts {
  if (truth.on) return truth
  const { hostId, place } = told
  const isMember = told.part === 'member' && truth.part === 'member'
  return {
    ...truth,
    ...hostLists((fact) => told[fact]),
    hostId,
    place,
    subId: isMember ? told.subId : truth.subId,
  }
}

/** A message by hand says nothing of who has which seat, except to a usual sub and to someone who is no longer expected. */
export function afterTellingByHand({ told, truth }: { told: Facts; truth: Facts }): Facts {
  const seats = isExpected(truth) && !truth.isUsualSub ? told : truth
  return { ...afterTelling({ told, truth }), ...hostLists((fact) => seats[fact]), subId: seats.subId }
}
