import fs from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { readBackupFile } from './format'

const packed = fs.readFileSync('testing/releases/0.1.0/backup.json.gz')
const text = `${gunzipSync(packed)}`

async function read(bytes) {
  const batches = []
  const header = await readBackupFile(new Blob([bytes]).stream(), (batch) => void batches.push(batch))
  return { header, batches }
}

test.for([
  ['unpacked by Safari', text],
  ['saved again on Windows', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
  ['with no line break at its end', text.trimEnd()],
  ['with a space in its end mark', text.replace('{"end":true}', '{"end": true}')],
])('a backup is read the same %s', async ([, variant]) => {
  expect(await read(variant)).toEqual(await read(packed))
})

test.for([
  ['is empty', '', 'does not start and end as one'],
  ['is cut short between lines', text.replace('{"end":true}', ''), 'does not start and end as one'],
  ['is cut short inside a line', text.slice(0, -30), 'it is damaged'],
  ['goes on after its end', text + text, 'does not start and end as one'],
  ['is a spreadsheet', 'Name,Wins\nAnn,12\n', 'does not start and end as one'],
  ['is a group’s archive', fs.readFileSync('testing/releases/0.1.0/archive.json'), 'one group’s archive'],
])('a file that %s is refused', async ([, bytes, words]) => {
  await expect(read(bytes)).rejects.toThrow(words)
})
