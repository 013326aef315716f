import type { Transaction } from '@/lib/base/db/client'
import { readInPages } from '@/lib/base/runtime/turns'
import { byName, type Person } from '@/lib/base/text/names'
import { foldNight, NO_UNSETTLED_TAPS, type PlayLog } from '@/lib/bunco/play-log'
import { countsOnCard, type PrizePlan } from '@/lib/bunco/prizes'
import { withoutMoney } from '@/lib/bunco/stakes'
import { toDecision } from './decisions'
import type { GroupRecord } from './group'
import { type Attendee, attendeeOf, type NightRecord } from './night'
import { traitsOf } from './night-kinds'
import {
  type NightFilter,
  type NightRow,
  type NightRows,
  NIGHTS_AT_ONCE,
  type PlayerRow,
  readNightRows,
} from './night-rows'
import { hostessFirst, statusOn } from './night-summary'
import { textsOf } from './night-texts'
import { readLogs } from './play-log'
import { storedPrizePlan, storedRules } from './stored-json'

/** A group's players, put in order once for all the nights that are read. */
type Roster = {
  /** Today's, unless a night names its own. One who has since been removed is left out. */
  members(ids: string[]): Person[]
  row(id: string): PlayerRow
  person(id: string): Person
  inOrder(attendees: Attendee[]): Attendee[]
}

function rosterOf(players: PlayerRow[]): Roster {
  const byId = new Map(
    players
      .sort(byName)
      .map((row, place) => [row.id, { row, place, person: { id: row.id, name: row.name } }]),
  )
  function entry(id: string): { row: PlayerRow; place: number; person: Person } {
    const found = byId.get(id)
    if (!found) throw new Error('A night names someone who is not in its group')
    return found
  }
  return {
    members: (ids) =>
      players
        .filter(({ id, role, retired }) =>
          ids.length > 0 ? ids.includes(id) : role === 'member' && !retired,
        )
        .map(({ id }) => entry(id).person),
    row: (id) => entry(id).row,
    person: (id) => entry(id).person,
    inOrder: (attendees) =>
      attendees.sort((one, other) => entry(one.player.id).place - entry(other.player.id).place),
  }
}

function answerOf(
  { date, answers }: NightRow,
  id: string,
): Pick<Attendee, 'answered' | 'earlierAnswer' | 'isMaybe' | 'note' | 'isFromAbsence'> {
  const hers = answers.filter(({ playerId }) => playerId === id)
  const [answer, latest] = [hers.find((each) => each.date === date), hers.at(-1)]
  if (answer)
    return { answered: true, isMaybe: answer.isMaybe, note: answer.note, isFromAbsence: answer.isFromAbsence }
  if (!latest || latest.isMaybe) return { answered: false }
  return { answered: false, earlierAnswer: { date: latest.date, coming: latest.coming } }
}

function attendeesOf(night: NightRow, roster: Roster): Pick<NightRecord, 'attendees' | 'absent'> {
  const [attendees, absent, byPlayer]: [Attendee[], Attendee[], Map<string, Attendee>] = [[], [], new Map()]
  for (const row of night.attendees) {
    const { playerId, role, forPlayerId } = row
    const attendee = {
      player: roster.person(playerId),
      role,
      forPlayer: forPlayerId ? roster.person(forPlayerId) : null,
      playedPart: row.playedPart,
      ...(night.scoringStarted ? { answered: true } : answerOf(night, playerId)),
      ...(role !== 'member' && { answered: true }),
      left: row.left,
      buyIn: row.buyIn,
      owedBy: row.owedById,
      rulings: row.rulings,
      plusOnes: row.plusOnes,
      lot: row.lot,
      tookTravelerInLastRound: row.tookTravelerInLastRound,
      sources: {},
      saved: {},
    }
    byPlayer.set(playerId, attendee)
    if (row.playing) attendees.push(attendee)
    else absent.push(attendee)
  }
  for (const card of night.cards) {
    const { playerId, source, marks, wins, losses, satOut, buncos, babies, wipeOuts, takes, points } = card
    const attendee = byPlayer.get(playerId)
    if (!attendee) continue
    if (source === 'marks' || source === 'table')
      attendee.sources[source] = { marks, buncos, babies, wipeOuts, takes, points }
    else attendee.sources[source] = { wins, losses, satOut, buncos, babies, wipeOuts, takes, points }
    attendee.saved[source] = { version: card.version, by: card.writtenBy }
  }
  const unanswered = traitsOf(night).expectsMembers ? attendees : absent
  const members = night.scoringStarted ? [] : roster.members(night.memberIds)
  for (const player of members.filter(({ id }) => !byPlayer.has(id))) {
    unanswered.push({
      player,
      role: 'member',
      forPlayer: null,
      playedPart: false,
      ...answerOf(night, player.id),
      answered: false,
      left: false,
      buyIn: null,
      owedBy: null,
      rulings: [],
      plusOnes: 0,
      lot: 0,
      tookTravelerInLastRound: false,
      sources: {},
      saved: {},
    })
  }
  return { attendees: roster.inOrder(attendees), absent: roster.inOrder(absent) }
}

/** A closed night has its tables' cards stored, and needs no log. */
function isAtTheTables({ round, status }: NightRow): boolean {
  return round > 0 && status !== 'closed'
}

/** A fundraiser's money is its collection's, and its prizes are donated until its hostess says otherwise. */
function prizePlanOf({ kind, prizePlan }: NightRow, group: GroupRecord): PrizePlan {
  if (!traitsOf({ kind }).hasGame) return { ...withoutMoney(group.prizePlan), prizes: [], bringsGifts: false }
  if (prizePlan !== null) return storedPrizePlan.parse(prizePlan)
  return traitsOf({ kind }).isSpecial
    ? { ...withoutMoney(group.prizePlan), bringsGifts: false }
    : group.prizePlan
}

function toNightRecord(row: NightRow, group: GroupRecord, roster: Roster, log?: PlayLog): NightRecord {
  const { hosts, requests, decisions, scorekeeperId } = row
  const rules = row.rules === null ? group.rules : storedRules.parse(row.rules)
  const rounds = row.roundsPlayed ?? rules.rounds
  const { attendees, absent } = attendeesOf(row, roster)
  const prizePlan = prizePlanOf(row, group)
  const played =
    log && isAtTheTables(row)
      ? foldNight(log, { ...rules, counts: countsOnCard(rules, prizePlan) }, rounds)
      : undefined
  if (played)
    for (const attendee of attendees) {
      attendee.sources.table = played.cards.get(attendee.player.id)
      attendee.tookTravelerInLastRound = played.lastTakers.includes(attendee.player.id)
    }
  const byTables = played ? played.traveler : row.hadTraveler
  const holder = row.round > 0 ? byTables : decisions.find(({ kind }) => kind === 'traveler')?.winnerId

  return {
    id: row.id,
    date: row.date,
    time: row.time,
    atHome: row.atHome,
    place: row.place,
    directions: row.directions,

    notesAreShared: row.notesAreShared,
    givenUpById: row.givenUpById,
    postponed: row.postponed,
    counts: row.counts,
    kind: row.kind,
    isTurn: row.isTurn,
    tableLimit: row.tableLimit,
    lot: row.lot,
    onPaper: row.onPaper,
    unsettledTaps: played?.unsettledTaps ?? NO_UNSETTLED_TAPS,
    ghostWins: row.ghostWins,
    winnersNamed: row.winnersNamed,
    reopened: row.reopened,
    revision: row.revision,
    scoringStarted: row.scoringStarted,
    round: row.round,
    rules,
    rounds,
    attendees,
    absent,
    groupId: group.id,
    currency: group.currency,
    silenceIsYes: group.silenceIsYes,
    status: statusOn(group.today, row),
    hosts: hosts
      .map(({ playerId, lead }) => {
        const { name, phone, byPhone, retired } = roster.row(playerId)
        return { id: playerId, name, phone, byPhone, retired, lead }
      })
      .sort(hostessFirst),
    prizePlan,
    hasOwnRules: row.rules !== null,
    scorekeeper: scorekeeperId ? roster.person(scorekeeperId) : null,
    requests: requests.map((request) => ({
      id: request.id,
      forPlayer: request.forPlayerId ? roster.person(request.forPlayerId) : null,
      takenBy: request.takenBy,
    })),
    decisions: Object.fromEntries(
      decisions
        .filter(({ kind }) => kind !== 'traveler')
        .map((decision) => [decision.prizeId, toDecision(decision)]),
    ),
    traveler: holder && rules.traveler !== 'none' && attendeeOf({ attendees }, holder) ? holder : null,
    ...textsOf(row),
  }
}

/** The logs that `toNightRecords` needs for these rows. There is no query unless a night is at the tables. */
export function readLogsInPlay(
  client: Transaction,
  groupId: string,
  { nights }: NightRows,
): Promise<Map<string, PlayLog>> {
  return readLogs(
    client,
    groupId,
    nights.filter(isAtTheTables).map(({ id }) => id),
  )
}

export function toNightRecords(
  { nights, players }: NightRows,
  group: GroupRecord,
  logs?: Map<string, PlayLog>,
): NightRecord[] {
  const roster = rosterOf(players)
  return nights.map((row) => toNightRecord(row, group, roster, logs?.get(row.id)))
}

/** Earliest first, in the same one or two queries for each twenty nights, however many players there are. */
export async function readNights(
  client: Transaction,
  group: GroupRecord,
  filter: NightFilter,
  { withPlay = true } = {},
): Promise<NightRecord[]> {
  return readInPages<NightRecord>(NIGHTS_AT_ONCE, async (after) => {
    const rows = await readNightRows(client, group.id, filter, after)
    return toNightRecords(rows, group, withPlay ? await readLogsInPlay(client, group.id, rows) : undefined)
  })
}
