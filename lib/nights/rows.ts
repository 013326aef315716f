import type { PrizePlan } from '@/lib/bunco/prizes'
import type { HouseRules } from '@/lib/bunco/rules'
import type { DateRange } from '@/lib/bunco/seasons'
import type { Transaction } from '@/lib/db/client'
import type { Night, NightStatus, PlayerRole, Scorecard, Seat } from '@/lib/db/generated/client'
import type { Person } from '@/lib/text/names'

export type NightFilter = {
  ids?: string[]
  statuses?: NightStatus[]
  dates?: DateRange
  /** Only those that count in the standings. */
  counting?: boolean
  /** Only those that are closed, or for which money has changed hands. */
  onTheBooks?: boolean
}

export type SeatRow = Pick<
  Seat,
  | 'playerId'
  | 'role'
  | 'playing'
  | 'playedPart'
  | 'left'
  | 'hadTraveler'
  | 'buyIn'
  | 'owedById'
  | 'forPlayerId'
  | 'requestId'
>
export type CardRow = Omit<Scorecard, 'groupId' | 'nightId'>

export type NightRow = Pick<
  Night,
  | 'id'
  | 'time'
  | 'place'
  | 'theme'
  | 'notes'
  | 'status'
  | 'counts'
  | 'roundsPlayed'
  | 'tableLimit'
  | 'onPaper'
  | 'revision'
  | 'scorekeeperId'
> & {
  date: string
  rules: HouseRules | null
  prizePlan: PrizePlan | null
  scoringStarted: boolean
  round: number
  hosts: { playerId: string; lead: boolean }[]
  seats: SeatRow[]
  cards: CardRow[]
  decisions: { prizeId: string; kind: string; winnerId: string | null; between: string[] }[]
  requests: { id: string; forPlayerId: string | null }[]
}

export type PlayerRow = Person & { role: PlayerRole; phone: string | null; retired: boolean }

const rowsOf = (select: string): string => `(SELECT coalesce(json_agg(r), '[]') FROM (${select}) r)`

const OF_NIGHT = `"groupId" = $1 AND "nightId" = n.id`

const SEATS = `SELECT "playerId", role, playing, "playedPart", "left", "hadTraveler", "buyIn", "owedById",
  "forPlayerId", "requestId" FROM "Seat" WHERE ${OF_NIGHT}`

const CARDS = `SELECT "playerId", source, marks, wins, losses, "satOut", buncos, babies, "wipeOuts", points,
  version, "writtenBy" FROM "Scorecard" WHERE ${OF_NIGHT}`

const NIGHTS = `
  SELECT id, date, time, place, theme, notes, status, counts, rules, "prizePlan", "roundsPlayed", "tableLimit",
    "onPaper", revision, "scorekeeperId", "scoringStartedAt" IS NOT NULL AS "scoringStarted",
    (SELECT coalesce(max(number), 0) FROM "Round" WHERE ${OF_NIGHT}) AS round,
    ${rowsOf(SEATS)} AS seats,
    ${rowsOf(CARDS)} AS cards,
    ${rowsOf(`SELECT "playerId", lead FROM "Host" WHERE ${OF_NIGHT}`)} AS hosts,
    ${rowsOf(`SELECT "prizeId", kind, "winnerId", "between" FROM "Decision" WHERE ${OF_NIGHT}`)} AS decisions,
    ${rowsOf(`SELECT id, "forPlayerId" FROM "SubRequest" WHERE ${OF_NIGHT} ORDER BY id`)} AS requests
  FROM "Night" n
  WHERE "groupId" = $1
    AND ($2::text[] IS NULL OR id = ANY($2))
    AND ($3::text[] IS NULL OR status::text = ANY($3))
    AND ($4::text IS NULL OR date BETWEEN $4::text::date AND $5::text::date)
    AND (NOT $6::boolean OR counts)
    AND (NOT $7::boolean OR status = 'closed' OR EXISTS (SELECT FROM "Payment" WHERE ${OF_NIGHT}))
  ORDER BY date, time`

const PLAYERS = `SELECT id, name, role, phone, "retiredAt" IS NOT NULL AS retired FROM "Player" WHERE "groupId" = $1`

const QUERY = `SELECT json_build_object('nights', ${rowsOf(NIGHTS)}, 'players', ${rowsOf(PLAYERS)})::text AS json`

/**
 * Nights with all their rows, earliest first, and the group's players, from one statement and so from one moment.
 * Nearly every page starts here. It comes as one JSON text, which is far quicker to read than Prisma's mapped rows.
 */
export async function readNightRows(
  client: Transaction,
  groupId: string,
  { ids, statuses, dates, counting = false, onTheBooks = false }: NightFilter,
): Promise<{ nights: NightRow[]; players: PlayerRow[] }> {
  const [row] = await client.$queryRawUnsafe<{ json: string }[]>(
    QUERY,
    groupId,
    ids ?? null,
    statuses ?? null,
    dates?.from ?? null,
    dates?.to ?? null,
    counting,
    onTheBooks,
  )
  return JSON.parse(row?.json ?? '')
}
