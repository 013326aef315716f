import type { Transaction } from '@/lib/base/db/client'
import type { NightStatus } from '@/lib/base/generated/client'
import { type NightAccess, noAccess } from '@/lib/core/access/access'

type TableFacts = {
  status: NightStatus
  date: string
  reopened: boolean
  onPaper: boolean
  tables: number | null
  latest: number | null
  taps: number
  /** A result has been reported before, though it may have been undone. */
  hasResult: boolean
  seated: string
}

/**
 * A shared lock: tables never wait for each other, while closing the night or seating a round waits for them all.
 * The facts are read by a second statement, which sees whatever was committed during the wait.
 */
export async function lockForTaps(
  tx: Transaction,
  { groupId, nightId }: NightAccess,
  round: number,
  table: number,
): Promise<TableFacts> {
  await tx.$executeRaw`SELECT FROM "Night" WHERE id = ${nightId} FOR SHARE`
  const [facts] = await tx.$queryRaw<TableFacts[]>`
    SELECT status::text, date::text, reopened, "onPaper",
      (SELECT tables FROM "Round" WHERE "groupId" = ${groupId} AND "nightId" = ${nightId} AND number = ${round}),
      (SELECT max(number) FROM "Round" WHERE "groupId" = ${groupId} AND "nightId" = ${nightId}) AS latest,
      taps, "hasResult",
      (SELECT string_agg(coalesce("playerId", ''), ',' ORDER BY chair) FROM generate_series(1, 4) AS chair
        LEFT JOIN "TableSeat" ON "groupId" = ${groupId} AND "nightId" = ${nightId} AND round = ${round} AND "table" = ${table} AND seat = chair) AS seated
    FROM "Night", (
      SELECT count(*)::int AS taps, coalesce(bool_or(event->>'kind' = 'result'), false) AS "hasResult"
      FROM "PlayEvent" WHERE "nightId" = ${nightId} AND round = ${round} AND "table" = ${table}) so_far
    WHERE id = ${nightId} AND "groupId" = ${groupId}`
  if (!facts) throw noAccess()
  return facts
}
