import { createHash, randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import { inTransaction, type SqlSession } from '@/lib/base/runtime/connection'

export type Migration = { name: string; sql: string }

// The lock and the table are Prisma's own, so that its tools agree with this runner.
export const ADVISORY_LOCK = 72707369
const CREATE_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`

export function readMigrations(projectRoot: string): Migration[] {
  const folder = path.join(projectRoot, 'prisma', 'migrations')
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: fs.readFileSync(path.join(folder, name, 'migration.sql'), 'utf8') }))
}

/** Line ends are left out, since a Windows checkout may change them. */
function checksumOf({ sql }: Migration): string {
  return createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex')
}

async function pendingMigrations(session: SqlSession, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await session.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  for (const { name, checksum } of rows) {
    const known = migrations.find((migration) => migration.name === name)
    if (!known)
      throw new Fatal('This database belongs to a newer release of Head Table. Update, then start again.')
    if (checksumOf(known) !== checksum) throw new Fatal(`Migration ${name} has changed since it was applied.`)
  }
  return migrations.filter((migration) => !rows.some(({ name }) => name === migration.name))
}

async function apply(session: SqlSession, migration: Migration): Promise<void> {
  await inTransaction(session, async () => {
    await session.exec(migration.sql)
    await session.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(migration), migration.name],
    )
  }).catch((error: unknown) => {
    throw new Fatal(`Migration ${migration.name} failed and changed nothing (${reasonFor(error)}).`)
  })
}

/** `beforeUpgrade` runs only when a database that is in use is about to change. */
export async function migrate(
  session: SqlSession,
  migrations: Migration[],
  beforeUpgrade?: () => Promise<unknown>,
): Promise<void> {
  await session.exec(`SELECT pg_advisory_lock(${ADVISORY_LOCK})`)
  try {
    await session.exec(CREATE_TABLE).catch((error: unknown) => {
      throw new Fatal(`Cannot create tables in the database (${reasonFor(error)}).`)
    })
    const pending = await pendingMigrations(session, migrations)
    if (pending.length > 0 && pending.length < migrations.length) await beforeUpgrade?.()
    for (const migration of pending) await apply(session, migration)
  } finally {
    await session.exec(`SELECT pg_advisory_unlock(${ADVISORY_LOCK})`)
  }
}
