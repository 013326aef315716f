import { setTimeout as sleep } from 'node:timers/promises'
import { GAP, NEWS_CHANNEL } from '@/lib/base/db/hub'
import { ADVISORY_LOCK, type Migration } from '@/lib/base/db/migrate'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import { isRefusal } from '@/lib/base/errors/refusal'
import type { Connection, SqlSession } from '@/lib/base/runtime/connection'
import { tablesInOrder } from './dump'
import { isFromNewerRelease, type OpenBackup, withBackup } from './format'
import { withScratchSchema } from './scratch-schema'

export function requireRestorable({ name, header }: OpenBackup, migrations: Migration[]): void {
  if (isFromNewerRelease(header) || header.migrations.some((had, index) => migrations[index]?.name !== had))
    throw new Fatal(
      `${name} is from a newer release of Head Table. Update, then restore it. Nothing was changed.`,
    )
}

async function load(connection: Connection, session: SqlSession, { batches }: OpenBackup): Promise<void> {
  const tables = await tablesInOrder(session)
  for await (const { table, rows } of batches) {
    if (!tables.includes(table)) throw new Error(`it has an unknown table, ${table}`)
    connection.requireDiskFor?.(0)
    await session.query(
      `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::text::json)`,
      [JSON.stringify(rows)],
    )
  }
}

/** Each schema has enum types of its own, so their values go by way of text. */
const COLUMNS_TO_COPY = `
  SELECT quote_ident(attname) AS name,
    CASE WHEN typnamespace = current_schema()::regnamespace THEN '::text::' || format_type(atttypid, NULL) ELSE '' END AS cast
  FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
  WHERE attrelid = quote_ident($1)::regclass AND attnum > 0 AND NOT attisdropped`

async function copyFrom(connection: Connection, session: SqlSession, schema: string): Promise<void> {
  for (const table of await tablesInOrder(session)) {
    const source = `${schema}."${table}"`
    const size = await session.query<{ bytes: number }>(
      'SELECT pg_total_relation_size($1::text)::float8 AS bytes',
      [source],
    )
    connection.requireDiskFor?.(size.rows[0]?.bytes ?? 0)
    const { rows: columns } = await session.query<{ name: string; cast: string }>(COLUMNS_TO_COPY, [table])
    await session.exec(
      `INSERT INTO "${table}" (${columns.map(({ name }) => name)})
       SELECT ${columns.map(({ name, cast }) => name + cast)} FROM ${source}`,
    )
  }
}

async function advanceSequences(session: SqlSession): Promise<void> {
  const { rows } = await session.query<{ relation: string; field: string }>(`
    SELECT quote_ident(table_name) AS relation, column_name::text AS field FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name ~ '^[A-Z]' AND column_default LIKE 'nextval%'`)
  for (const { relation, field } of rows)
    await session.query(`SELECT setval(pg_get_serial_sequence($1, $2), max("${field}")) FROM ${relation}`, [
      relation,
      field,
    ])
}

/** Well under the second after which Postgres would look for a deadlock, and end one side of it. */
const LOCK_WAIT_MS = 100
const MOST_TRIES = 300
const LOCK_NOT_AVAILABLE = '55P03'

/** A running site takes tables in any order, so this lets go of them all whenever it has to wait, and starts again. */
async function emptyEveryTable(session: SqlSession): Promise<void> {
  const tables = (await tablesInOrder(session)).map((table) => `"${table}"`).join()
  await session.exec('SAVEPOINT unlocked')
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      await session.exec(`SET LOCAL lock_timeout = ${LOCK_WAIT_MS}; TRUNCATE ${tables}; RESET lock_timeout`)
      return
    } catch (error) {
      if ((error as { code?: string }).code !== LOCK_NOT_AVAILABLE) throw error
      await session.exec('ROLLBACK TO SAVEPOINT unlocked')
      await sleep(LOCK_WAIT_MS)
    }
  }
  throw new Error('something else has been using the database for a minute')
}

type Fill = (session: SqlSession) => Promise<void>

async function replaceRows(session: SqlSession, fill: Fill): Promise<void> {
  await emptyEveryTable(session)
  await fill(session)
  await session.exec('SET CONSTRAINTS ALL IMMEDIATE')
  await advanceSequences(session)
}

/**
 * Tables of one row that a restore does not simply replace. The site keeps its secret if the backup is from before
 * they held one, and keeps its bucket and key because those are on the sheet that the operator printed last.
 */
const CARRIED_OVER = { SiteSecret: 'if the backup has none', BackupPlan: 'always' } as const

/** Reads those rows, and answers with the step that puts them back. */
async function carryOver(session: SqlSession): Promise<() => Promise<void>> {
  const tables = await tablesInOrder(session)
  const carried: { table: string; isAlways: boolean; row: string }[] = []
  for (const [table, when] of Object.entries(CARRIED_OVER).filter(([name]) => tables.includes(name))) {
    const { rows } = await session.query<{ row: string }>(
      `SELECT row_to_json(t)::text AS row FROM "${table}" t`,
    )
    carried.push(...rows.map(({ row }) => ({ table, isAlways: when === 'always', row })))
  }
  return async () => {
    for (const { table, isAlways, row } of carried) {
      if (isAlways) await session.exec(`DELETE FROM "${table}"`)
      await session.query(
        `INSERT INTO "${table}" SELECT * FROM json_populate_record(NULL::"${table}", $1::text::json) ON CONFLICT DO NOTHING`,
        [row],
      )
    }
  }
}

/** The one transaction in which the site's own tables change. */
function replaceSite(connection: Connection, fill: Fill): Promise<void> {
  return connection.withTransaction(async (session) => {
    await session.exec(`SELECT pg_advisory_xact_lock(${ADVISORY_LOCK})`)
    const putBack = await carryOver(session)
    await replaceRows(session, fill)
    await putBack()
    // Live screens connect again, since what they show and who may see it have both been replaced.
    await session.query('SELECT pg_notify($1, $2)', [NEWS_CHANNEL, JSON.stringify([GAP])])
  })
}

/**
 * An older backup is loaded into its own release's tables in a scratch schema, migrated there, and copied over.
 * Each migration commits, as it does in an upgrade, because Postgres cannot use a new enum value before that.
 */
function restoreOlder(
  connection: Connection,
  backup: OpenBackup,
  had: Migration[],
  pending: Migration[],
): Promise<void> {
  return withScratchSchema(connection, async (scratch) => {
    for (const { sql } of had) await scratch.commit((session) => session.exec(sql))
    await scratch.commit((session) => replaceRows(session, () => load(connection, session, backup)))
    for (const { sql } of pending) await scratch.commit((session) => session.exec(sql))
    await replaceSite(connection, (session) => copyFrom(connection, session, scratch.name))
  })
}

/**
 * Replaces everything in a database that is up to date, or changes nothing. Rows are stored as they are read, and
 * damage that is found at the file's end rolls them all back.
 */
export async function restoreFrom(
  connection: Connection,
  backup: OpenBackup,
  migrations: Migration[],
): Promise<void> {
  requireRestorable(backup, migrations)
  const had = backup.header.migrations.length
  try {
    if (had === migrations.length)
      await replaceSite(connection, (session) => load(connection, session, backup))
    else await restoreOlder(connection, backup, migrations.slice(0, had), migrations.slice(had))
  } catch (error) {
    if (error instanceof Fatal || isRefusal(error)) throw error
    // A row that is refused may be only the first sign of damage, which the checksum would then name.
    for await (const batch of backup.batches) void batch
    throw new Fatal(`${backup.name} could not be restored (${reasonFor(error)}). Nothing was changed.`)
  }
}

export function restoreBackup(connection: Connection, file: string, migrations: Migration[]): Promise<void> {
  return withBackup(file, (backup) => restoreFrom(connection, backup, migrations))
}
