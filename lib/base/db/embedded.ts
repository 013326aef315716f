import fs from 'node:fs'
import path from 'node:path'
import v8 from 'node:v8'
import { PGlite, types } from '@electric-sql/pglite'
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client'
import { unzipSync } from 'fflate'
import locks from 'fs-native-extensions'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { Fatal } from '@/lib/base/errors/fatal'
import type { Connection } from '@/lib/base/runtime/connection'
import { yieldToRequests } from '@/lib/base/runtime/turns'
import { ensureChangeable, ensureDataFolder } from '@/lib/base/settings/data-folder'
import { exitingWhenFull, requireRoom, requireDiskFor, type Write } from './full-disk'
import { LOG_SETTINGS, tidy } from './tidy'

type NodeFileSystem = {
  NODEFS: { stream_ops: { write: Write; fsync?: (stream: { nfd?: number }) => number } }
}

/**
 * PGlite has no lock, and two processes in one folder lose each other's rows. This one is the
 * operating system's, so it holds through a laptop's sleep and ends with the process, however that dies.
 */
function lockFolder(dataDir: string): () => void {
  const descriptor = fs.openSync(path.join(dataDir, 'lock'), 'a+')
  if (locks.tryLock(descriptor)) return () => fs.closeSync(descriptor)
  fs.closeSync(descriptor)
  throw new Fatal(`Head Table is already running on ${dataDir}. Stop it first, then try again.`)
}

/** By default PGlite never waits for the disk. It takes both these parameters and the hook to make it. */
async function startSyncing(folder: string, onWrite: () => void): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
    '-c',
    'wal_sync_method=fsync',
    // A club's whole record is a few megabytes, and WebAssembly never gives memory back.
    '-c',
    'shared_buffers=16MB',
    ...LOG_SETTINGS.flatMap((setting) => ['-c', setting]),
  ]
  const pglite = await PGlite.create(folder, { startParams })
  const files = (pglite.Module as unknown as NodeFileSystem).NODEFS.stream_ops
  const write = exitingWhenFull(path.dirname(folder), files.write)
  files.write = (...parts) => {
    onWrite()
    return write(...parts)
  }
  files.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd)
    return 0
  }
  return pglite
}

/** Made aside and then renamed, so that a first start that is cut short leaves no half database. */
function createDatabase(folder: string, projectRoot: string): void {
  const draft = `${folder}.new`
  fs.rmSync(draft, { recursive: true, force: true })
  const empty = unzipSync(fs.readFileSync(path.join(projectRoot, 'dist', 'empty-database.zip')))
  for (const [name, bytes] of Object.entries(empty)) {
    const isFolder = name.endsWith('/')
    fs.mkdirSync(path.join(draft, isFolder ? name : path.dirname(name)), { recursive: true, mode: 0o700 })
    if (!isFolder) fs.writeFileSync(path.join(draft, name), bytes, { mode: 0o600 })
  }
  fs.renameSync(draft, folder)
}

/** The adapter reports a failed COMMIT as a success, so Prisma is told to send that statement itself. */
function adapterFor(pglite: PGlite): SqlDriverAdapterFactory {
  const factory = new PrismaPGlite(pglite)
  const connect = factory.connect.bind(factory)
  factory.connect = async () => {
    const adapter = await connect()
    const startTransaction = adapter.startTransaction.bind(adapter)
    const queryRaw = adapter.queryRaw.bind(adapter)
    // It answers without ever freeing the thread, so a run of queries would keep every request waiting.
    adapter.queryRaw = (query) => yieldToRequests().then(() => queryRaw(query))
    adapter.startTransaction = async (isolation) => {
      await yieldToRequests()
      const transaction = await startTransaction(isolation)
      transaction.options.usePhantomQuery = false
      return transaction
    }
    return adapter
  }
  return factory
}

export function connectionTo(pglite: PGlite): Connection {
  // PGlite's own makes a string of each byte, which holds up the site for a second over one photo.
  pglite.serializers[types.BYTEA] = (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}`
  return {
    adapter: adapterFor(pglite),
    isTheOnlyOne: true,
    withSession: (work) => work(pglite),
    withTransaction: (work) => pglite.transaction(work),
    listen: async (channel, onPayload) => void (await pglite.listen(channel, onPayload)),
    close: () => pglite.close(),
  }
}

export async function connectEmbedded(dataDir: string, projectRoot: string): Promise<Connection> {
  // Optimizing Postgres's largest functions takes V8 some 500 MB, which a small host does not have.
  v8.setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up')
  // Left alone, the heap grows to as much as four times what is in use, beside a database that takes 150 MB.
  v8.setFlagsFromString('--heap-growing-percent=20')
  ensureDataFolder(dataDir)
  const folder = path.join(dataDir, 'postgres')
  ensureChangeable(dataDir, ['lock', 'postgres'])
  requireRoom(dataDir)
  const unlock = lockFolder(dataDir)
  if (!fs.existsSync(folder)) createDatabase(folder, projectRoot)
  let hasWritten = true
  const pglite = await startSyncing(folder, () => (hasWritten = true))
  return {
    ...connectionTo(pglite),
    async tidy(stopping) {
      if (!hasWritten) return
      hasWritten = false
      await tidy(pglite, stopping)
    },
    requireDiskFor: (bytes) => requireDiskFor(dataDir, bytes),
    close: () => pglite.close().finally(unlock),
  }
}
