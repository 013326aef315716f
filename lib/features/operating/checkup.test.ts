import { expect, test } from 'vitest'
import { addressToShare } from '@/lib/base/settings/addresses'
import { readSettings } from '@/lib/base/settings/settings'
import { checkAddress, checkStorage } from './checkup'

const FLY = { FLY_APP_NAME: 'ours', DATA_DIR: '/data' }

test.for([
  [FLY, 'https://ours.fly.dev', 'good', 'works'],
  [
    { ...FLY, APP_URL: 'https://bunco.example.org' },
    'https://ours.fly.dev',
    'warning',
    'you came here by https://ours.fly.dev',
  ],
  [{}, 'http://bunco.example.org', 'warning', 'without https'],
  [{}, 'http://192.168.1.20:3000', 'problem', 'only on this wifi'],
])('with %o, opened at %s, the address is %s', ([given, openedAt, tone, words]) => {
  expect(checkAddress(addressToShare(readSettings(given), openedAt), openedAt)).toEqual({
    tone,
    words: expect.stringContaining(words),
  })
})

test.for([
  [{}, {}, 'good', 'will outlast'],
  [FLY, { onItsOwnDisk: true }, 'good', 'It is in /data'],
  [FLY, {}, 'problem', 'Add a disk at /data in Fly.io'],
  [{}, { inContainer: true }, 'problem', 'will be lost'],
  [{ ...FLY, DATABASE_URL: 'postgres://db/ours' }, {}, 'warning', 'lose the site’s own backups'],
])('with %o and %o, storage is %s', ([given, disk, tone, words]) => {
  expect(checkStorage(readSettings(given), disk)).toEqual({ tone, words: expect.stringContaining(words) })
})
