import { totalsFrom } from '@/lib/bunco/cards'
import { foldNight, type PlayLog } from '@/lib/bunco/play-log'
import type { Decision, PrizePlan } from '@/lib/bunco/prizes'
import type { HouseRules } from '@/lib/bunco/rules'
import type { Transaction } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'
import type { GroupRecord } from '@/lib/groups/record'
import { readLogs } from '@/lib/play/log'
import { byName, type Person } from '@/lib/text/names'
import type { NightRecord, NightSeat } from './record'
import { SUMMARY_FIELDS, toNightSummary } from './summary'

const PERSON = { select: { id: true, name: true } } as const

const RECORD_FIELDS = {
  ...SUMMARY_FIELDS,
  place: true,
  notes: true,
  rules: true,
  prizePlan: true,
  roundsPlayed: true,
  tableLimit: true,
  onPaper: true,
  revision: true,
  rounds: { select: { number: true }, orderBy: { number: 'desc' }, take: 1 },
  scoringStartedAt: true,
  scorekeeper: PERSON,
  seats: { include: { player: PERSON, forPlayer: PERSON, scorecards: true } },
  decisions: true,
  subRequests: { select: { id: true, forPlayer: PERSON }, orderBy: { id: 'asc' } },
} as const satisfies Prisma.NightSelect

type NightRow = Prisma.NightGetPayload<{ select: typeof RECORD_FIELDS }>

function toSeat({
  player,
  role,
  forPlayer,
  playedPart,
  left,
  buyIn,
  owedById: owedBy,
  scorecards,
}: NightRow['seats'][number]): NightSeat {
  const seat: NightSeat = {
    player,
    role,
    forPlayer,
    playedPart,
    answered: true,
    left,
    buyIn,
    owedBy,
    sources: {},
    saved: {},
  }
  for (const card of scorecards) {
    const { source, marks, buncos, babies, wipeOuts, points } = card
    if (source === 'marks' || source === 'table')
      seat.sources[source] = { marks, buncos, babies, wipeOuts, points }
    else seat.sources[source] = totalsFrom((field) => card[field])
    seat.saved[source] = { version: card.version, by: card.writtenBy }
  }
  return seat
}

function expectedSeat(player: Person): NightSeat {
  return {
    player,
    role: 'member',
    forPlayer: null,
    playedPart: false,
    answered: false,
    left: false,
    buyIn: null,
    owedBy: null,
    sources: {},
    saved: {},
  }
}

function toNightRecord(row: NightRow, group: GroupRecord, members: Person[], log?: PlayLog): NightRecord {
  const rules = (row.rules as HouseRules | null) ?? group.rules
  const expected = row.scoringStartedAt
    ? []
    : members.filter(({ id }) => !row.seats.some((seat) => seat.playerId === id))
  const inOrder = (seats: NightSeat[]): NightSeat[] =>
    seats.sort((one, other) => byName(one.player, other.player))
  const seats = inOrder([
    ...row.seats.filter((seat) => seat.playing).map(toSeat),
    ...expected.map(expectedSeat),
  ])
  const rounds = row.roundsPlayed ?? rules.rounds
  const played = log && foldNight(log, rules, rounds)
  if (played) for (const seat of seats) seat.sources.table = played.cards.get(seat.player.id)
  const byTables = played ? played.traveler : row.seats.find(({ hadTraveler }) => hadTraveler)?.playerId
  const holder =
    row.rounds.length > 0 ? byTables : row.decisions.find(({ kind }) => kind === 'traveler')?.winnerId

  return {
    ...toNightSummary(row, group),
    place: row.place,
    notes: row.notes,
    currency: group.currency,
    rules,
    prizePlan: (row.prizePlan as PrizePlan | null) ?? group.prizePlan,
    hasOwnRules: row.rules !== null,
    scoringStarted: row.scoringStartedAt !== null,
    rounds,
    round: row.rounds[0]?.number ?? 0,
    onPaper: row.onPaper,
    revision: row.revision,
    tableLimit: row.tableLimit,
    scorekeeper: row.scorekeeper,
    seats,
    absent: inOrder(row.seats.filter((seat) => !seat.playing).map(toSeat)),
    requests: row.subRequests.map((request) => ({
      ...request,
      takenBy: row.seats.find(({ requestId }) => requestId === request.id)?.playerId ?? null,
    })),
    silenceIsYes: group.silenceIsYes,
    decisions: Object.fromEntries(
      row.decisions
        .filter(({ kind }) => kind !== 'traveler')
        .map(({ prizeId, kind, winnerId, between }) => [
          prizeId,
          { kind, winner: winnerId, between } as Decision,
        ]),
    ),
    traveler:
      holder && rules.traveler !== 'none' && seats.some(({ player }) => player.id === holder) ? holder : null,
  }
}

/** Earliest first, in the same few queries however many nights and players there are. */
export async function readNights(
  client: Transaction,
  group: GroupRecord,
  where: Prisma.NightWhereInput,
  { withPlay = true } = {},
): Promise<NightRecord[]> {
  const rows = await client.night.findMany({
    where: { ...where, groupId: group.id },
    select: RECORD_FIELDS,
    orderBy: [{ date: 'asc' }, { time: 'asc' }],
  })
  const members = rows.some((row) => row.scoringStartedAt === null)
    ? await client.player.findMany({
        where: { groupId: group.id, role: 'member', retiredAt: null },
        ...PERSON,
      })
    : []
  const inPlay = rows.filter((row) => withPlay && row.rounds.length > 0 && row.status !== 'closed')
  const logs = await readLogs(
    client,
    group.id,
    inPlay.map(({ id }) => id),
  )
  return rows.map((row) => toNightRecord(row, group, members, logs.get(row.id)))
}
