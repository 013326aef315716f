import path from 'node:path'
import { saveBackup } from '@/lib/base/backup/folder'
import { backupsOf } from '@/lib/base/backup/site-backups'
import { openHub } from '@/lib/base/db/hub'
import { readMigrations } from '@/lib/base/db/migrate'
import { connect, type Database, openDatabase } from '@/lib/base/db/open'
import { encodePhoto } from '@/lib/base/photos/encode'
import { setRuntime } from '@/lib/base/runtime/runtime'
import { settleSecret } from '@/lib/base/secrets/site-secret'
import type { Settings } from '@/lib/base/settings/settings'
import { takeOutUnfinishedImports } from '@/lib/features/imports/unfinished'
import { keepingPictures } from './pictures'
import { drawOnThread, readUpload } from './threads'

/** Opens and migrates the database, and hands it to the rest of the code. */
export async function openSite(root: string, settings: Settings): Promise<Database> {
  const connection = await connect(settings, root)
  const migrations = readMigrations(root)
  const database = await openDatabase(connection, migrations, async () => {
    console.error(
      `Backed up before upgrading: ${await saveBackup(connection, settings.dataDir, 'before-upgrade')}`,
    )
  })
  setRuntime({
    prisma: database.prisma,
    connection,
    hub: await openHub(connection),
    settings,
    docsFolder: path.join(root, 'docs'),
    readUpload,
    encodePhoto,
    drawPicture: keepingPictures(drawOnThread),
    backups: backupsOf(connection, settings.dataDir, migrations),
    secret: await settleSecret(database.prisma, settings),
  })
  await takeOutUnfinishedImports()
  return database
}
