import { setImmediate as nextTurn } from 'node:timers/promises'
import type { SqlSession } from '@/lib/base/runtime/connection'
import { MB } from '@/lib/base/settings/limits'

// A Postgres server has processes that do this. The embedded database has none.

const LOG_BETWEEN_CHECKPOINTS = 8 * MB

/**
 * The log is kept in two files of 16 MB, and what a large job adds is deleted at the next checkpoint. With no replica
 * to feed, a restore flushes its new tables and does not write them to the log as well, which would take twice the room.
 */
export const LOG_SETTINGS = [
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  'wal_level=minimal',
  'max_wal_senders=0',
]

/** A server's own rule, with a smaller share. Long values such as photos are in tables of their own, which count too. */
const TABLES_WITH_DEAD_ROWS = `
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables WHERE n_dead_tup > 50 + n_live_tup / 10`

const LOG_SINCE_CHECKPOINT = `
  SELECT (pg_current_wal_lsn() - redo_lsn)::float8 AS bytes FROM pg_control_checkpoint()`

/** Frees the room of deleted rows and of the log. It takes one table at a time, and lets requests in between. */
export async function tidy(session: SqlSession, stopping: AbortSignal): Promise<void> {
  await session.exec('SELECT pg_stat_force_next_flush()')
  for (const { name } of (await session.query<{ name: string }>(TABLES_WITH_DEAD_ROWS)).rows) {
    if (stopping.aborted) return
    await session.exec(`VACUUM (PROCESS_TOAST false) ${name}`)
    await nextTurn()
  }
  const [log] = (await session.query<{ bytes: number }>(LOG_SINCE_CHECKPOINT)).rows
  if (log && log.bytes > LOG_BETWEEN_CHECKPOINTS) await session.exec('CHECKPOINT')
}
