import { db } from '@/lib/base/db/client'
import type { Migration } from '@/lib/base/db/migrate'
import { Fatal } from '@/lib/base/errors/fatal'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Connection } from '@/lib/base/runtime/connection'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import type { Backups } from '@/lib/base/runtime/runtime'
import { refreshSecret } from '@/lib/base/secrets/site-secret'
import { dump } from './dump'
import { afterSaving } from './folder'
import { withBackup } from './format'
import { requireRestorable, restoreFrom } from './restore'
import { servedFromDisk } from './scratch-file'

/** How a running site makes and restores backups, for its pages and its bucket. */
export function backupsOf(connection: Connection, dataDir: string, migrations: Migration[]): Backups {
  async function read(): ReturnType<Backups['read']> {
    const [stream, fingerprint] = await servedFromDisk(dataDir, (file) => dump(connection, file))
    return { stream, fingerprint }
  }

  function restore(bytes: ReadableStream<Uint8Array>): Promise<Date> {
    return withBackup(bytes, async (backup) => {
      requireRestorable(backup, migrations)
      const replace = (): Promise<void> => restoreFrom(connection, backup, migrations)
      await ((await db().account.count()) ? afterSaving(connection, dataDir, replace) : replace())
      await refreshSecret()
      return new Date(Date.parse(backup.header.createdAt) || 0)
    }).catch((error: unknown) =>
      Promise.reject(error instanceof Fatal ? new Refusal('damaged', error.message) : error),
    )
  }

  return { read: () => oneAtATime(read), restore: (bytes) => oneAtATime(() => restore(bytes)) }
}
