import { now } from '@/lib/base/clock'
import { insertRows } from '@/lib/base/db/batches'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatDate } from '@/lib/base/text/dates'
import { totalsFrom } from '@/lib/bunco/cards'
import { BRAGGING_RIGHTS, type Prize } from '@/lib/bunco/prizes'
import { writeHosts } from '@/lib/core/changes/hosts'
import { storeDecision } from '@/lib/core/changes/store-decision'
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

/**
 * A closed night with no money. It gets no history of its own, which is how an undo tells that
 * nobody has changed it. Answers with its id, or with none if everyone at it was left out.
 */
export async function addPastNight(
  tx: Transaction,
  group: GroupRecord,
  { date, time, cards, isTotals }: PastNight,
  playerFor: (name: string) => Player | undefined,
  /** For whom a sub stood in, who is often given by her first name alone. */
  playerCalled: (name: string) => Player | undefined,
): Promise<string[]> {
  const groupId = group.id
  const isGuest = ({ role }: ResultCard): boolean => role === 'guest'
  const kept = cards.filter((card) => isGuest(card) || playerFor(card.name))
  if (kept.length === 0) return []

  const lengths = cards.map(({ wins, losses, satOut }) =>
    Math.max(losses === null ? group.rules.rounds : 1, (wins ?? 0) + (losses ?? 0) + (satOut ?? 0)),
  )
  const prizes = [...new Set(kept.flatMap((card) => card.prizes))].slice(0, LIMITS.prizes).map(prizeCalled)
  const { id: nightId } = await tx.night.create({
    data: {
      groupId,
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
    },
  })

  const attendees: Prisma.AttendeeCreateManyInput[] = []
  const scorecards: Prisma.ScorecardCreateManyInput[] = []
  const ids = new Map<ResultCard, string>()
  for (const card of kept) {
    const player =
      (!isGuest(card) && playerFor(card.name)) ||
      (await tx.player.create({ data: { groupId, name: card.name, role: 'guest', guestNightId: nightId } }))
    if (attendees.some(({ playerId }) => playerId === player.id))
      throw new Refusal(
        `${player.name} would have two cards on ${formatDate(date, 'short')}. Check who is who.`,
      )
    const key = { groupId, nightId, playerId: player.id }
    ids.set(card, player.id)
    // What she is today says nothing of how she played then.
    const role = card.subFor && !isGuest(card) ? 'sub' : (roleIn(card.role).role ?? 'member')
    const replaced = role === 'member' || !card.subFor ? undefined : playerCalled(card.subFor)?.id
    const isFree = replaced !== player.id && !attendees.some(({ forPlayerId }) => forPlayerId === replaced)
    attendees.push({
      ...key,
      role,
      playing: true,
      playedPart: true,
      forPlayerId: isFree ? replaced : undefined,
    })
    if (card.wins === null && card.points === null) continue
    scorecards.push({
      ...key,
      ...totalsFrom((field) => card[field]),
      ...(card.wins === null ? { satOut: null } : isTotals && { losses: card.losses ?? 0 }),
      source: 'hostess',
      writtenBy: 'An import',
    })
  }
  await insertRows(tx, 'Seat', attendees)
  await insertRows(tx, 'Scorecard', scorecards)
  const idsWhere = (holds: (card: ResultCard) => boolean): string[] =>
    kept.filter(holds).flatMap((card) => ids.get(card) ?? [])
  const night = { groupId, id: nightId }
  const hostIds = idsWhere((card) => card.isHostess && !isGuest(card))
  if (hostIds.length > 0) await writeHosts(tx, night, hostIds)
  for (const { id, name } of prizes) {
    const winners = idsWhere((card) => card.prizes.includes(name)).sort()
    await storeDecision(tx, night, id, { kind: 'announced', winners, upheld: true })
  }
  const traveler = prizes.find(({ category }) => category === 'traveler')
  const [winnerId] = idsWhere((card) => card.prizes.includes(traveler?.name ?? ''))
  if (winnerId)
    await tx.decision.create({
      data: { groupId, nightId, prizeId: '', kind: 'traveler', winnerId, between: [] },
    })
  return [nightId]
}
