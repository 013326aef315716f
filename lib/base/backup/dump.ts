import { createHash } from 'node:crypto'
import { now } from '@/lib/base/clock'
import type { Connection, SqlSession } from '@/lib/base/db/connection'
import { endTurn } from '@/lib/base/runtime/turns'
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

/** A photo is never changed and nothing points to one, so the photos can be read after everything else. */
const PHOTOS = 'Photo'

type Rows = [table: string, rows: { json: string }[]]

async function* rowsIn(session: SqlSession, tables: string[]): AsyncIterable<Rows> {
  for (const table of tables) {
    await session.exec(
      `DECLARE dump NO SCROLL CURSOR FOR SELECT row_to_json(t)::text AS json FROM "${table}" t`,
    )
    for (;;) {
      const { rows } = await session.query<{ json: string }>(`FETCH ${ROWS_AT_ONCE} FROM dump`)
      if (rows.length === 0) break
      yield [table, rows]
    }
    await session.exec('CLOSE dump')
  }
}

class PhotoRemoved extends Error {}

/** Photos are most of a backup's size. Each is read by itself, so that the embedded database is free in between. */
async function* photosWith(connection: Connection, ids: { id: string }[]): AsyncIterable<Rows> {
  for (const { id } of ids) {
    await endTurn()
    const { rows } = await connection.withTransaction((session) =>
      session.query<{ json: string }>(
        `SELECT row_to_json(t)::text AS json FROM "${PHOTOS}" t WHERE id = $1`,
        [id],
      ),
    )
    if (rows.length === 0) throw new PhotoRemoved()
    yield [PHOTOS, rows]
  }
}

async function dumpOnce(connection: Connection, file: string): Promise<string> {
  const fingerprint = createHash('sha256')
  async function* linesOf(batches: AsyncIterable<Rows>): AsyncIterable<string> {
    for await (const [table, rows] of batches) {
      const line = `{"table":"${table}","rows":[${rows.map(({ json }) => json).join()}]}`
      if (!HOUSEKEEPING.includes(table)) fingerprint.update(line)
      yield line
    }
  }

  let writing: Promise<void> | undefined
  await connection.withTransaction(async (session) => {
    await session.exec('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY')
    const applied = await session.query<{ name: string }>(
      'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
    )
    const migrations = applied.rows.map(({ name }) => name)
    const header = {
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      createdAt: now().toISOString(),
      migrations,
    }
    const tables = await tablesInOrder(session)
    const photos = tables.includes(PHOTOS)
      ? (await session.query<{ id: string }>(`SELECT id FROM "${PHOTOS}" ORDER BY id`)).rows
      : []
    // The transaction ends with the last row, while the file goes on to take the photos.
    await new Promise<void>((endTransaction, fail) => {
      async function* lines(): AsyncIterable<string> {
        yield* linesOf(
          rowsIn(
            session,
            tables.filter((table) => table !== PHOTOS),
          ),
        )
        endTransaction()
        yield* linesOf(photosWith(connection, photos))
      }
      writing = writeBackupFile(file, header, lines())
      writing.catch(fail)
    })
  })
  await writing
  return fingerprint.digest('hex').slice(0, 12)
}

/** Writes everything as it was at one moment, and answers with a fingerprint of what people have stored. */
export async function dump(connection: Connection, file: string): Promise<string> {
  try {
    return await dumpOnce(connection, file)
  } catch (error) {
    if (error instanceof PhotoRemoved) return dump(connection, file)
    throw error
  }
}
