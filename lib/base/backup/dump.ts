import { createHash } from 'node:crypto'
import { now } from '@/lib/base/clock'
import { readAtOneMoment, type Selection } from '@/lib/base/db/one-moment'
import type { Connection, SqlSession } from '@/lib/base/runtime/connection'
import { BACKUP_FORMAT, BACKUP_VERSION, writeBackupFile } from './format'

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
  let migrations: string[] = []
  async function chooseEveryTable(session: SqlSession): Promise<Selection[]> {
    const applied = await session.query<{ name: string }>(
      'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
    )
    migrations = applied.rows.map(({ name }) => name)
    return (await tablesInOrder(session)).map((table) => ({ table, json: 'row_to_json(t)::text' }))
  }

  return readAtOneMoment(connection, chooseEveryTable, async (batches) => {
    const fingerprint = createHash('sha256')
    async function* lines(): AsyncIterable<string> {
      for await (const [table, rows] of batches) {
        const line = `{"table":"${table}","rows":[${rows.join()}]}`
        if (!HOUSEKEEPING.includes(table)) fingerprint.update(line)
        yield line
      }
    }
    const createdAt = now().toISOString()
    await writeBackupFile(
      file,
      { format: BACKUP_FORMAT, version: BACKUP_VERSION, createdAt, migrations },
      lines(),
    )
    return fingerprint.digest('hex').slice(0, 12)
  })
}
