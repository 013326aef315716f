import { randomBytes } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { refused } from '@/testing/refused'
import { backupKeyIn, decrypted, encrypted, newBackupKey } from './encryption'

const streamOf = (bytes) => new Blob([bytes]).stream()

test('only its key opens a backup, and damage anywhere is refused', async () => {
  const [key, plain] = [await newBackupKey(), randomBytes(200_000)]
  const locked = await buffer(await encrypted(streamOf(plain), key))
  const open = async (bytes, withKey = key) => buffer(await decrypted(streamOf(bytes), withKey))
  expect((await open(locked)).equals(plain)).toBe(true)
  await expect(open(locked, await newBackupKey())).rejects.toThrow(refused('wrong-key'))
  for (const damaged of [
    locked.subarray(0, 10),
    locked.subarray(0, -1),
    Buffer.from(locked).fill(7, 90_000, 90_004),
  ])
    await expect(open(damaged)).rejects.toThrow(refused('damaged'))
})

test('a key may be typed in any case and with spaces, and one wrong letter is caught', async () => {
  const key = await newBackupKey()
  expect(await backupKeyIn(key.toLowerCase().replace(/.{4}/g, '$& '))).toBe(key)
  expect(await backupKeyIn(key.slice(0, -1) + (key.endsWith('Q') ? 'P' : 'Q'))).toBeUndefined()
})
