import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'

export const RELEASES = 'testing/releases'

export function savedReleases() {
  return fs.readdirSync(RELEASES).map((version) => {
    const file = (name) => path.join(RELEASES, version, name)
    return { version, file, read: (name) => JSON.parse(fs.readFileSync(file(name), 'utf8')) }
  })
}

/** A day on which the first backup reads as it did when it was saved. */
const UNDATED = '2027-01-01T18:00:00Z'

/** Each backup, with the archive that was made beside it and what the pages then said. The fullest is last. */
export function backupsOf({ file, read }) {
  return ['', 'full-']
    .filter((start) => fs.existsSync(file(`${start}backup.json.gz`)))
    .map((start) => ({
      name: `${start}backup`,
      backup: file(`${start}backup.json.gz`),
      archive: file(`${start}archive.json`),
      expected: { moment: UNDATED, ...read(`${start}expected.json`) },
    }))
}

/** The e-mail of the organizer in a saved backup. */
export function organizerIn(backup) {
  const lines = gunzipSync(fs.readFileSync(backup)).toString().trim().split('\n')
  return lines
    .map((line) => JSON.parse(line))
    .find(({ table }) => table === 'Account')
    .rows.find(({ name }) => name === 'Olive').email
}
