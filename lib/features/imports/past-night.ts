import { ulid } from 'ulid'
import { now } from '@/lib/base/clock'
import { insertRows } from '@/lib/base/db/batches'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { batchesOf, flatMapInTurns } from '@/lib/base/runtime/turns'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatDate } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { totalsFrom } from '@/lib/bunco/cards'
import { BRAGGING_RIGHTS, type Prize } from '@/lib/bunco/prizes'
import { decisionColumns } from '@/lib/core/changes/store-decision'
import type { GroupRecord } from '@/lib/core/records/group'
import { HOLDS_TOTALS } from '@/lib/core/records/season-totals'
import { roleIn } from './names'
import type { PastNight } from './plan-results'
import type { ResultCard } from './results'
import { categoryNamedBy } from './results-headings'

function prizeCalled(name: string, index: number): Prize {
  const category = categoryNamedBy(name) ?? 'named'
  return { id: `p${index + 1}`, name, category, reward: 'gift', amount: 0, gift: BRAGGING_RIGHTS }
}

/** `playerCalled` finds whom a sub stood in for, who is often given by her first name alone. */
export type Finders = Record<'playerFor' | 'playerCalled', (name: string) => Player | undefined>

/** In the order in which they are stored. */
const TABLES = ['Night', 'Player', 'Seat', 'Scorecard', 'Host', 'Decision'] as const

type NightRows = {
  Night: Prisma.NightCreateManyInput[]
  Player: Prisma.PlayerCreateManyInput[]
  Seat: Prisma.AttendeeCreateManyInput[]
  Scorecard: Prisma.ScorecardCreateManyInput[]
  Host: Prisma.HostCreateManyInput[]
  Decision: Prisma.DecisionCreateManyInput[]
}

/** The embedded database serves nobody else during a statement, and never gives back the memory that it took. */
export const CARDS_AT_ONCE = 300

const isGuest = ({ role }: ResultCard): boolean => role === 'guest'

function prizesOn(cards: ResultCard[]): Prize[] {
  return [...new Set(cards.flatMap((card) => card.prizes))].slice(0, LIMITS.prizes).map(prizeCalled)
}

function nightRow(
  group: GroupRecord,
  { date, time, cards, isTotals }: PastNight,
  kept: ResultCard[],
): Prisma.NightCreateManyInput {
  const lengths = cards.map(({ wins, losses, satOut }) =>
    Math.max(losses === null ? group.rules.rounds : 1, (wins ?? 0) + (losses ?? 0) + (satOut ?? 0)),
  )
  const prizes = prizesOn(kept)
  return {
    groupId: group.id,
    time,
    date: toDateColumn(date),
    status: 'closed',
    scoringStartedAt: now(),
    counts: cards.every(({ counts }) => counts),
    rules: group.rules,
    prizePlan: { ...group.prizePlan, buyIn: 0, prizes, onePrizeEach: false, subsWin: true, setAside: [] },
    winnersNamed: prizes.length > 0,
    theme: isTotals ? 'The season so far' : '',
    roundsPlayed: isTotals ? HOLDS_TOTALS.roundsPlayed : Math.max(...lengths),
  }
}

/** A night that will be stored, and whose each card is. */
type Attended = { nightId: string; night: PastNight; players: Map<ResultCard, Person> }

/** None where everyone was left out. */
function attended(night: PastNight, { playerFor }: Finders): Attended[] {
  const [players, seated] = [new Map<ResultCard, Person>(), new Set<Person>()]
  for (const card of night.cards) {
    const player = isGuest(card) ? { id: ulid(), name: card.name } : playerFor(card.name)
    if (!player) continue
    if (seated.has(player))
      throw new Refusal(
        'seated-already',
        `${player.name} would have two cards on ${formatDate(night.date, 'short')}. Check who is who.`,
      )
    seated.add(player)
    players.set(card, player)
  }
  return players.size > 0 ? [{ nightId: ulid(), night, players }] : []
}

function rowsOf(
  group: GroupRecord,
  { nightId, night, players }: Attended,
  { playerCalled }: Finders,
): NightRows {
  const [{ isTotals }, groupId] = [night, group.id]
  const ofNight = { groupId, nightId }
  const rows: NightRows = { Night: [], Player: [], Seat: [], Scorecard: [], Host: [], Decision: [] }
  rows.Night.push({ ...nightRow(group, night, [...players.keys()]), id: nightId })
  for (const [card, player] of players) {
    if (isGuest(card)) rows.Player.push({ ...player, groupId, role: 'guest', guestNightId: nightId })
    const key = { ...ofNight, playerId: player.id }
    // What she is today says nothing of how she played then.
    const role = card.subFor && !isGuest(card) ? 'sub' : (roleIn(card.role).role ?? 'member')
    const replaced = role === 'member' || !card.subFor ? undefined : playerCalled(card.subFor)?.id
    const isFree = replaced !== player.id && !rows.Seat.some(({ forPlayerId }) => forPlayerId === replaced)
    rows.Seat.push({
      ...key,
      role,
      playing: true,
      playedPart: true,
      forPlayerId: isFree ? replaced : undefined,
    })
    if (card.isHostess && !isGuest(card)) rows.Host.push({ ...key, lead: rows.Host.length === 0 })
    if (card.wins === null && card.points === null) continue
    rows.Scorecard.push({
      ...key,
      ...totalsFrom((field) => card[field]),
      ...(card.wins === null ? { satOut: null } : isTotals && { losses: card.losses ?? 0 }),
      source: 'hostess',
      writtenBy: 'An import',
    })
  }
  const prizes = prizesOn([...players.keys()])
  const winnersOf = (prize?: Prize): string[] =>
    [...players].flatMap(([card, { id }]) => (prize && card.prizes.includes(prize.name) ? id : []))
  for (const prize of prizes) {
    const columns = decisionColumns({ kind: 'announced', winners: winnersOf(prize).sort(), upheld: true })
    rows.Decision.push({ ...ofNight, prizeId: prize.id, ...columns })
  }
  const [winnerId] = winnersOf(prizes.find(({ category }) => category === 'traveler'))
  if (winnerId) rows.Decision.push({ ...ofNight, prizeId: '', kind: 'traveler', winnerId, between: [] })
  return rows
}

/** It refuses whatever could not be stored. A batch's rows are made only as it is stored, since all of them would fill the memory. */
export async function batchesOfNights(nights: PastNight[], finders: Finders): Promise<Attended[][]> {
  const all = await flatMapInTurns(nights, (night) => attended(night, finders))
  return batchesOf(all, Math.ceil(CARDS_AT_ONCE / Math.max(1, ...all.map(({ players }) => players.size))))
}

/** Closed nights with no money. They get no history of their own, which is how an undo tells that nobody has changed them. */
export async function insertPastNights(
  tx: Transaction,
  group: GroupRecord,
  batch: Attended[],
  finders: Finders,
): Promise<void> {
  const all = batch.map((each) => rowsOf(group, each, finders))
  for (const table of TABLES)
    await insertRows(
      tx,
      table,
      all.flatMap((rows): object[] => rows[table]),
    )
}
