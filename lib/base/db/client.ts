import type { Prisma, PrismaClient } from '@/lib/base/generated/client'
import { isLargeJobRunning } from '@/lib/base/runtime/large-jobs'
import { runtime } from '@/lib/base/runtime/runtime'

/** Inside a transaction use only this: on the embedded database's one connection, `db()` would wait for ever. */
export type Transaction = Prisma.TransactionClient

export function db(): PrismaClient {
  return runtime().prisma
}

export async function databaseAnswers(): Promise<boolean> {
  // A long restore holds the embedded database, and a host that heard nothing would restart the site in the middle of it.
  if (!runtime().settings.databaseUrl && isLargeJobRunning()) return true
  return db().$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  )
}
