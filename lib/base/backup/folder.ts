import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { DAY_MS, HOUR_MS, now, nowMs } from '@/lib/base/clock'
import { installation } from '@/lib/base/db/installation'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import type { Connection } from '@/lib/base/runtime/connection'
import { todayIn } from '@/lib/base/text/dates'
import { dump } from './dump'
import { byDayAndMonth, newestThatFit } from './retention'

// A backup's name ends with the mark of the database that wrote it, and only that database ever removes it.

type Reason = 'manual' | 'before-upgrade' | 'before-restore'

export type SavedBackup = {
  name: string
  file: string
  kind: string
  day: string
  mark: string | undefined
  bytes: number
  writtenAt: Date
}

const NAME = /^(daily|manual|before-upgrade|before-restore)-(\d{4}-\d\d-\d\d)[\w-]+(?:\.(\w+))?\.json\.gz$/

/** The room that the daily backups may take, and those from before an upgrade or a restore, in copies of the data. */
const DAILY_COPIES = 4
const SAFETY_COPIES = 2
const SAFETY_ALWAYS_KEPT_MS = 30 * DAY_MS

const folderIn = (dataDir: string): string => path.join(dataDir, 'backups')

/** The moment, as it can go in a file's name. */
export function timeStamp(): string {
  return now().toISOString().replace(/[:.]/g, '-')
}

export function backupFolder(dataDir: string): string {
  fs.mkdirSync(folderIn(dataDir), { recursive: true, mode: 0o700 })
  return folderIn(dataDir)
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder)
  } catch {
    // Whatever is wrong with the folder is reported by the next backup, and must not break the page that says so.
    return []
  }
}

/** Of any database, the latest first. */
export function savedBackups(dataDir: string): SavedBackup[] {
  return namesIn(folderIn(dataDir))
    .flatMap((name) => {
      const [, kind, day, mark] = NAME.exec(name) ?? []
      const file = path.join(folderIn(dataDir), name)
      if (!kind || !day || !fs.existsSync(file)) return []
      const { size: bytes, mtime: writtenAt } = fs.statSync(file)
      return [{ name, file, kind, day, mark, bytes, writtenAt }]
    })
    .sort((one, other) => other.day.localeCompare(one.day) || +other.writtenAt - +one.writtenAt)
}

export async function ownBackups(dataDir: string): Promise<SavedBackup[]> {
  const { mark, ownsUnmarked } = await installation()
  return savedBackups(dataDir).filter((backup) => (backup.mark ? backup.mark === mark : ownsUnmarked))
}

/** By plain SQL, since a backup before an upgrade is of a database that may have no mark yet. */
function endingFor(connection: Connection): Promise<string> {
  return connection.withTransaction(async (session) => {
    const tables = await session.query(`SELECT FROM pg_class WHERE oid = to_regclass('installation')`)
    const marks =
      tables.rows.length > 0 && (await session.query<{ mark: string }>('SELECT mark FROM installation'))
    return marks && marks.rows[0] ? `.${marks.rows[0].mark}.json.gz` : '.json.gz'
  })
}

/** Answers with the file, which for an upgrade that keeps failing is the one from the first try. */
export async function saveBackup(connection: Connection, dataDir: string, reason: Reason): Promise<string> {
  try {
    const stem = path.join(backupFolder(dataDir), `${reason}-${timeStamp()}`)
    const ending = await endingFor(connection)
    const fingerprint = await dump(connection, stem + ending)
    if (reason !== 'before-upgrade') return stem + ending

    const same = savedBackups(dataDir).find(
      ({ kind, name }) => kind === reason && name.endsWith(fingerprint + ending),
    )
    const kept = same?.file ?? `${stem}-${fingerprint}${ending}`
    fs.renameSync(stem + ending, kept)
    return kept
  } catch (error) {
    throw new Fatal(`Could not write a backup (${reasonFor(error)}).`)
  }
}

/** Answers with the file that has what was there. A restore that fails has changed nothing, and so leaves no such file. */
export async function afterSaving(
  connection: Connection,
  dataDir: string,
  restore: () => Promise<void>,
): Promise<string> {
  const saved = await saveBackup(connection, dataDir, 'before-restore')
  try {
    await restore()
    return saved
  } catch (error) {
    fs.rmSync(saved, { force: true })
    throw error
  }
}

/** Left by a process that was killed. A newer one may be another instance's, still being written. */
function removeAbandonedDrafts(folder: string): void {
  for (const file of namesIn(folder)
    .filter((name) => name.endsWith('.partial'))
    .map((name) => path.join(folder, name)))
    // eslint-disable-next-line no-restricted-syntax -- A file is dated by the machine's clock.
    if (fs.statSync(file).mtimeMs < Date.now() - HOUR_MS) fs.rmSync(file, { force: true })
}

/** Those that were made by hand are never removed. */
function thinOut(backups: SavedBackup[]): void {
  const daily = backups.filter(({ kind }) => kind === 'daily')
  const safety = backups.filter(({ kind }) => kind.startsWith('before-'))
  const recent = todayIn('UTC', new Date(nowMs() - SAFETY_ALWAYS_KEPT_MS))
  const kept = [
    ...newestThatFit(DAILY_COPIES, byDayAndMonth(daily)),
    ...newestThatFit(SAFETY_COPIES, safety),
    ...safety.filter(({ day }) => day >= recent),
  ]
  for (const backup of [...daily, ...safety])
    if (!kept.includes(backup)) fs.rmSync(backup.file, { force: true })
}

/** Brings the day's backup up to date, unless nothing has changed since the last one. */
export async function saveDailyBackup(connection: Connection, dataDir: string, today: string): Promise<void> {
  const folder = backupFolder(dataDir)
  removeAbandonedDrafts(folder)
  // A folder that has filled the disk must be thinned before there is room to write.
  thinOut(await ownBackups(dataDir))
  const draft = path.join(folder, `daily-${randomUUID()}.partial`)
  const fingerprint = await dump(connection, draft)
  const earlier = (await ownBackups(dataDir)).filter(({ kind }) => kind === 'daily')
  if (earlier[0]?.name.includes(fingerprint)) return fs.rmSync(draft)

  const file = path.join(folder, `daily-${today}-${fingerprint}${await endingFor(connection)}`)
  fs.renameSync(draft, file)
  for (const other of earlier)
    if (other.day === today && other.file !== file) fs.rmSync(other.file, { force: true })
  thinOut(await ownBackups(dataDir))
}
