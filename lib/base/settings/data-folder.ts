import fs from 'node:fs'
import path from 'node:path'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'

export function ensureDataFolder(dataDir: string): void {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    fs.accessSync(dataDir, fs.constants.W_OK)
  } catch (error) {
    throw new Fatal(`DATA_DIR must be a folder that can be written to (${reasonFor(error)}).`)
  }
}

function firstForbidden(file: string): string | undefined {
  try {
    fs.accessSync(file, fs.constants.R_OK | fs.constants.W_OK)
    if (!fs.statSync(file).isDirectory()) return undefined
    return fs
      .readdirSync(file)
      .map((name) => firstForbidden(path.join(file, name)))
      .find(Boolean)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES' ? file : undefined
  }
}

/** A command run as root leaves files of its own behind, on which the embedded database would abort with no reason. */
export function ensureChangeable(dataDir: string, names: string[]): void {
  const forbidden = names.map((name) => firstForbidden(path.join(dataDir, name))).find(Boolean)
  if (forbidden)
    throw new Fatal(
      `This user may not change ${forbidden}. If a command was run as root, give ${dataDir} back with chown -R.`,
    )
}

/** Before the secret was in the database, a site with no `AUTH_SECRET` kept it in a file. */
export function secretInFolder(dataDir: string): string | undefined {
  const file = path.join(dataDir, 'secret')
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : undefined
}

/** A site on a database server may have no folder yet, or be unable to make one. */
function nearestExisting(folder: string): string {
  return fs.existsSync(folder) ? folder : nearestExisting(path.dirname(folder))
}

export function freeBytes(dataDir: string): number {
  const { bavail, bsize } = fs.statfsSync(nearestExisting(dataDir))
  return bavail * bsize
}

/** In a container, only a disk that is mounted into it outlasts the next deploy. */
export function isOnItsOwnDisk(dataDir: string): boolean {
  return fs.statSync(nearestExisting(dataDir)).dev !== fs.statSync('/').dev
}

export function isInContainer(): boolean {
  return fs.existsSync('/.dockerenv') || fs.existsSync('/run/.containerenv')
}
