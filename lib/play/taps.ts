import { type NightAccess, NO_ACCESS } from '@/lib/auth/access'
import { foldTable, type PlayEvent } from '@/lib/bunco/play'
import { peopleAt, tableFrom } from '@/lib/bunco/seating'
import { db, type Transaction } from '@/lib/db/client'
import type { NightStatus } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory } from '@/lib/history/mutations'
import { announce } from '@/lib/live/hub'
import { requireStatus } from '@/lib/nights/change'
import { LIMITS } from '@/lib/site/limits'
import { EVENT_FIELDS, type StoredEvent, toStoredEvent } from './log'
import { moveOn, takeBackRound } from './rounds'
import { playerName, ROLL_WORDS, teamName } from './words'

type Gate = {
  status: NightStatus
  onPaper: boolean
  tables: number | null
  latest: number | null
  taps: number
  seated: string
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
      (SELECT count(*)::int FROM "PlayEvent" WHERE "nightId" = ${nightId} AND round = ${round} AND "table" = ${table}) AS taps,
      (SELECT string_agg(coalesce("playerId", ''), ',' ORDER BY chair) FROM generate_series(1, 4) AS chair
        LEFT JOIN "TableSeat" ON "groupId" = ${groupId} AND "nightId" = ${nightId} AND round = ${round} AND "table" = ${table} AND seat = chair) AS seated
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

/** For a round that is over: who had won and rolled Buncos before these taps, and after. */
async function recordCorrection(
  tx: Transaction,
  access: NightAccess,
  seated: string,
  fresh: StoredEvent[],
): Promise<void> {
  const { groupId, nightId, group } = access
  const { round = 0, table = 0 } = fresh[0] ?? {}
  const seats = seated.split(',').map((player) => player || null)
  const rows = await tx.playEvent.findMany({
    where: { groupId, nightId, round, table },
    select: EVENT_FIELDS,
    orderBy: { sequence: 'asc' },
  })
  const players = await tx.player.findMany({ where: { groupId, id: { in: peopleAt([tableFrom(seats)]) } } })
  const names = { names: Object.fromEntries(players.map(({ id, name }) => [id, name])) }
  function said(events: PlayEvent[]): string {
    const { teams, winner, taps } = foldTable(tableFrom(seats), events, group.rules)
    const rolls = taps.flatMap((tap) =>
      tap.kind === 'roll' ? `${ROLL_WORDS[tap.result]} by ${playerName(names, seats[tap.seat - 1])}` : [],
    )
    return [winner === null ? 'no result' : `${teamName(names, teams[winner])} won`, ...rolls].join('; ')
  }
  const all = rows.map(toStoredEvent)
  await recordHistory(tx, access, {
    subject: `Round ${round}, table ${table}`,
    before: said(all.filter(({ id }) => !fresh.some((event) => event.id === id))),
    after: said(all),
  })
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
  taps: (PlayEvent & { seated?: string })[],
): Promise<StoredEvent[]> {
  const events = taps.map(({ seated, ...event }) => event)
  const [first] = taps
  if (!first) return []
  const { round, table } = first

  const { gate, fresh } = await db().$transaction(async (tx) => {
    const gate = await gateFor(tx, access, round, table)
    const fresh = await appendEvents(tx, access, events)
    if (fresh.length === 0) return { gate, fresh }
    requireStatus(gate, ['open'])
    if (gate.onPaper) throw new Refusal('The night has switched to paper cards.')
    if (table > (gate.tables ?? 0) || taps.some(({ seated = gate.seated }) => seated !== gate.seated))
      throw new Refusal('The hostess has changed who sits at that table.')
    if (gate.taps + fresh.length > LIMITS.tapsInRound)
      throw new Refusal(`A table can have at most ${LIMITS.tapsInRound} taps in a round.`)
    if (round !== gate.latest) {
      await announce(tx, access.nightId, { type: 'changed' })
      await recordCorrection(tx, access, gate.seated, fresh)
    }
    return { gate, fresh }
  })

  // After the commit, so that of tables reporting at once the last sees all. A retry comes here too.
  if (gate.status === 'open' && events.some(({ kind }) => kind === 'result' || kind === 'undo')) {
    if (round === gate.latest && (await everyTableHasReported(access, round, gate.tables ?? 0)))
      await moveOn(access)
    const undone = fresh.flatMap((event) => (event.kind === 'undo' ? event.of : []))
    if (round + 1 === gate.latest && undone.length > 0) await takeBackRound(access, round + 1, undone)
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
