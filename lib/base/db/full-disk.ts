import { Fatal } from '@/lib/base/errors/fatal'
import { freeBytes } from '@/lib/base/settings/data-folder'

/** Postgres writes its log in files of 16 MB, and may need a new one to start. */
const ROOM_TO_START = 32 * 1024 * 1024
/** Emscripten's own number for it. */
const ENOSPC = 51

export type Write = (...parts: unknown[]) => number

function describe(dataDir: string): string {
  return `The disk that holds ${dataDir} is full. Make room on it, then start Head Table again.`
}

export function requireRoom(dataDir: string): void {
  if (freeBytes(dataDir) < ROOM_TO_START) throw new Fatal(describe(dataDir))
}

export function requireDiskFor(dataDir: string, bytes: number): void {
  if (freeBytes(dataDir) < ROOM_TO_START + bytes)
    throw new Error('the site’s disk has too little room for it: make the disk larger at your host')
}

/** After a failed write PGlite never answers again. Ending here is a crash to Postgres, from which its log recovers. */
export function exitingWhenFull(dataDir: string, write: Write): Write {
  return (...parts) => {
    try {
      return write(...parts)
    } catch (error) {
      const { code, errno } = error as NodeJS.ErrnoException
      if (code !== 'ENOSPC' && errno !== ENOSPC) throw error
      console.error(describe(dataDir))
      process.exit(1)
    }
  }
}
