import type { EventEmitter } from 'node:events'
import type { PrismaClient } from '@/lib/base/generated/client'
import type { Settings } from '@/lib/base/settings/settings'
import type { Connection } from './connection'

export type DemoEntries = {
  groupId: string
  organizer: { name: string; email: string; password: string }
  players: { role: 'hostess' | 'member' | 'sub'; name: string; token: string }[]
}

export type Backups = {
  /** Of everything as it is now. The fingerprint is the same for as long as the data is. */
  read(): Promise<{ stream: ReadableStream<Uint8Array>; fingerprint: string }>
  /** Saves what is there first, and answers with when the backup was made. The database waits while it is read. */
  restore(backup: ReadableStream<Uint8Array>): Promise<Date>
}

export type EncodedPhoto = { jpeg: Uint8Array<ArrayBuffer>; width: number; height: number }

/** `layout` is the JSON of plain elements, each with a `type` and `props`. */
export type Picture = { layout: string; width: number; height: number }

export type Runtime = {
  prisma: PrismaClient
  connection: Connection
  /** Passes on what the database announces. */
  hub: EventEmitter
  settings: Settings
  secret: string
  backups: Backups
  /** On a thread of its own, which takes the bytes away. `features/imports/reading.ts` has what it takes and gives. */
  readUpload<Reading>(upload: { bytes: Uint8Array<ArrayBuffer> }): Promise<Reading>
  /** Its library is native, and Next's bundles could not find it from an installed package. */
  encodePhoto(bytes: Uint8Array): Promise<EncodedPhoto>
  /** As a PNG, on a thread of its own, and only once for the same `Picture`. */
  drawPicture(picture: Picture): Promise<Uint8Array<ArrayBuffer>>
  /** Where the manual is, which the site serves as its help. */
  docsFolder: string
  /** There are none in development. */
  styles?: string
  /** Set only by the demo command. */
  demo?: DemoEntries
}

// The launcher and Next's bundles share no modules, so this is how one hands over to the others.
const shared = globalThis as { headTableRuntime?: Runtime }

export function setRuntime(value: Runtime): void {
  shared.headTableRuntime = value
}

export function runtime(): Runtime {
  if (!shared.headTableRuntime) throw new Error('Start the site with `npm start` or `npm run dev`.')
  return shared.headTableRuntime
}

/** The launcher puts the address asked for here, since Next tells a layout only its own part of it. */
export const PATH_HEADER = 'x-head-table-path'

/** The launcher puts the caller's address here, where no caller can. */
export const CLIENT_HEADER = 'x-head-table-client'
