import { createHash } from 'node:crypto'
import { now } from '@/lib/base/clock'
import { rowsAtOnce } from '@/lib/base/db/batches'
import type { Connection, SqlSession } from '@/lib/base/db/connection'
import { BACKUP_FORMAT, BACKUP_VERSION, writeBackupFile } from './format'

const ROWS_AT_ONCE = 2000

/** These change by themselves, and are no reason for another backup. */
export const HOUSEKEEPING = ['Mail', 'Chase', 'Told', 'Receipt', 'Question', 'Attempt']

/**
 * Our tables, each after those that it points to. They come from the catalog, so that a backup made before an
 * upgrade has that release's tables, and none can be forgotten. Keys that are checked at commit need no order.
 */
export async function tablesInOrder(session: SqlSession): Promise<string[]> {
  const { rows } = await session.query<{ name: string; parents: string[] }>(`
    SELECT relname::text AS name, ARRAY(
      SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
      WHERE conrelid = own.oid AND contype = 'f' AND NOT condeferrable) AS parents
    FROM pg_class own WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname ~ '^[A-Z]' ORDER BY 1`)
  const ordered = new Set<string>()
  function visit(name: string): void {
    for (const parent of rows.find((row) => row.name === name)?.parents ?? [])
      if (parent !== name) visit(parent)
    ordered.add(name)
  }
  for (const { name } of rows) visit(name)
  return [...ordered]
}

/** Writes everything as it was at one moment, and answers with a fingerprint of what people have stored. */
export function dump(connection: Connection, file: string): Promise<string> {
  return connection.withTransaction(async (session) => {
    await session.exec('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY')
    const applied = await session.query<{ name: string }>(
      'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
    )
    const fingerprint = createHash('sha256')

    async function* batches(): AsyncIterable<string> {
      for (const table of await tablesInOrder(session)) {
        await session.exec(
          `DECLARE dump NO SCROLL CURSOR FOR SELECT row_to_json(t)::text AS json FROM "${table}" t`,
        )
        for (;;) {
          const { rows } = await session.query<{ json: string }>(
            `FETCH ${rowsAtOnce(table, ROWS_AT_ONCE)} FROM dump`,
          )
          if (rows.length === 0) break
          const batch = `{"table":"${table}","rows":[${rows.map(({ json }) => json).join()}]}`
          if (!HOUSEKEEPING.includes(table)) fingerprint.update(batch)
          yield batch
        }
        await session.exec('CLOSE dump')
      }
    }
    await writeBackupFile(
      file,
      {
        format: BACKUP_FORMAT,
        version: BACKUP_VERSION,
        createdAt: now().toISOString(),
        migrations: applied.rows.map(({ name }) => name),
      },
      batches(),
    )
    return fingerprint.digest('hex').slice(0, 12)
  })
}
