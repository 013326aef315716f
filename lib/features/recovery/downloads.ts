import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { installation, updateInstallation } from '@/lib/base/db/installation'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Operator } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'

// Copies that a person keeps herself: the operator's of the whole site, and an organizer's of her group.

const NIGHTS_BETWEEN_ARCHIVES = 3

export type Download = { at: Date | null; isDue: boolean }

function closedNights(): Promise<number> {
  return db().night.count({ where: { status: 'closed' } })
}

/** The operator holds a backup that was made at this moment, with all that is here now. */
export async function noteBackupHeld(madeAt: Date): Promise<void> {
  await updateInstallation({ downloadedAt: madeAt, nightsDownloaded: await closedNights() })
}

export async function downloadBackup(_operator: Operator): Promise<ReadableStream> {
  const { stream } = await runtime().backups.read()
  await noteBackupHeld(now())
  return stream
}

/** Another is due once a night has been closed since. */
export async function lastBackupDownload(_operator: Operator): Promise<Download> {
  const [{ downloadedAt, nightsDownloaded }, closed] = [await installation(), await closedNights()]
  return { at: downloadedAt, isDue: closed > 0 && closed !== nightsDownloaded }
}

function asOrganizer({ group, organizer }: Viewer): { groupId: string; accountId: string } {
  return { groupId: group.id, accountId: organizer?.id ?? '' }
}

export async function noteArchiveDownloaded(viewer: Viewer): Promise<void> {
  await db().organizer.updateMany({ where: asOrganizer(viewer), data: { archiveDownloadedAt: now() } })
}

/** Whoever runs the site has backups too, so an organizer is asked only every few nights. */
export async function lastArchiveDownload(viewer: Viewer): Promise<Download> {
  const at = (await db().organizer.findFirst({ where: asOrganizer(viewer) }))?.archiveDownloadedAt ?? null
  const since = await db().night.count({
    where: { groupId: viewer.group.id, status: 'closed', date: { gt: at ?? undefined } },
  })
  return { at, isDue: since >= NIGHTS_BETWEEN_ARCHIVES }
}
