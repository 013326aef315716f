import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { NEWS_CHANNEL } from '@/lib/base/db/hub'
import type { PlayEvent } from '@/lib/bunco/play'
import { peopleAt, type Seating, seatsAt } from '@/lib/bunco/seating'
import type { NightProof } from '@/lib/core/access/access'
import { lastTakersAt, type NightRecord } from '@/lib/core/records/night'
import type { NightSummary } from '@/lib/core/records/night-summary'
import type { StoredEvent } from '@/lib/core/records/play-log'
import { requireRoomFor } from './change-night'

export async function writeSeating(
  tx: Transaction,
  { groupId, id: nightId }: NightSummary,
  round: number,
  { tables, sittingOut }: Seating,
): Promise<void> {
  requireRoomFor(peopleAt(tables).length)
  const key = { groupId, nightId, number: round }
  const data = { tables: tables.length, sittingOut }
  await tx.round.upsert({
    where: { groupId_nightId_number: key },
    create: { ...key, ...data, drawnAt: now(), drawnFor: peopleAt(tables).length + sittingOut.length },
    update: data,
  })
  await tx.tableSeat.deleteMany({ where: { groupId, nightId, round } })
  await tx.tableSeat.createMany({
    data: tables.flatMap((table, index) =>
      seatsAt(table).flatMap((playerId, seat) =>
        playerId === null ? [] : { groupId, nightId, round, table: index + 1, seat: seat + 1, playerId },
      ),
    ),
  })
}

/** A closed night takes no more events, so what they came to is stored, and standings never read the log. */
export async function storeTableCards(tx: Transaction, night: NightRecord): Promise<void> {
  const where = { groupId: night.groupId, nightId: night.id }
  await tx.scorecard.deleteMany({ where: { ...where, source: 'table' } })
  await tx.scorecard.createMany({
    data: night.attendees.flatMap(({ player, sources }) =>
      sources.table
        ? {
            ...where,
            ...sources.table,
            playerId: player.id,
            source: 'table' as const,
            writtenBy: 'The tables',
          }
        : [],
    ),
  })
  await tx.$executeRaw`UPDATE "Seat"
    SET "hadTraveler" = "playerId" IS NOT DISTINCT FROM ${night.traveler}::text,
      "tookTravelerInLastRound" = "playerId" = ANY(${lastTakersAt(night)}::text[])
    WHERE "groupId" = ${night.groupId} AND "nightId" = ${night.id}`
}

/**
 * Stores and announces the events that are new, in their order, and answers with those. It is one hand-written
 * statement, since every tap comes here and Prisma would compile its own insert afresh each time.
 */
export async function appendEvents(
  tx: Transaction,
  { groupId, nightId, actor }: NightProof,
  events: PlayEvent[],
): Promise<StoredEvent[]> {
  const rows = await tx.$queryRaw<{ event: StoredEvent }[]>`
    WITH fresh AS (
      INSERT INTO "PlayEvent" ("groupId", "nightId", id, round, "table", event, actor, at)
      SELECT ${groupId}::text, ${nightId}::text, sent->>'id', (sent->>'round')::int, (sent->>'table')::int,
        sent - '{id,round,table}'::text[], ${actor}::text, ${now().toISOString()}::text::timestamp
      FROM jsonb_array_elements(${JSON.stringify(events)}::text::jsonb) WITH ORDINALITY AS batch (sent, place)
      ORDER BY place
      ON CONFLICT DO NOTHING
      RETURNING "nightId", event || jsonb_build_object('id', id, 'round', round, 'table', "table",
        'sequence', sequence, 'arrivedAt', (extract(epoch FROM at) * 1000)::bigint) AS event)
    SELECT event,
      pg_notify(${NEWS_CHANNEL}, json_build_array("nightId", json_build_object('type', 'tap', 'event', event))::text)::text
    FROM fresh`
  return rows.map(({ event }) => event)
}
