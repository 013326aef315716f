import fs from 'node:fs'
import { PassThrough, pipeline as pipeTo, Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream as NodeStream } from 'node:stream/web'
import { createGunzip, createGzip } from 'node:zlib'
import { z } from 'zod'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import { isRefusal } from '@/lib/base/errors/refusal'
import { MB } from '@/lib/base/settings/limits'
import { isJsonWithin } from '@/lib/base/text/bounded-json'

// A backup is gzipped lines of JSON: a header, batches of rows with parents first, and an end mark.

export const BACKUP_FORMAT = 'head-table-backup'

/** The version that is written. Every earlier one is read too. */
export const BACKUP_VERSION = 1

export type BackupHeader = {
  format: string
  version: number
  createdAt: string
  /** The shape of its rows. */
  migrations: string[]
}
export type Batch = { table: string; rows: object[] }

const END = '{"end":true}'

/** A batch is at most 2,000 rows, and a gzipped file can unpack to a thousand times its size. */
const LONGEST_LINE = 100 * MB

/** A line, its rows, a row's columns, and what is stored in them. */
const WIDTHS = [100, 10_000, 200, ...Array<number>(12).fill(10_000)]

const anyVersion = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int().positive() })
const NOT_A_BACKUP = 'it does not start and end as one'

/** The other file that people are asked to keep. */
const ARCHIVE_START = '{"format":"head-table-archive"'
const AN_ARCHIVE = 'it is one group’s archive: make your account, then choose “I have a Head Table archive”'

export function isFromNewerRelease({ version }: Pick<BackupHeader, 'version'>): boolean {
  return version > BACKUP_VERSION
}

function parsed(line: string): Partial<BackupHeader & Batch & { end: boolean }> {
  if (!isJsonWithin(line, WIDTHS)) throw new Error('it has a line with too much in it')
  try {
    return JSON.parse(line) ?? {}
  } catch {
    // The parser's own words would quote the file.
    throw new Error('it is damaged, or is another kind of file')
  }
}

/** Of a newer release's header, only the version can be relied on. */
function headerIn(line: string): BackupHeader {
  if (line.startsWith(ARCHIVE_START)) throw new Error(AN_ARCHIVE)
  if (!line.startsWith('{')) throw new Error(NOT_A_BACKUP)
  const { createdAt = '', migrations, ...header } = parsed(line)
  const { data } = anyVersion.safeParse(header)
  if (!data || !(isFromNewerRelease(data) || Array.isArray(migrations))) throw new Error(NOT_A_BACKUP)
  return { ...data, createdAt, migrations: migrations ?? [] }
}

/** Null for the end mark. */
function batchIn(line: string): Batch | null {
  const { table, rows, end } = parsed(line)
  if (end === true) return null
  if (typeof table !== 'string' || !Array.isArray(rows)) throw new Error('it has a line that is not rows')
  return { table, rows }
}

/** Written aside, flushed and then renamed, so that there is never half a backup. */
export async function writeBackupFile(
  file: string,
  header: BackupHeader,
  batches: AsyncIterable<string>,
): Promise<void> {
  async function* lines(): AsyncIterable<string> {
    yield `${JSON.stringify(header)}\n`
    for await (const batch of batches) yield `${batch}\n`
    yield `${END}\n`
  }
  const draft = `${file}.${process.pid}.partial`
  try {
    await pipeline(lines, createGzip(), fs.createWriteStream(draft, { mode: 0o600, flush: true }))
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

async function* linesIn(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let unfinished = ''
  for await (const chunk of chunks) {
    const [first, ...others] = chunk.split('\n')
    const lines = [unfinished + first, ...others]
    unfinished = lines.pop() ?? ''
    if (unfinished.length > LONGEST_LINE) throw new Error(`it has a line of over ${LONGEST_LINE / MB} MB`)
    yield* lines
  }
  yield unfinished
}

const GZIP_FIRST_BYTE = 0x1f

/** Safari on a Mac unpacks what it downloads, so a backup may come back as plain lines. */
async function* textIn(bytes: Readable): AsyncIterable<string> {
  const chunks = bytes[Symbol.asyncIterator]()
  const { value: first = Buffer.alloc(0) } = await chunks.next()
  async function* whole(): AsyncIterable<Buffer> {
    yield first
    yield* chunks
  }
  const unpacking = first[0] === GZIP_FIRST_BYTE ? createGunzip() : new PassThrough()
  // Read outside the pipeline, which would report an error of ours as only "aborted". Its own errors end the loop.
  yield* pipeTo(whole, unpacking.setEncoding('utf8'), () => {})
}

export type OpenBackup = {
  /** What messages call it. */
  name: string
  header: BackupHeader
  /** Can be gone through once. It throws unless the whole file is there and its checksum holds. */
  batches: AsyncIterable<Batch>
}

async function* partsIn(lines: AsyncIterable<string>, name: string): AsyncGenerator<BackupHeader | Batch> {
  let [hasBegun, hasEnded] = [false, false]
  try {
    for await (const untrimmed of lines) {
      const line = untrimmed.trim()
      if (!line) continue
      if (hasEnded) throw new Error(NOT_A_BACKUP)
      const part: BackupHeader | Batch | null = hasBegun ? batchIn(line) : headerIn(line)
      ;[hasBegun, hasEnded] = [true, part === null]
      if (part) yield part
    }
    if (!hasEnded) throw new Error(NOT_A_BACKUP)
  } catch (error) {
    // A source that is decrypted or fetched has put its own failure into words.
    if (isRefusal(error)) throw error
    throw new Fatal(`${name} is not a whole Head Table backup (${reasonFor(error)}). Nothing was changed.`)
  }
}

/** Reads the header of a file or a stream, and leaves the rest to `work`. */
export async function withBackup<T>(
  source: string | ReadableStream<Uint8Array>,
  work: (backup: OpenBackup) => Promise<T>,
): Promise<T> {
  const [name, bytes] =
    typeof source === 'string'
      ? [source, fs.createReadStream(source)]
      : ['That file', Readable.fromWeb(source as NodeStream<Uint8Array>)]
  const parts = partsIn(linesIn(textIn(bytes)), name)
  try {
    const header = (await parts.next()).value as BackupHeader
    // With no `return`, a loop that stops early leaves the rest to be read.
    const batches = { [Symbol.asyncIterator]: () => ({ next: () => parts.next() }) } as AsyncIterable<Batch>
    return await work({ name, header, batches })
  } finally {
    await parts.return(undefined)
    bytes.destroy()
  }
}

/** Throws unless the whole file is there and its checksum holds. */
export function readBackupFile(
  source: string | ReadableStream<Uint8Array>,
  onBatch: (batch: Batch) => Promise<void> | void = () => {},
): Promise<BackupHeader> {
  return withBackup(source, async ({ header, batches }) => {
    for await (const batch of batches) await onBatch(batch)
    return header
  })
}
