import type { Announcement, NightKind } from '@/lib/base/generated/client'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { capitalized, counted, namesOf } from '@/lib/base/text/words'
import { sumOf } from '@/lib/bunco/sum'
import { roomFor } from '@/lib/bunco/tables'
import {
  type Attendee,
  maybesAt,
  type NightRecord,
  notHeardFrom,
  roomAt,
  type Venue,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import type { NightSummary } from '@/lib/core/records/night-summary'

export const KIND_TITLES: Record<NightKind, string> = {
  game: 'Bunco night',
  club: 'Bunco',
  party: 'A party',
  fundraiser: 'A fundraiser',
}

const EVENING_BEGINS = '16:00'

export function titleOf({ theme, kind, time }: Pick<NightSummary, 'theme' | 'kind' | 'time'>): string {
  return theme || (kind === 'game' && time < EVENING_BEGINS ? 'Bunco' : KIND_TITLES[kind])
}

export function describeHosts({ hosts, kind, status }: NightSummary): string {
  if (!traitsOf({ kind }).hasHostess && hosts.length === 0) return 'Whoever turns up plays'
  if (hosts.length === 0) return status === 'closed' ? 'No hostess written down' : 'No hostess yet'
  return `Hosted by ${namesOf(hosts)}`
}

/** "11 players: 3 tables, with 1 ghost." */
export function describeRoom(night: NightRecord): string {
  const attendees = night.attendees.filter(({ left }) => !left || night.status === 'closed')
  const players = counted(attendees.length, 'player')
  if (attendees.length < 2) return `${players}. It takes two to play.`
  const { tables, ghosts, sittingOut } = roomAt(night, attendees.length)
  if (!night.rules.partners) return `${players}: ${counted(tables, 'table')}.`
  if (sittingOut > 0)
    return `${players}: ${counted(tables, 'table')}, with ${sittingOut} sitting out in turn.`
  return `${players}: ${counted(tables, 'table')}, ${ghosts > 0 ? `with ${counted(ghosts, 'ghost')}` : 'no ghosts'}.`
}

/** Null for a member who plays for herself. */
export function describeStandIn({ role, forPlayer }: Pick<Attendee, 'role' | 'forPlayer'>): string | null {
  if (forPlayer) return `sub for ${forPlayer.name}`
  return role === 'member' ? null : role
}

export function describeWhen({ date, time }: Pick<NightSummary, 'date' | 'time'>): string {
  return `${formatDate(date, 'day')} at ${formatTime(time)}`
}

/** What the day itself is called. Clubs often play after lunch. */
export function tonightOrToday({ time }: Pick<NightSummary, 'time'>): string {
  return time < EVENING_BEGINS ? 'today' : 'tonight'
}

export function headCountOf(night: NightRecord): number {
  return night.attendees.length - (night.silenceIsYes ? 0 : notHeardFrom(night).length)
}

const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ')

function spelled(count: number, noun: string): string {
  return counted(count, noun).replace(/^\d+/, (digits) => SMALL_NUMBERS[count] ?? digits)
}

/** "10 coming. Two subs would fill three tables; otherwise you play with two ghosts." */
function describeTurnout(coming: number): string {
  const { tables, ghosts } = roomFor(coming)
  if (coming < 2) return `${coming} coming. It takes two to play.`
  if (ghosts === 0) return `${coming} coming: ${spelled(tables, 'full table')}.`
  return `${coming} coming. ${capitalized(spelled(ghosts, 'sub'))} would fill ${spelled(tables, 'table')}; otherwise you play with ${spelled(ghosts, 'ghost')}.`
}

/** "9 coming, with 4 guests: 13 in all." */
function describeParty({ attendees, status }: NightRecord): string {
  const guests = sumOf(attendees, ({ plusOnes }) => plusOnes)
  return `${attendees.length} ${status === 'closed' ? 'came' : 'coming'}${guests > 0 ? `, with ${counted(guests, 'guest')}: ${attendees.length + guests} in all` : ''}.`
}

export function describeHeadCount(night: NightRecord): string {
  if (night.scoringStarted) return describeRoom(night)
  const [silent, maybes] = [notHeardFrom(night).length, maybesAt(night).length]
  if (!traitsOf(night).hasHostess)
    return `${night.attendees.length - maybes} coming so far${maybes > 0 ? `, and ${maybes} maybe` : ''}.`
  if (traitsOf(night).hasSignUp)
    return night.attendees.length === 0
      ? 'Guests check in at the door.'
      : `${night.attendees.length} checked in.`
  const turnout = traitsOf(night).takesGuests
    ? describeParty(night)
    : night.tableLimit === null && night.rules.partners
      ? describeTurnout(night.attendees.length)
      : describeRoom(night)
  if (silent + maybes === 0) return turnout
  const answers = [
    `${night.attendees.length - silent - maybes} said yes`,
    maybes > 0 && `${maybes} maybe`,
    silent > 0 && `${silent} ${silent === 1 ? 'hasn’t' : 'haven’t'} answered`,
  ]
    .filter(Boolean)
    .join(', ')
  const countsThemAll = (night.silenceIsYes || silent === 0) && night.status !== 'closed'
  return countsThemAll ? `${answers}. Plan on ${turnout}` : `${answers}.`
}

/** "12 Elm Street (side door)". */
export function describeVenue({ place, directions }: Venue): string {
  return place && directions ? `${place} (${directions})` : place || directions
}

export function whenAndWhere(night: NightRecord): string {
  const [hostess] = night.hosts
  const where = [night.atHome && hostess && `${hostess.name}’s`, describeVenue(night)]
    .filter(Boolean)
    .join(', ')
  const hosting = !night.atHome && hostess ? `, hosted by ${hostess.name}` : ''
  return `${describeWhen(night)}${where && `, at ${where}`}${hosting}`
}

/** For the group text, which may be forwarded: no address, and no way to the door. */
export function whenAndWhose(night: NightRecord): string {
  return whenAndWhere({ ...night, place: night.atHome ? '' : night.place, directions: '' })
}

/** "Thursday Bunco", or "Thursday Bunco’s party". */
export function eventNameOf(group: { name: string }, { kind }: Pick<NightSummary, 'kind'>): string {
  return traitsOf({ kind }).isSpecial ? `${group.name}’s ${kind}` : group.name
}

/** For a night that is off. */
export function postponedOrCancelled({ postponed }: Pick<NightSummary, 'postponed'>): string {
  return postponed ? 'Postponed' : 'Cancelled'
}

export function describeCallingOff(
  eventName: string,
  day: string,
  { postponed }: Pick<NightSummary, 'postponed'>,
): string {
  return `${eventName} on ${day} is ${postponed ? 'postponed. We’ll let you know the new date.' : 'cancelled. Sorry!'}`
}

/** " for Ann", or nothing for a seat that fills up a table. */
export function forWhom(member: Person | null): string {
  return member ? ` for ${member.name}` : ''
}

export function quoteAnnouncement(
  { author, text }: Pick<Announcement, 'author' | 'text'>,
  { date }: NightSummary,
): string {
  return `${author} writes, about ${formatDate(date, 'day')}: “${text}”`
}
