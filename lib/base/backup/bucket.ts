import fs from 'node:fs'
import { isRefusal, Refusal } from '@/lib/base/errors/refusal'
import type { Bucket } from '@/lib/base/settings/bucket'
import { decrypted, encrypted } from './encryption'
import { timeStamp } from './folder'
import { readBackupFile } from './format'
import { byDayAndMonth } from './retention'
import { deleteObject, getObject, listObjects, putObject } from './s3'
import { withScratchFile } from './scratch-file'

// Backups in a bucket. As in the folder, each has its database's mark, and only that database removes it.

export type Copy = { name: string; day: string; mark: string; bytes: number }

/** `dataDir` is where a file may wait on its way. */
export type Destination = { bucket: Bucket; key: string; mark: string; dataDir: string }

const PREFIX = 'head-table-'
const NAME = /^head-table-(\d{4}-\d\d-\d\d)T[\d-]+Z\.(\w+)\.json\.gz\.age$/
const LATEST_KEPT = 6

/** Of any database, the latest first. Whatever else is in the bucket is left alone. */
export async function listCopies(bucket: Bucket): Promise<Copy[]> {
  const copies = (await listObjects(bucket, PREFIX)).flatMap(({ name, bytes }) => {
    const [, day, mark] = NAME.exec(name) ?? []
    return day && mark ? [{ name, day, mark, bytes }] : []
  })
  return copies.sort((one, other) => (one.name < other.name ? 1 : -1))
}

export async function openCopy(
  bucket: Bucket,
  name: string,
  key: string,
): Promise<ReadableStream<Uint8Array>> {
  return decrypted(await getObject(bucket, name), key)
}

/** Fetches a copy, opens it with the key, and reads it to its end as a restore would. */
export async function readBack({ bucket, key }: Destination, name: string): Promise<void> {
  await readBackupFile(await openCopy(bucket, name, key))
}

/** Counts only once it has been read back. One that fails that is removed, so that no restore picks it. */
export async function uploadCopy(
  destination: Destination,
  backup: ReadableStream<Uint8Array>,
): Promise<void> {
  const { bucket, key, mark, dataDir } = destination
  const name = `${PREFIX}${timeStamp()}.${mark}.json.gz.age`
  // S3 wants the length first, and a file gives it without holding the whole in memory.
  await withScratchFile(dataDir, await encrypted(backup, key), async (file) =>
    putObject(bucket, name, await fs.openAsBlob(file)),
  )
  try {
    await readBack(destination, name)
  } catch (error) {
    await deleteObject(bucket, name).catch(() => {})
    throw isRefusal(error)
      ? new Refusal('damaged', `The copy couldn’t be read back. ${error.message}`)
      : error
  }
}

/** Keeps the latest few, and the last of each of 14 days and 12 months. */
export async function pruneCopies({ bucket, mark }: Destination): Promise<void> {
  const own = (await listCopies(bucket)).filter((copy) => copy.mark === mark)
  const kept = [...own.slice(0, LATEST_KEPT), ...byDayAndMonth(own)]
  for (const copy of own) if (!kept.includes(copy)) await deleteObject(bucket, copy.name)
}
