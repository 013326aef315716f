import fs from 'node:fs'
import { pipeline as pipeTo } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { z } from 'zod'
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

/** A batch is 2,000 rows, and a gzipped file can unpack to a thousand times its size. */
const LONGEST_LINE = 100 * MB

/** A line, its rows, a row's columns, and what is stored in them. */
const WIDTHS = [100, 10_000, 200, ...Array<number>(12).fill(10_000)]

const anyVersion = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int().positive() })
const NOT_A_BACKUP = 'it does not start and end as one'

export function isFromNewerRelease({ version }: Pick<BackupHeader, 'version'>): boolean {
  return version > BACKUP_VERSION
}

function parsed(line: string): Partial<BackupHeader & Batch> {
  if (!isJsonWithin(line, WIDTHS)) throw new Error('it has a line with too much in it')
  return JSON.parse(line) ?? {}
}

/** Of a newer release's header, only the version can be relied on. */
function headerIn(line: string): BackupHeader {
  const { createdAt = '', migrations, ...header } = parsed(line)
  const { data } = anyVersion.safeParse(header)
  if (!data || !(isFromNewerRelease(data) || Array.isArray(migrations))) throw new Error(NOT_A_BACKUP)
  return { ...data, createdAt, migrations: migrations ?? [] }
}

function batchIn(line: string): Batch {
  const { table, rows } = parsed(line)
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
}

/** Throws unless the whole file is there and its checksum holds. */
export async function readBackupFile(
  file: string,
  onBatch: (batch: Batch) => Promise<void> | void = () => {},
): Promise<BackupHeader> {
  let header: BackupHeader | undefined
  let ended = false
  // Read outside the pipeline, which would report an error of ours as only "aborted". Its own errors end the loop.
  const input = pipeTo(fs.createReadStream(file), createGunzip().setEncoding('utf8'), () => {})
  for await (const line of linesIn(input)) {
    if (!header) header = headerIn(line)
    else if (isFromNewerRelease(header)) break
    else if (ended) throw new Error(NOT_A_BACKUP)
    else if (line === END) ended = true
    else await onBatch(batchIn(line))
  }
  if (!header || !(ended || isFromNewerRelease(header))) throw new Error(NOT_A_BACKUP)
  return header
}
