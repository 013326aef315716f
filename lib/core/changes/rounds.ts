import { nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import { foldRound, resultsOf, TAKE_BACK_MS } from '@/lib/bunco/play'
import { eventsOf, type PlayLog } from '@/lib/bunco/play-log'
import { seatAfter } from '@/lib/bunco/rounds'
import { peopleAt, type Seating } from '@/lib/bunco/seating'
import type { NightAccess } from '@/lib/core/access/access'
import { recordHistory } from '@/lib/core/history/record-history'
import { type NightRecord, presentAt } from '@/lib/core/records/night'
import { EVENT_FIELDS, readLog, toStoredEvent } from '@/lib/core/records/play-log'
import { readTurns } from '@/lib/core/records/sitting-out'
import { lockNight } from './change-night'
import { writeSeating } from './play-log'

/** For an undo that was tapped just in time to get here. */
const ARRIVAL_MS = 10_000

/** The round after `round`, from its results. Null until every table has reported, or with too few people to play. */
export async function seatingAfter(
  tx: Transaction,
  night: NightRecord,
  log: PlayLog,
  round: number,
): Promise<Seating | null> {
  const results = resultsOf(foldRound(log.rounds[round - 1]?.tables ?? [], eventsOf(log, round), night.rules))
  const present = presentAt(night)
  if (!results || present.length < 2) return null
  return seatAfter(
    { ...night, turns: await readTurns(tx, night) },
    results,
    present,
    log.rounds.slice(0, round),
  )
}

/** Anyone who has missed a round has a short card, and the hostess need not be asked about it. */
export async function seatRound(
  tx: Transaction,
  night: NightRecord,
  round: number,
  seating: Seating,
): Promise<void> {
  await writeSeating(tx, night, round, seating)
  if (round === 1) return

  const first = await tx.round.findFirst({
    where: { nightId: night.id, number: 1 },
    select: { sittingOut: true, seats: { select: { playerId: true } } },
  })
  const fromTheStart = [...(first?.sittingOut ?? []), ...(first?.seats ?? []).map(({ playerId }) => playerId)]
  await tx.attendee.updateMany({
    where: {
      nightId: night.id,
      playerId: { in: peopleAt(seating.tables).filter((player) => !fromTheStart.includes(player)) },
    },
    data: { playedPart: true },
  })
}

/** Does nothing unless every table has reported and there are rounds to come. The caller holds the night's lock. */
export async function seatNextRound(tx: Transaction, night: NightRecord): Promise<void> {
  if (night.status !== 'open' || night.onPaper || night.round === 0 || night.round >= night.rounds) return
  const seating = await seatingAfter(tx, night, await readLog(tx, night), night.round)
  if (seating) await seatRound(tx, night, night.round + 1, seating)
}

export function moveOn(access: NightAccess<'score-table'>): Promise<void> {
  return db().$transaction(async (tx) => seatNextRound(tx, await lockNight(tx, access, { withPlay: false })))
}

/** The last table's report seats the next round at once, so changing it straight away must unseat that round again. */
export function takeBackRound(
  access: NightAccess<'score-table'>,
  round: number,
  undoIds: string[],
): Promise<void> {
  return db().$transaction(async (tx) => {
    const night = await lockNight(tx, access, { withPlay: false })
    const where = { groupId: night.groupId, nightId: night.id }
    if (night.round !== round || night.status !== 'open') return
    if ((await tx.playEvent.count({ where: { ...where, round } })) > 0) return
    const before = await tx.playEvent.findMany({
      where: { ...where, round: round - 1 },
      select: EVENT_FIELDS,
    })
    const results = before.map(toStoredEvent).flatMap(({ id, kind }) => (kind === 'result' ? id : []))
    const undo = before.findLast((row) => {
      const event = toStoredEvent(row)
      return undoIds.includes(event.id) && event.kind === 'undo' && results.includes(event.of)
    })
    if (!undo) return
    // A retry of the undo must not unseat a round that was seated after it.
    const drawnAt = { gt: new Date(nowMs() - TAKE_BACK_MS - ARRIVAL_MS), lte: undo.at }
    const { count } = await tx.round.deleteMany({ where: { ...where, number: round, drawnAt } })
    if (count > 0) await seatNextRound(tx, { ...night, round: round - 1 })
  })
}

/** Where the tables report, more rounds carry on at once, and fewer drop those past the end from every card. */
export async function writeRounds(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  rounds: number,
): Promise<void> {
  if (rounds === night.rounds) return
  await tx.night.update({ where: { id: night.id }, data: { roundsPlayed: rounds } })
  await recordHistory(tx, access, { subject: 'Rounds played', before: `${night.rounds}`, after: `${rounds}` })
  await seatNextRound(tx, { ...night, rounds })
}
