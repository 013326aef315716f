import fs from 'node:fs'
import { type Copy, listCopies, openCopy } from '@/lib/base/backup/bucket'
import { backupKeyIn, decrypted, WRONG_KEY } from '@/lib/base/backup/encryption'
import { type SavedBackup, savedBackups } from '@/lib/base/backup/folder'
import { spoolToDisk } from '@/lib/base/backup/scratch-file'
import { streamOf } from '@/lib/base/backup/streams'
import { db } from '@/lib/base/db/client'
import { isRefusal, Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Bucket } from '@/lib/base/settings/bucket'
import { freeBytes } from '@/lib/base/settings/data-folder'
import { BACKUP_LIMIT, type SizeLimit } from '@/lib/base/settings/file-limits'
import { MB } from '@/lib/base/settings/limits'
import { formatDate } from '@/lib/base/text/dates'
import type { Operator } from '@/lib/core/access/access'
import { siteHasAccounts } from '@/lib/core/access/accounts'
import { findOrganizerLink } from '@/lib/features/accounts/organizer-links'
import { noteBackupHeld } from './downloads'
import { type Plan, recordSheetPrinted, savePlan } from './plan'

declare const granted: unique symbol

/** Proof that she may replace everything: it is hers to set up or to run, and nobody else has an account to lose. */
export type MayRestore = { readonly [granted]: 'restore' }

const MAY_RESTORE = {} as MayRestore

const SPARE_ROOM = 40 * MB

/** For the holder of the set-up link, which the set-up code also leads to. */
export async function mayRestoreByLink(token: string): Promise<MayRestore | null> {
  const invitation = await findOrganizerLink(token)
  return invitation && !invitation.group && !(await siteHasAccounts()) ? MAY_RESTORE : null
}

export async function mayRestoreAs({ id }: Operator): Promise<MayRestore | null> {
  return (await db().account.count({ where: { id: { not: id } } })) === 0 ? MAY_RESTORE : null
}

async function requireKey(typed: string): Promise<string> {
  const key = await backupKeyIn(typed)
  if (!key)
    throw new Refusal(
      'unreadable',
      'That isn’t a backup key. It starts AGE-SECRET-KEY-1: check each letter against your recovery sheet.',
      'key',
    )
  return key
}

/** The file waits on the disk beside what the embedded database makes of it, which is no smaller. */
export function uploadLimit(): SizeLimit {
  const { dataDir, databaseUrl } = runtime().settings
  const bytes = (freeBytes(dataDir) - SPARE_ROOM) / (databaseUrl ? 1 : 2)
  if (bytes >= BACKUP_LIMIT.bytes) return BACKUP_LIMIT
  return {
    bytes,
    refusal: `This site’s disk has room for a backup of ${Math.max(0, Math.floor(bytes / MB))} MB, and that one is larger. Make the disk larger at your host, then try again.`,
  }
}

/** A file from the bucket needs its key, and one that she downloaded has none. */
export async function restoreFile(
  _may: MayRestore,
  upload: { body: ReadableStream<Uint8Array> | null; bytes: number },
  typedKey: string | null,
): Promise<void> {
  const [{ backups, settings }, limit] = [runtime(), uploadLimit()]
  if (!upload.body) throw new Refusal('unreadable', 'That file is empty.')
  if (upload.bytes > limit.bytes) throw new Refusal('over-limit', limit.refusal)
  // A browser that is still sending would not hear that the key is wrong, so the whole file is taken first.
  const madeAt = await spoolToDisk(settings.dataDir, upload.body, async (file) =>
    backups.restore(typedKey === null ? file : await decrypted(file, await requireKey(typedKey))),
  )
  await noteBackupHeld(madeAt)
}

/** What an earlier database left in the data folder. */
export function backupsLeftHere(_may: MayRestore): SavedBackup[] {
  return savedBackups(runtime().settings.dataDir)
}

export async function restoreLeftHere(may: MayRestore, name: string): Promise<void> {
  const backup = backupsLeftHere(may).find((each) => each.name === name)
  if (!backup) throw new Refusal('gone', 'That backup is no longer here.')
  await runtime().backups.restore(streamOf(fs.createReadStream(backup.file)))
}

/** Sites may share a bucket, so each one's latest is tried until the key opens one. */
async function restoreLatest({ bucket, key }: Plan, copies: Copy[]): Promise<void> {
  const { backups, settings } = runtime()
  const latestOfEach = copies.filter((copy) => copies.find(({ mark }) => mark === copy.mark) === copy)
  for (const { name, day } of latestOfEach) {
    try {
      await spoolToDisk(settings.dataDir, await openCopy(bucket, name, key), backups.restore)
      return
    } catch (error) {
      if (!isRefusal(error)) throw error
      if (error.code !== 'wrong-key')
        throw new Refusal(
          'damaged',
          `${error.message} It was the one from ${formatDate(day, 'short')}. You can go back to an earlier day.`,
        )
    }
  }
  throw new Refusal('wrong-key', WRONG_KEY, 'key')
}

/** The latest copy, or the last one made on or before `day`. The site then goes on copying to that bucket. */
export async function restoreFromBucket(
  _may: MayRestore,
  given: { bucket: Bucket; key: string; day: string | null },
): Promise<void> {
  const plan = { bucket: given.bucket, key: await requireKey(given.key) }
  const copies = (await listCopies(plan.bucket)).filter(({ day }) => day <= (given.day ?? day))
  if (copies.length === 0)
    throw new Refusal(
      'gone',
      `That bucket has no Head Table backup${given.day ? ' from that day or before' : ''}.`,
    )
  await restoreLatest(plan, copies)
  await savePlan(plan)
  await recordSheetPrinted(plan)
}
