import fs from 'node:fs'
import { afterSaving, saveBackup } from '@/lib/base/backup/folder'
import { withBackup } from '@/lib/base/backup/format'
import { requireRestorable, restoreFrom } from '@/lib/base/backup/restore'
import { readMigrations } from '@/lib/base/db/migrate'
import { Fatal } from '@/lib/base/errors/fatal'
import type { Settings } from '@/lib/base/settings/settings'
import { openSite } from './open-site'
import type { Project } from './serve'

export async function backup({ root }: Project, settings: Settings): Promise<void> {
  if (!settings.databaseUrl && !fs.existsSync(settings.dataDir))
    throw new Fatal(`There is no site in ${settings.dataDir} to back up. Check DATA_DIR.`)
  const { connection, close } = await openSite(root, settings)
  console.log(await saveBackup(connection, settings.dataDir, 'manual').finally(close))
}

export function restore({ root }: Project, settings: Settings, file: string): Promise<void> {
  const migrations = readMigrations(root)
  return withBackup(file, async (backup) => {
    requireRestorable(backup, migrations)
    const { connection, close } = await openSite(root, settings)
    const replace = (): Promise<void> => restoreFrom(connection, backup, migrations)
    const saved = await afterSaving(connection, settings.dataDir, replace).finally(close)
    console.log(`What was there is saved in ${saved}\nRestored ${file}.`)
  })
}
