import type { CardSource, PlayerRole } from '@/lib/base/generated/client'
import { byName, type Person } from '@/lib/base/text/names'
import type { CardSources } from '@/lib/bunco/cards'
import type { UnsettledTaps } from '@/lib/bunco/play-log'
import type { Decision, PrizePlan } from '@/lib/bunco/prizes'
import type { HouseRules } from '@/lib/bunco/rules'
import { type Room, roomFor } from '@/lib/bunco/tables'
import { traitsOf } from './night-kinds'
import { hasHostessToSwap, isAhead, isHost, type NightSummary } from './night-summary'
import type { NightTexts } from './night-texts'

export type Attendee = {
  player: Person
  role: PlayerRole
  forPlayer: Person | null
  playedPart: boolean
  /** False for a member who has said nothing for the night's present date. */
  answered: boolean
  /** These three come from her answer, and only until the first score. A maybe keeps her seat. */
  isMaybe?: boolean
  note?: string
  isFromAbsence?: boolean
  /** What she said before the night moved. */
  earlierAnswer?: { date: string; coming: boolean }
  left: boolean
  buyIn: number | null
  owedBy: string | null
  sources: CardSources
  rulings: string[]
  plusOnes: number
  lot: number
  /** As the tables reported it. */
  tookTravelerInLastRound: boolean
  saved: Partial<Record<CardSource, { version: number; by: string }>>
}

/** One sub wanted. With no `forPlayer` it fills up a table. */
export type NightRequest = { id: string; forPlayer: Person | null; takenBy: string | null }

/** At the hostess's home, `place` is her address. */
export type Venue = { atHome: boolean; place: string; directions: string }

export type NightRecord = NightSummary &
  Venue &
  NightTexts & {
    /** False for notes that were written while only the group could read them. */
    notesAreShared: boolean
    /** While it has no hostess: the one who gave it up and asked who can take it. */
    givenUpById: string | null
    currency: string
    rules: HouseRules
    prizePlan: PrizePlan
    hasOwnRules: boolean
    scoringStarted: boolean
    rounds: number
    tableLimit: number | null
    /** Drawn with the night, for the order of sitting out. */
    lot: number
    /** The latest round that has been seated; 0 where the tables are not reporting. */
    round: number
    onPaper: boolean
    unsettledTaps: UnsettledTaps
    ghostWins: number[]
    winnersNamed: boolean
    reopened: boolean
    /** Raised by each change to its details or hosts. */
    revision: number
    scorekeeper: Person | null
    /** Everyone who is playing, by name. */
    attendees: Attendee[]
    /** Everyone who has been marked as not playing. A card of hers is kept, and does not count. */
    absent: Attendee[]
    requests: NightRequest[]
    silenceIsYes: boolean
    decisions: Record<string, Decision>
    traveler: string | null
  }

export function attendeeOf(
  { attendees }: Pick<NightRecord, 'attendees'>,
  playerId: string | null | undefined,
): Attendee | undefined {
  return attendees.find(({ player }) => player.id === playerId)
}

export function nameIn({ attendees }: { attendees: { player: Person }[] }, playerId: string): string {
  return attendees.find(({ player }) => player.id === playerId)?.player.name ?? 'Someone who didn’t play'
}

export function subFor(
  { attendees }: Pick<NightRecord, 'attendees'>,
  memberId: string | undefined,
): Person | undefined {
  return memberId === undefined
    ? undefined
    : attendees.find(({ forPlayer }) => forPlayer?.id === memberId)?.player
}

export function openRequests({ requests }: NightRecord): NightRequest[] {
  return requests.filter(({ takenBy }) => takenBy === null)
}

export function hasSaidNo(night: NightRecord, { id }: { id: string }): boolean {
  return attendeeOf({ attendees: night.absent }, id)?.answered === true
}

/** A hostess needn't say that she is coming. */
export function notHeardFrom(night: NightRecord): Person[] {
  return night.attendees.flatMap(({ answered, player }) =>
    answered || isHost(night, player.id) ? [] : player,
  )
}

export function maybesAt({ attendees }: NightRecord): Person[] {
  return attendees.flatMap(({ isMaybe, player }) => (isMaybe ? player : []))
}

/** The notes that anyone who has the invitation may read. */
export function sharedNotesOf({ notes, notesAreShared }: NightRecord): string {
  return notesAreShared ? notes : ''
}

export function membersAt({ attendees, absent }: NightRecord): Person[] {
  return [...attendees, ...absent]
    .flatMap(({ role, player }) => (role === 'member' ? player : []))
    .sort(byName)
}

export function playersAt({ attendees }: Pick<NightRecord, 'attendees'>): Person[] {
  return attendees.map(({ player }) => player)
}

/** Members who have said that they can't come, and have no sub. */
export function membersAway(night: NightRecord): Person[] {
  return night.absent.flatMap(({ role, player, answered }) =>
    role === 'member' && answered && !subFor(night, player.id) ? player : [],
  )
}

/** Those whose seat wants a sub. */
export function uncoveredMembers(night: NightRecord): Person[] {
  return traitsOf(night).takesSubs ? membersAway(night) : []
}

export function roomAt(night: NightRecord, players = night.attendees.length): Room {
  return roomFor(players, night.tableLimit, night.rules.partners)
}

export function isAskingFor(night: NightRecord, memberId: string): boolean {
  return openRequests(night).some(({ forPlayer }) => forPlayer?.id === memberId)
}

export function extraSubsWanted(night: NightRecord): number {
  return openRequests(night).filter(({ forPlayer }) => !forPlayer).length
}

export function isStillToPlay(
  night: Pick<NightRecord, 'date' | 'status' | 'scoringStarted'>,
  today: string,
): boolean {
  return !night.scoringStarted && isAhead(night, today)
}

export function isScoredAtTables({ round, onPaper }: Pick<NightRecord, 'round' | 'onPaper'>): boolean {
  return round > 0 && !onPaper
}

export function presentAt({ attendees }: Pick<NightRecord, 'attendees'>): string[] {
  return attendees.flatMap(({ player, left }) => (left ? [] : player.id))
}

export function bringsGift(night: NightRecord): boolean {
  return night.prizePlan.bringsGifts && traitsOf(night).hasGame
}

export function lastTakersAt({ attendees }: Pick<NightRecord, 'attendees'>): string[] {
  return attendees.flatMap(({ player, tookTravelerInLastRound }) =>
    tookTravelerInLastRound ? player.id : [],
  )
}

export function needsAnswerFrom(night: NightRecord, playerId: string): boolean {
  return [...notHeardFrom(night), ...maybesAt(night)].some(({ id }) => id === playerId)
}

export function canBeHandedOver(night: NightRecord): boolean {
  return !night.scoringStarted && (night.givenUpById !== null || hasHostessToSwap(night))
}
