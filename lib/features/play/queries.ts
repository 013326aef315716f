import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { mostWinsFirst } from '@/lib/bunco/cards'
import { type CreditedRoll, rollsIn } from '@/lib/bunco/credited-rolls'
import { foldRound, type RollEvent, rollsAmong, type TableState, TAKE_BACK_MS } from '@/lib/bunco/play'
import { eventsOf, travelerBefore } from '@/lib/bunco/play-log'
import { countsOnCard } from '@/lib/bunco/prizes'
import { type Seating, type Seats, seatsAt } from '@/lib/bunco/seating'
import { turnsToTheEnd } from '@/lib/bunco/sitting-out'
import { type NightAccess, noAccess } from '@/lib/core/access/access'
import { type NightRecord, roomAt } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { cardsAt, pickingOrderAt, settlementOf } from '@/lib/core/records/night-results'
import { readNightRows } from '@/lib/core/records/night-rows'
import { EMPTY_LOG, readLog, readLogs, type StoredEvent } from '@/lib/core/records/play-log'
import { toNightRecords } from '@/lib/core/records/read-nights'
import { readTurns } from '@/lib/core/records/sitting-out'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { whatStopsClosing } from '@/lib/features/prizes/review'
import { describeOutcome, describeReward } from '@/lib/features/prizes/words'

/** All that a table's phone or the big screen needs. It is the same for everyone, and has only names and scores. */
export type PlayView = Pick<
  NightRecord,
  'id' | 'groupId' | 'status' | 'onPaper' | 'rules' | 'rounds' | 'round'
> &
  Seating & {
    names: Record<string, string>
    events: StoredEvent[]
    /** Whether a baby is worth asking who rolled it. */
    countsBabies: boolean
    /** How much longer the last round's results can be taken back. */
    takeBackMs: number
    before: {
      traveler: string | null
      buncos: CreditedRoll[]
      tables: (Pick<TableState, 'teams' | 'winner'> & {
        seats: Seats
        rolls: RollEvent[]
        resultId?: string
      })[]
    }
    /** Where a later round was seated than the one shown, the traveler may have moved on since. */
    after?: { traveler: string | null }
    /** `moreLevel` have as many wins as the last one listed. */
    leaders: { player: string; wins: number }[]
    moreLevel: number
    /** Null until they are settled. */
    prizes: { name: string; reward: string; winners: string; why: string }[] | null
    /** Where everyone brings a gift, once the prizes are settled. */
    picking: string[] | null
    /** The name that has just come out of the hat. */
    raffle: { id: string; prize: string; winner: string } | null
  }

const LEADERS_SHOWN = 5

function prizesOf(night: NightRecord): PlayView['prizes'] {
  const isUnderWay = night.round < night.rounds || night.onPaper
  if (night.status !== 'closed' && (isUnderWay || whatStopsClosing(night))) return null
  return wonPrizes(night).map(({ outcome, prize, winners }) => ({
    name: prize.name,
    reward: describeReward(prize, night.currency),
    winners,
    why: describeOutcome(outcome, night),
  }))
}

/** `earlierRound` is for a correction. */
export async function readPlayView(
  { group, nightId }: NightAccess,
  earlierRound?: number,
): Promise<PlayView> {
  const [rows, logs] = await Promise.all([
    readNightRows(db(), group.id, { ids: [nightId] }),
    readLogs(db(), group.id, [nightId]),
  ])
  const [night] = toNightRecords(rows, group, logs)
  if (!night) throw noAccess()
  const { id, groupId, status, onPaper, rules, rounds } = night
  const log = logs.get(id) ?? EMPTY_LOG
  const round = Math.min(log.rounds.length, rounds, earlierRound ?? Infinity)
  const lastTables = log.rounds[round - 2]?.tables ?? []
  const lastEvents = eventsOf(log, round - 1)
  const lastStates = foldRound(lastTables, lastEvents, rules)
  const ranked = cardsAt(night)
    .filter(({ wins }) => wins > 0)
    .sort(mostWinsFirst)
  const drawn = await db().round.findFirst({
    where: { groupId, nightId, number: round },
    select: { drawnAt: true },
  })
  const prizes = prizesOf(night)
  const draw = traitsOf(night).hasSignUp
    ? await db().draw.findFirst({ where: { groupId, nightId, onScreen: true }, include: { winner: true } })
    : null

  return {
    id,
    groupId,
    status,
    onPaper,
    rules,
    rounds,
    round,
    takeBackMs: Math.max(0, Number(drawn?.drawnAt ?? 0) + TAKE_BACK_MS - nowMs()),
    ...(log.rounds[round - 1] ?? { tables: [], sittingOut: [] }),
    names: Object.fromEntries(
      [...night.attendees, ...night.absent].map(({ player }) => [player.id, player.name]),
    ),
    events: eventsOf(log, round),
    countsBabies:
      countsOnCard(rules, night.prizePlan).includes('babies') || rules.traveler === 'three-of-a-kind',
    before: {
      traveler: travelerBefore(log, rules, round),
      buncos: rollsIn(lastTables, lastStates, lastEvents, rules).filter(({ result }) => result === 'bunco'),
      tables: lastStates.map(({ teams, winner, taps, reports }, index) => ({
        seats: seatsAt(lastTables[index]),
        rolls: rollsAmong(taps),
        teams,
        winner,
        resultId: reports[0]?.id,
      })),
    },
    after: log.rounds.length > round ? { traveler: night.traveler } : undefined,
    leaders: ranked.slice(0, LEADERS_SHOWN).map(({ player, wins }) => ({ player, wins })),
    moreLevel: ranked.slice(LEADERS_SHOWN).filter(({ wins }) => wins === ranked[LEADERS_SHOWN - 1]?.wins)
      .length,
    prizes,
    picking: prizes && pickingOrderAt(night, settlementOf(night)),
    raffle: draw && { id: draw.id, prize: draw.prize, winner: draw.winner.name },
  }
}

/** Who sits out each round: as it was for those that have been seated, and as it will be for the rest. */
export async function listTurns(
  { groupId }: NightAccess<'see-invitation'>,
  night: NightRecord,
): Promise<string[][]> {
  const order = await readTurns(db(), { ...night, groupId })
  const { rounds } = await readLog(db(), night)
  return turnsToTheEnd(
    order,
    roomAt(night, order.length).sittingOut,
    night.rounds,
    rounds.map(({ sittingOut }) => sittingOut),
  )
}
