import { type NightAccess, NO_ACCESS } from '@/lib/auth/access'
import type { PlayEvent } from '@/lib/bunco/play'
import { db, type Transaction } from '@/lib/db/client'
import type { NightStatus } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory } from '@/lib/history/mutations'
import { announce } from '@/lib/live/hub'
import { requireStatus } from '@/lib/nights/change'
import { LIMITS } from '@/lib/site/limits'
import { EVENT_FIELDS, type StoredEvent, toStoredEvent } from './log'
import { moveOn, takeBackRound } from './rounds'

type Gate = {
  status: NightStatus
  onPaper: boolean
  tables: number | null
  latest: number | null
  taps: number
}

/**
 * A shared lock: tables never wait for each other, while closing the night or seating a round waits for them all.
 * The facts are read by a second statement, which sees whatever was committed during the wait.
 */
async function gateFor(
  tx: Transaction,
  { groupId, nightId }: NightAccess,
  round: number,
  table: number,
): Promise<Gate> {
  await tx.$executeRaw`SELECT FROM "Night" WHERE id = ${nightId} FOR SHARE`
  const [gate] = await tx.$queryRaw<Gate[]>`
    SELECT status::text, "onPaper",
      (SELECT tables FROM "Round" WHERE "groupId" = ${groupId} AND "nightId" = ${nightId} AND number = ${round}),
      (SELECT max(number) FROM "Round" WHERE "groupId" = ${groupId} AND "nightId" = ${nightId}) AS latest,
      (SELECT count(*)::int FROM "PlayEvent" WHERE "nightId" = ${nightId} AND round = ${round} AND "table" = ${table}) AS taps
    FROM "Night" WHERE id = ${nightId} AND "groupId" = ${groupId}`
  if (!gate) throw new Refusal(NO_ACCESS)
  return gate
}

export async function appendEvents(
  tx: Transaction,
  { groupId, nightId, actor }: NightAccess,
  events: PlayEvent[],
): Promise<StoredEvent[]> {
  const rows = await tx.playEvent.createManyAndReturn({
    data: events.map(({ id, round, table, ...event }) => ({
      groupId,
      nightId,
      id,
      round,
      table,
      event,
      actor,
    })),
    select: EVENT_FIELDS,
    skipDuplicates: true,
  })
  const fresh = rows.map(toStoredEvent)
  if (fresh.length > 0)
    await announce(tx, nightId, ...fresh.map((event) => ({ type: 'tap' as const, event })))
  return fresh
}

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

/**
 * Stores one table's taps for one round, each once, and answers with them as stored. A retry of taps that
 * arrived in time succeeds even after the night has closed.
 */
export async function recordTaps(
  access: NightAccess<'score-table'>,
  events: PlayEvent[],
): Promise<StoredEvent[]> {
  const [first] = events
  if (!first) return []
  const { round, table } = first

  const { gate, fresh } = await db().$transaction(async (tx) => {
    const gate = await gateFor(tx, access, round, table)
    const fresh = await appendEvents(tx, access, events)
    if (fresh.length === 0) return { gate, fresh }
    requireStatus(gate, ['open'])
    if (gate.onPaper) throw new Refusal('The night has switched to paper cards.')
    if (table > (gate.tables ?? 0)) throw new Refusal('The hostess has changed the tables since.')
    if (gate.taps + fresh.length > LIMITS.tapsInRound)
      throw new Refusal(`A table can have at most ${LIMITS.tapsInRound} taps in a round.`)
    if (round !== gate.latest) {
      await announce(tx, access.nightId, { type: 'changed' })
      await recordHistory(tx, access, {
        subject: `Round ${round}, table ${table}`,
        after: 'changed afterwards',
      })
    }
    return { gate, fresh }
  })

  // After the commit, so that of tables reporting at once the last sees all. A retry comes here too.
  if (gate.status === 'open' && events.some(({ kind }) => kind === 'result' || kind === 'undo')) {
    if (round === gate.latest && (await everyTableHasReported(access, round, gate.tables ?? 0)))
      await moveOn(access)
    if (round + 1 === gate.latest && fresh.some(({ kind }) => kind === 'undo'))
      await takeBackRound(access, round + 1)
  }
  if (fresh.length === events.length) return fresh
  const { groupId, nightId } = access
  return (
    await db().playEvent.findMany({
      where: { groupId, nightId, id: { in: events.map(({ id }) => id) } },
      select: EVENT_FIELDS,
    })
  ).map(toStoredEvent)
}
