import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { Readable } from 'node:stream'
import type { ReadableStream as NodeStream } from 'node:stream/web'
import { backupFolder } from './folder'

const fileIn = (folder: string): string => path.join(folder, `head-table-${randomUUID()}.partial`)

/** Where a backup may wait: the data's disk, since the system's folder may be memory, and then the system's folder. */
export function scratchFiles(dataDir: string): [string, ...string[]] {
  try {
    fs.accessSync(backupFolder(dataDir), fs.constants.W_OK)
    return [fileIn(backupFolder(dataDir)), fileIn(os.tmpdir())]
  } catch {
    return [fileIn(os.tmpdir())]
  }
}

export function streamOf(file: string, onClose = (): void => {}): ReadableStream<Uint8Array> {
  return Readable.toWeb(fs.createReadStream(file).once('close', onClose)) as ReadableStream<Uint8Array>
}

/** Holds the stream in a file for as long as `work` takes. */
export async function withScratchFile<T>(
  dataDir: string,
  stream: ReadableStream<Uint8Array>,
  work: (file: string) => Promise<T>,
): Promise<T> {
  const [file] = scratchFiles(dataDir)
  try {
    await fs.promises.writeFile(file, stream as NodeStream<Uint8Array>, { mode: 0o600 })
    return await work(file)
  } finally {
    fs.rmSync(file, { force: true })
  }
}
