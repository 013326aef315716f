// Gives each database test an empty, migrated database of its project's kind.
import { PGlite } from '@electric-sql/pglite'
import { beforeEach, inject } from 'vitest'
import { connectionTo } from '@/lib/base/db/embedded'
import { openHub } from '@/lib/base/db/hub'
import { readMigrations } from '@/lib/base/db/migrate'
import { openDatabase } from '@/lib/base/db/open'
import { connectServer } from '@/lib/base/db/server'
import { setRuntime } from '@/lib/base/runtime/runtime'
import { readSettings } from '@/lib/base/settings/settings'

const CONNECT = {
  embedded: async () => connectionTo(await PGlite.create()),
  server: () => connectServer(inject('serverUrls')[process.env.VITEST_POOL_ID - 1]),
}

/** Every other row goes with these. Truncating would make each table's files again, which is far slower. */
const ROOTS = [
  'Group',
  'Account',
  'Link',
  'Mail',
  'Receipt',
  'Question',
  'Attempt',
  'SiteSecret',
  'BackupPlan',
  'installation',
]

async function open(kind) {
  const connection = await CONNECT[kind]()
  return {
    ...(await openDatabase(connection, readMigrations(process.cwd()))),
    hub: await openHub(connection),
  }
}

// Opening a database takes seconds, so each worker keeps its own from one file to the next.
const opened = (globalThis.databasesForTests ??= {})
const { prisma, hub, connection } = (opened[inject('database')] ??= await open(inject('database')))

beforeEach(async () => {
  setRuntime({ prisma, connection, hub, settings: readSettings({}), secret: 'a secret for tests' })
  await connection.withSession((session) =>
    session.exec(ROOTS.map((table) => `DELETE FROM "${table}";`).join('')),
  )
})
