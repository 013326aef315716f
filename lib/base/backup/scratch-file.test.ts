import fs from 'node:fs'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { MB } from '@/lib/base/settings/limits'
import { temporaryFolder } from '@/testing/site'
import { streamOf } from './streams'

test('a file is not read far ahead of a slow reader', async () => {
  const file = path.join(temporaryFolder(), 'large')
  onTestFinished(() => fs.rmSync(path.dirname(file), { recursive: true }))
  fs.writeFileSync(file, Buffer.alloc(8 * MB))
  const [slow, quick] = [fs.createReadStream(file), fs.createReadStream(file)]
  const reader = streamOf(slow).getReader()
  await reader.read()
  expect((await buffer(streamOf(quick))).length).toBe(8 * MB)
  expect(slow.bytesRead).toBeLessThan(MB)
  await reader.cancel()
})
