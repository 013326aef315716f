import { openAsBlob } from 'node:fs'
import { withScratchFile } from '@/lib/base/backup/scratch-file'
import { db } from '@/lib/base/db/client'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import { runtime } from '@/lib/base/runtime/runtime'
import { ARCHIVE_LIMIT } from '@/lib/base/settings/file-limits'
import { requireRoomForGroup } from '@/lib/core/access/quotas'
import { restoreArchive } from '@/lib/features/exports/archive-restore'
import { authorizeAccount } from '@/lib/web/current'
import { postRoute } from '@/lib/web/post-route'

export const POST = postRoute(ARCHIVE_LIMIT, async (request) => {
  const account = await authorizeAccount()
  await requireRoomForGroup(db(), account.id)
  // It waits on the disk, so that a slow upload neither fills the memory nor holds up other large jobs.
  const groupId = await withScratchFile(
    runtime().settings.dataDir,
    request.body ?? new Blob().stream(),
    (file) => oneAtATime(async () => restoreArchive(account, await openAsBlob(file))),
  )
  return { groupId }
})
