import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { now } from '@/lib/base/clock'
import type { Connection } from '@/lib/base/db/connection'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import { ensureDataFolder } from '@/lib/base/settings/data-folder'
import { dump } from './dump'

const DAYS_KEPT = 14
const MONTHS_KEPT = 12
const DAILY = /^daily-(\d{4}-\d\d)-\d\d-\w+\.json\.gz$/

export function backupFolder(dataDir: string): string {
  const folder = path.join(dataDir, 'backups')
  ensureDataFolder(folder)
  return folder
}

export function latestBackupAt(dataDir: string): Date | undefined {
  const folder = backupFolder(dataDir)
  const times = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.json.gz'))
    .map((name) => fs.statSync(path.join(folder, name)).mtimeMs)
  return times.length > 0 ? new Date(Math.max(...times)) : undefined
}

/** These are never removed. Answers with the file, which for an upgrade that keeps failing is the one from the first try. */
export async function saveBackup(
  connection: Connection,
  dataDir: string,
  reason: 'manual' | 'before-upgrade' | 'before-restore',
): Promise<string> {
  const folder = backupFolder(dataDir)
  const stem = path.join(folder, `${reason}-${now().toISOString().replace(/[:.]/g, '-')}`)
  const file = `${stem}.json.gz`
  const fingerprint = await dump(connection, file).catch((error: unknown) => {
    throw new Fatal(`Could not write a backup (${reasonFor(error)}).`)
  })
  if (reason !== 'before-upgrade') return file

  const ending = `-${fingerprint}.json.gz`
  const same = fs.readdirSync(folder).find((name) => name.startsWith(reason) && name.endsWith(ending))
  const kept = same ? path.join(folder, same) : stem + ending
  fs.renameSync(file, kept)
  return kept
}

/** The latest fourteen, and the last of each of the latest twelve months. `names` are latest first. */
function worthKeeping(names: string[]): string[] {
  const months = names.map((name) => DAILY.exec(name)?.[1])
  return [
    ...names.slice(0, DAYS_KEPT),
    ...names.filter((_, index) => months.indexOf(months[index]) === index).slice(0, MONTHS_KEPT),
  ]
}

/** Brings the day's backup up to date, unless nothing has changed since the last one. */
export async function saveDailyBackup(connection: Connection, dataDir: string, today: string): Promise<void> {
  const folder = backupFolder(dataDir)
  const inFolder = (name: string): string => path.join(folder, name)
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith('.partial'))) {
    // Left by a process that was killed. A newer one may be another instance's, still being written.
    // eslint-disable-next-line no-restricted-syntax -- A file is dated by the machine's clock.
    if (fs.statSync(inFolder(name)).mtimeMs < Date.now() - 3_600_000)
      fs.rmSync(inFolder(name), { force: true })
  }
  const draft = inFolder(`daily-${randomUUID()}.partial`)
  const fingerprint = await dump(connection, draft)
  const earlier = fs
    .readdirSync(folder)
    .filter((name) => DAILY.test(name))
    .sort()
    .reverse()
  if (earlier[0]?.includes(fingerprint)) return fs.rmSync(draft)

  const name = `daily-${today}-${fingerprint}.json.gz`
  fs.renameSync(draft, inFolder(name))
  const kept = worthKeeping([name, ...earlier.filter((other) => !other.startsWith(`daily-${today}`))])
  for (const other of earlier) if (!kept.includes(other)) fs.rmSync(inFolder(other), { force: true })
}
