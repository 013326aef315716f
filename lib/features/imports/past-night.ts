import { ulid } from 'ulid'
import { now } from '@/lib/base/clock'
import { insertRows } from '@/lib/base/db/batches'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { batchesOf } from '@/lib/base/runtime/turns'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatDate } from '@/lib/base/text/dates'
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

type Rows = {
  Seat: Prisma.AttendeeCreateManyInput[]
  Scorecard: Prisma.ScorecardCreateManyInput[]
  Host: Prisma.HostCreateManyInput[]
  Decision: Prisma.DecisionCreateManyInput[]
}

/** The embedded database never gives back the memory that a statement took. */
const CARDS_AT_ONCE = 600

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

function rowsAt(
  ofNight: { groupId: string; nightId: string },
  { date, isTotals }: PastNight,
  players: Map<ResultCard, Player>,
  { playerCalled }: Finders,
): Rows {
  const rows: Rows = { Seat: [], Scorecard: [], Host: [], Decision: [] }
  for (const [card, player] of players) {
    if (rows.Seat.some(({ playerId }) => playerId === player.id))
      throw new Refusal(
        'seated-already',
        `${player.name} would have two cards on ${formatDate(date, 'short')}. Check who is who.`,
      )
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

/**
 * Closed nights with no money. They get no history of their own, which is how an undo tells that
 * nobody has changed them. Answers with their ids, and leaves out a night at which everyone was left out.
 */
export async function addPastNights(
  tx: Transaction,
  group: GroupRecord,
  nights: PastNight[],
  finders: Finders,
): Promise<string[]> {
  const groupId = group.id
  const attended = nights
    .map((night) => ({
      nightId: ulid(),
      night,
      kept: night.cards.filter((card) => isGuest(card) || finders.playerFor(card.name)),
    }))
    .filter(({ kept }) => kept.length > 0)
  const largest = Math.max(1, ...attended.map(({ kept }) => kept.length))
  for (const batch of batchesOf(attended, Math.ceil(CARDS_AT_ONCE / largest))) {
    await insertRows(
      tx,
      'Night',
      batch.map(({ nightId, night, kept }) => ({ ...nightRow(group, night, kept), id: nightId })),
    )
    const all: Rows[] = []
    for (const { nightId, night, kept } of batch) {
      const players = new Map<ResultCard, Player>()
      for (const card of kept)
        players.set(
          card,
          (!isGuest(card) && finders.playerFor(card.name)) ||
            (await tx.player.create({
              data: { groupId, name: card.name, role: 'guest', guestNightId: nightId },
            })),
        )
      all.push(rowsAt({ groupId, nightId }, night, players, finders))
    }
    for (const table of ['Seat', 'Scorecard', 'Host', 'Decision'] as const)
      await insertRows(
        tx,
        table,
        all.flatMap((rows): object[] => rows[table]),
      )
  }
  return attended.map(({ nightId }) => nightId)
}
