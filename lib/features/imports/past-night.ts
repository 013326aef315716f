import { now } from '@/lib/base/clock'
import { insertRows } from '@/lib/base/db/batches'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import { totalsFrom } from '@/lib/bunco/cards'
import type { GroupRecord } from '@/lib/core/records/group'
import { roleIn } from './names'
import type { PastNight } from './plan-results'
import type { ResultCard } from './results'

/**
 * A closed night with no buy-in and no prizes. It gets no history of its own, which is how an undo tells that
 * nobody has changed it. Answers with its id, or with none if everyone at it was left out.
 */
export async function addPastNight(
  tx: Transaction,
  group: GroupRecord,
  { date, time, cards }: PastNight,
  playerFor: (name: string) => Player | undefined,
  /** For whom a sub stood in, who is often given by her first name alone. */
  playerCalled: (name: string) => Player | undefined,
): Promise<string[]> {
  const groupId = group.id
  const isGuest = ({ role }: ResultCard): boolean => roleIn(role).role === 'guest'
  const kept = cards.filter((card) => isGuest(card) || playerFor(card.name))
  if (kept.length === 0) return []

  const lengths = cards.map(({ wins, losses, satOut }) =>
    losses === null
      ? Math.max(group.rules.rounds, (wins ?? 0) + (satOut ?? 0))
      : (wins ?? 0) + losses + (satOut ?? 0),
  )
  const { id: nightId } = await tx.night.create({
    data: {
      groupId,
      time,
      date: toDateColumn(date),
      status: 'closed',
      scoringStartedAt: now(),
      counts: cards.every(({ counts }) => counts),
      rules: group.rules,
      prizePlan: { ...group.prizePlan, buyIn: 0, prizes: [] },
      roundsPlayed: Math.max(1, ...lengths),
    },
  })

  const attendees: Prisma.AttendeeCreateManyInput[] = []
  const scorecards: Prisma.ScorecardCreateManyInput[] = []
  for (const card of kept) {
    const player =
      (!isGuest(card) && playerFor(card.name)) ||
      (await tx.player.create({ data: { groupId, name: card.name, role: 'guest', guestNightId: nightId } }))
    if (attendees.some(({ playerId }) => playerId === player.id))
      throw new Refusal(
        `${player.name} would have two cards on ${formatDate(date, 'short')}. Check who is who.`,
      )
    const key = { groupId, nightId, playerId: player.id }
    const role = card.subFor && !isGuest(card) ? 'sub' : (roleIn(card.role).role ?? player.role)
    const replaced = role === 'member' || !card.subFor ? undefined : playerCalled(card.subFor)?.id
    attendees.push({
      ...key,
      role,
      playing: true,
      playedPart: true,
      forPlayerId:
        replaced === player.id || attendees.some(({ forPlayerId }) => forPlayerId === replaced)
          ? undefined
          : replaced,
    })
    scorecards.push({
      ...key,
      ...totalsFrom((field) => card[field]),
      source: 'hostess',
      writtenBy: 'An import',
    })
  }
  await insertRows(tx, 'Seat', attendees)
  await insertRows(tx, 'Scorecard', scorecards)
  return [nightId]
}
