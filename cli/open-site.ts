import { saveBackup } from '@/lib/backup/folder'
import { readMigrations } from '@/lib/db/migrate'
import { connect, type Database, openDatabase } from '@/lib/db/open'
import { openHub } from '@/lib/live/hub'
import { storedSecret } from '@/lib/site/data-folder'
import { setRuntime } from '@/lib/site/runtime'
import type { Settings } from '@/lib/site/settings'

/** Opens and migrates the database, and hands it to the rest of the code. */
export async function openSite(root: string, settings: Settings): Promise<Database> {
  const connection = await connect(settings)
  const database = await openDatabase(connection, readMigrations(root), async () => {
    console.error(
      `Backed up before upgrading: ${await saveBackup(connection, settings.dataDir, 'before-upgrade')}`,
    )
  })
  setRuntime({
    prisma: database.prisma,
    hub: await openHub(connection),
    settings,
    secret: settings.authSecret ?? storedSecret(settings.dataDir),
  })
  return database
}
