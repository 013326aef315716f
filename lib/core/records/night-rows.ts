import type { Transaction } from '@/lib/base/db/client'
import { listOf, readJson, quoted } from '@/lib/base/db/json'
import type { Attendee, Night, NightStatus, PlayerRole, Scorecard } from '@/lib/base/generated/client'
import type { Person } from '@/lib/base/text/names'
import type { DateRange } from '@/lib/bunco/dates'
import type { DecisionRow } from './decisions'
import { TEXT_FIELDS } from './night-texts'

export type NightFilter = {
  ids?: string[]
  statuses?: NightStatus[]
  dates?: DateRange
  /** Only those that are in the standings: see `IN_STANDINGS`. */
  counting?: boolean
  /** Only those that have been closed, or for which money has changed hands. */
  onTheBooks?: boolean
}

const NIGHT_COLUMNS = [
  'id',
  'time',
  'atHome',
  'place',
  'directions',
  ...TEXT_FIELDS,
  'notesAreShared',
  'givenUpById',
  'status',
  'postponed',
  'counts',
  'kind',
  'isTurn',
  'rules',
  'prizePlan',
  'roundsPlayed',
  'tableLimit',
  'lot',
  'onPaper',
  'ghostWins',
  'winnersNamed',
  'reopened',
  'revision',
  'scorekeeperId',
  'memberIds',
] as const
const ATTENDEE_COLUMNS = [
  'playerId',
  'role',
  'playing',
  'playedPart',
  'left',
  'buyIn',
  'owedById',
  'forPlayerId',
  'rulings',
  'plusOnes',
  'lot',
  'tookTravelerInLastRound',
] as const
const CARD_COLUMNS = [
  'playerId',
  'source',
  'version',
  'writtenBy',
  'marks',
  'wins',
  'losses',
  'satOut',
  'buncos',
  'babies',
  'wipeOuts',
  'takes',
  'points',
] as const

export type NightRow = Pick<Night, (typeof NIGHT_COLUMNS)[number]> & {
  date: string
  scoringStarted: boolean
  round: number
  hosts: { playerId: string; lead: boolean }[]
  attendees: Pick<Attendee, (typeof ATTENDEE_COLUMNS)[number]>[]
  cards: Pick<Scorecard, (typeof CARD_COLUMNS)[number]>[]
  /** Only until the first score. The latest is last. */
  answers: {
    playerId: string
    date: string
    coming: boolean
    isMaybe: boolean
    note: string
    isFromAbsence: boolean
  }[]
  decisions: DecisionRow[]
  requests: { id: string; forPlayerId: string | null; takenBy: string | null }[]
  /** Who had the traveler when a night that was played at the tables closed. */
  hadTraveler: string | null
}

export type PlayerRow = Person & {
  role: PlayerRole
  phone: string | null
  byPhone: boolean
  retired: boolean
}

export type NightRows = { nights: NightRow[]; players: PlayerRow[] }

const OF_NIGHT = `"groupId" = $1 AND "nightId" = n.id`

const REQUESTS = `SELECT id, "forPlayerId", (SELECT "playerId" FROM "Seat" WHERE ${OF_NIGHT} AND "requestId" = q.id) AS "takenBy"
  FROM "SubRequest" q WHERE ${OF_NIGHT} ORDER BY id`

const NIGHTS = `
  SELECT ${quoted(NIGHT_COLUMNS)}, date, "scoringStartedAt" IS NOT NULL AS "scoringStarted", round,
    (SELECT min("playerId") FROM "Seat" WHERE round > 0 AND ${OF_NIGHT} AND "hadTraveler") AS "hadTraveler",
    ${listOf(`SELECT ${quoted(ATTENDEE_COLUMNS)} FROM "Seat" WHERE ${OF_NIGHT}`)} AS attendees,
    ${listOf(`SELECT ${quoted(CARD_COLUMNS)} FROM "Scorecard" WHERE ${OF_NIGHT}`)} AS cards,
    ${listOf(`SELECT "playerId", lead FROM "Host" WHERE ${OF_NIGHT}`)} AS hosts,
    ${listOf(`SELECT "prizeId", kind, "winnerId", "between" FROM "Decision" WHERE ${OF_NIGHT}`)} AS decisions,
    ${listOf(`SELECT "playerId", date, coming, "isMaybe", note, "isFromAbsence" FROM "Answer" WHERE n."scoringStartedAt" IS NULL AND ${OF_NIGHT} ORDER BY at`)} AS answers,
    ${listOf(REQUESTS)} AS requests
  FROM "Night" n, LATERAL (SELECT coalesce(max(number), 0) AS round FROM "Round" WHERE ${OF_NIGHT}) latest`

const PLAYERS = `SELECT id, name, role, phone, "byPhone", "retiredAt" IS NOT NULL AS retired FROM "Player" WHERE "groupId" = $1`

/** The columns of `NightRows`, for the group in $1: its players, and the nights that meet `condition`, earliest first. */
export function nightRowsWhere(condition: string, limit = 'ALL'): string {
  return `${listOf(`${NIGHTS} WHERE "groupId" = $1 AND ${condition} ORDER BY date, time, id LIMIT ${limit}`)} AS nights, ${listOf(PLAYERS)} AS players`
}

/** SQL for `isInStandings`. */
export const IN_STANDINGS = `counts AND (status = 'closed' OR status = 'open' AND reopened)`

/** A night of 400 takes the embedded database most of a megabyte to answer with, and it never gives memory back. */
export const NIGHTS_AT_ONCE = 20

const FILTERED = `SELECT ${nightRowsWhere(
  `
  ($2::text[] IS NULL OR id = ANY($2))
  AND ($3::text[] IS NULL OR status::text = ANY($3))
  AND ($4::text IS NULL OR date BETWEEN $4::text::date AND $5::text::date)
  AND (NOT $6::boolean OR ${IN_STANDINGS})
  AND (NOT $7::boolean OR status = 'closed' OR reopened OR EXISTS (SELECT FROM "Payment" WHERE ${OF_NIGHT} AND kind <> 'other'))
  AND ($8::text IS NULL OR (date, time, id) > ($8::text::date, $9::text, $10::text))`,
  `${NIGHTS_AT_ONCE}`,
)}`

export function readNightRows(
  client: Transaction,
  groupId: string,
  { ids, statuses, dates, counting = false, onTheBooks = false }: NightFilter,
  after?: Pick<NightRow, 'date' | 'time' | 'id'>,
): Promise<NightRows> {
  return readJson(
    client,
    FILTERED,
    groupId,
    ids ?? null,
    statuses ?? null,
    dates?.from ?? null,
    dates?.to ?? null,
    counting,
    onTheBooks,
    after?.date ?? null,
    after?.time ?? null,
    after?.id ?? null,
  )
}
