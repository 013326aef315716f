import { PrismaClient } from '@/lib/base/generated/client'
import type { Connection } from '@/lib/base/runtime/connection'
import type { Settings } from '@/lib/base/settings/settings'
import { migrate, type Migration } from './migrate'

export type Database = { prisma: PrismaClient; connection: Connection; close(): Promise<void> }

/** Loaded on demand, so that a site on a server never loads the embedded database. */
export async function connect(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  projectRoot: string,
): Promise<Connection> {
  return databaseUrl
    ? (await import('./server')).connectServer(databaseUrl)
    : (await import('./embedded')).connectEmbedded(dataDir, projectRoot)
}

export async function openDatabase(
  connection: Connection,
  migrations: Migration[],
  beforeUpgrade?: () => Promise<unknown>,
): Promise<Database> {
  await connection.withSession((session) => migrate(session, migrations, beforeUpgrade))
  // The embedded database runs one transaction at a time, so a room full of taps may queue.
  const prisma = new PrismaClient({
    adapter: connection.adapter,
    transactionOptions: { maxWait: 15_000, timeout: 30_000 },
  })
  return {
    prisma,
    connection,
    async close() {
      await prisma.$disconnect()
      await connection.close()
    },
  }
}
