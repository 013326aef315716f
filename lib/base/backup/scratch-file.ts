import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { ReadableStream as NodeStream } from 'node:stream/web'
import { MB } from '@/lib/base/settings/limits'
import { backupFolder } from './folder'
import { streamOf } from './streams'

const fileIn = (folder: string): string => path.join(folder, `head-table-${randomUUID()}.partial`)

/** Where a backup may wait: the data's disk, since the system's folder may be memory, and then the system's folder. */
function scratchFiles(dataDir: string): [string, ...string[]] {
  try {
    fs.accessSync(backupFolder(dataDir), fs.constants.W_OK)
    return [fileIn(backupFolder(dataDir)), fileIn(os.tmpdir())]
  } catch {
    return [fileIn(os.tmpdir())]
  }
}

/** Gives its room back as soon as it has been read. */
function readOnce(file: string): fs.ReadStream {
  return fs.createReadStream(file).once('close', () => fs.rmSync(file, { force: true }))
}

/** For a download, so that a slow phone holds neither the database nor the memory. Answers with what `write` does too. */
export async function servedFromDisk<T>(
  dataDir: string,
  write: (file: string) => Promise<T>,
): Promise<[ReadableStream<Uint8Array>, T]> {
  let failure: unknown
  // The operator most needs a download when the data's own disk is full.
  for (const file of scratchFiles(dataDir)) {
    try {
      const written = await write(file)
      return [streamOf(readOnce(file)), written]
    } catch (error) {
      fs.rmSync(file, { force: true })
      failure = error
    }
  }
  throw failure
}

/** In slices, since Node 24 never frees a blob that has been read as a stream. */
export function writeBlob(file: string, blob: Blob): Promise<void> {
  async function* slices(): AsyncIterable<Uint8Array> {
    for (let at = 0; at < blob.size; at += MB)
      yield new Uint8Array(await blob.slice(at, at + MB).arrayBuffer())
  }
  return fs.promises.writeFile(file, slices(), { mode: 0o600 })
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

/** `work` gets the same bytes once they have all arrived, so that it never waits for a slow network. */
export function spoolToDisk<T>(
  dataDir: string,
  stream: ReadableStream<Uint8Array>,
  work: (arrived: ReadableStream<Uint8Array>) => Promise<T>,
): Promise<T> {
  return withScratchFile(dataDir, stream, (file) => {
    const input = readOnce(file)
    return work(streamOf(input)).finally(() => input.destroy())
  })
}
