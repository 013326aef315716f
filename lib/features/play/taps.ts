import { nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { type PlayEvent, seatsOfKey } from '@/lib/bunco/play'
import type { NightAccess } from '@/lib/core/access/access'
import { requireMayScore } from '@/lib/core/changes/change-night'
import { announce } from '@/lib/core/changes/night-news'
import { appendEvents } from '@/lib/core/changes/play-log'
import { moveOn, takeBackRound } from '@/lib/core/changes/rounds'
import { EVENT_FIELDS, type StoredEvent, toStoredEvent } from '@/lib/core/records/play-log'
import { recordCorrection } from './corrections'
import { lockForTaps } from './table-lock'

async function everyTableHasReported(
  { nightId }: NightAccess,
  round: number,
  tables: number,
): Promise<boolean> {
  const [row] = await db().$queryRaw<{ reported: number }[]>`
    SELECT count(DISTINCT "table")::int AS reported FROM "PlayEvent"
    WHERE "nightId" = ${nightId} AND round = ${round} AND event->>'kind' = 'result'`
  return (row?.reported ?? 0) >= tables
}

/** A phone's clock may be wrong by any amount, so only how long the tap waited on it is believed. */
function bySiteClock(tappedAt: number | undefined, sentAt: number | undefined): number | undefined {
  if (tappedAt === undefined || sentAt === undefined || tappedAt > sentAt) return undefined
  return nowMs() - Math.round(sentAt - tappedAt)
}

/** `seated` is the `seatingKey` of the table on the phone's screen. */
type SentTap = PlayEvent & { seated?: string }

/** An undo names a tap and not a chair, so a change of seats means nothing to it. */
function toEvent({ seated, ...tap }: SentTap, seatedNow: string, sentAt: number | undefined): PlayEvent {
  const isForOthers =
    seated !== undefined && seated !== seatedNow && tap.kind !== 'undo' && tap.kind !== 'confirm'
  return {
    ...tap,
    ...(tap.kind === 'result' && { replaces: tap.replaces ?? null }),
    tappedAt: bySiteClock(tap.tappedAt, sentAt),
    seats: isForOthers ? seatsOfKey(seated) : undefined,
  }
}

/** The hostess's answer can seat whoever a phone names, so it may name only people of this night, and each once. */
async function requireOwnPlayers(
  tx: Transaction,
  { groupId, nightId }: NightAccess,
  events: PlayEvent[],
): Promise<void> {
  for (const key of new Set(events.flatMap(({ seats }) => seats?.join() ?? []))) {
    const players = seatsOfKey(key).filter((player) => player !== null)
    const known = await tx.attendee.count({ where: { groupId, nightId, playerId: { in: players } } })
    if (known === 0 || known !== players.length)
      throw new Refusal('not-playing', 'Someone at that table is no longer on this night’s list.')
  }
}

/**
 * Stores one table's taps for one round, each once, and answers with them as stored. A retry of taps that
 * arrived in time succeeds even after the night has closed.
 */
export async function recordTaps(
  access: NightAccess<'score-table'>,
  taps: SentTap[],
  sentAt?: number,
): Promise<StoredEvent[]> {
  const [first] = taps
  if (!first) return []
  const { round, table } = first

  const { facts, fresh } = await db().$transaction(async (tx) => {
    const facts = await lockForTaps(tx, access, round, table)
    const fresh = await appendEvents(
      tx,
      access,
      taps.map((tap) => toEvent(tap, facts.seated, sentAt)),
    )
    if (fresh.length === 0) return { facts, fresh }
    requireMayScore(access, facts)
    if (facts.onPaper) throw new Refusal('wrong-status', 'The night has switched to paper cards.')
    // While a phone had no signal, its table may have been closed, or its round taken back.
    const mayHaveBeenThere = round <= (facts.latest ?? 0) + 1 && taps.every(({ seated }) => seated)
    if (table > (facts.tables ?? 0) && !mayHaveBeenThere)
      throw new Refusal('not-playing', 'Nobody has been seated at that table.')
    await requireOwnPlayers(tx, access, fresh)
    if (facts.taps + fresh.length > LIMITS.tapsInRound)
      throw new Refusal('over-limit', `A table can have at most ${LIMITS.tapsInRound} taps in a round.`)
    const isSetAside = fresh.some(({ seats }) => seats)
    const changesResult = facts.hasResult && fresh.some(({ kind }) => kind === 'result')
    if (round !== facts.latest || facts.reopened || isSetAside || changesResult) {
      await announce(tx, access.nightId, { type: 'changed' })
      await recordCorrection(tx, access, facts.seated, fresh)
    }
    return { facts, fresh }
  })

  // After the commit, so that of tables reporting at once the last sees all. A retry comes here too.
  if (facts.status === 'open' && taps.some(({ kind }) => kind === 'result' || kind === 'undo')) {
    if (round === facts.latest && (await everyTableHasReported(access, round, facts.tables ?? 0)))
      await moveOn(access)
    const undoIds = taps.flatMap(({ id, kind }) => (kind === 'undo' ? id : []))
    if (round + 1 === facts.latest && undoIds.length > 0) await takeBackRound(access, round + 1, undoIds)
  }
  if (fresh.length === taps.length) return fresh
  const { groupId, nightId } = access
  return (
    await db().playEvent.findMany({
      where: { groupId, nightId, id: { in: taps.map(({ id }) => id) } },
      select: EVENT_FIELDS,
    })
  ).map(toStoredEvent)
}
