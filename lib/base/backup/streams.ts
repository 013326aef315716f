import fs from 'node:fs'
import { db } from '@/lib/base/db/client'
import type { Connection } from '@/lib/base/db/connection'
import type { Migration } from '@/lib/base/db/migrate'
import { Fatal } from '@/lib/base/errors/fatal'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Backups } from '@/lib/base/runtime/runtime'
import { refreshSecret } from '@/lib/base/secrets/site-secret'
import { dump } from './dump'
import { saveBackup } from './folder'
import { checkBackup, restoreBackup } from './restore'
import { scratchFiles, streamOf, withScratchFile } from './scratch-file'

/** For pages and the bucket. Each goes by way of a file, so that a slow phone never holds the database. */
export function backupsOf(connection: Connection, dataDir: string, migrations: Migration[]): Backups {
  async function restoreFile(file: string): Promise<Date> {
    try {
      const { createdAt } = await checkBackup(file, migrations)
      if (await db().account.count()) await saveBackup(connection, dataDir, 'before-restore')
      await restoreBackup(connection, file, migrations)
      await refreshSecret()
      return new Date(Date.parse(createdAt) || 0)
    } catch (error) {
      throw error instanceof Fatal ? new Refusal(error.message.replace(file, 'That file')) : error
    }
  }

  return {
    async read() {
      let failure: unknown
      // She most needs a download when the data's own disk is full.
      for (const file of scratchFiles(dataDir)) {
        try {
          const fingerprint = await dump(connection, file)
          return { fingerprint, stream: streamOf(file, () => fs.rmSync(file, { force: true })) }
        } catch (error) {
          failure = error
        }
      }
      throw failure
    },
    restore: (backup) => withScratchFile(dataDir, backup, restoreFile),
  }
}
