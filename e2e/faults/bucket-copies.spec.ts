import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { backupsOf } from '@/lib/base/backup/site-backups'
import { nowMs, setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { installation } from '@/lib/base/db/installation'
import { readMigrations } from '@/lib/base/db/migrate'
import { runtime, setRuntime } from '@/lib/base/runtime/runtime'
import { copyToBucketIfDue } from '@/lib/features/recovery/copying'
import { findPlan } from '@/lib/features/recovery/plan'
import { restoreFromBucket } from '@/lib/features/recovery/restoring'
import { findTroubles } from '@/lib/features/recovery/troubles'
import { withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { startS3 } from '@/testing/s3'
import { temporaryFolder } from '@/testing/site'

let s3
test.beforeAll(async () => (s3 = await startS3()))
test.afterAll(() => s3.stop())

test('a bucket in the settings gets a copy at most hourly and only after a change, and old ones are pruned', async () => {
  const { bucket, fetch: inBucket, names } = await s3.newBucket('hourly')
  const DATA_DIR = temporaryFolder()
  const settings = {
    DATA_DIR,
    BACKUP_BUCKET_URL: bucket.address,
    BACKUP_ACCESS_KEY_ID: bucket.accessKeyId,
    BACKUP_SECRET_ACCESS_KEY: bucket.secretAccessKey,
  }
  const others = ['head-table-2020-01-01T00-00-00-000Z.another.json.gz.age', 'not-ours.txt']
  await inBucket(others[0], { method: 'PUT', body: 'Another site’s' })
  const ours = async () => (await names()).filter((name) => !others.includes(name))
  const shift = nowMs() - Date.now()
  let moment = Date.parse('2026-12-10T01:00Z')
  setClock(() => moment)

  await withDatabase(settings, async (connection) => {
    setRuntime({ ...runtime(), backups: backupsOf(connection, DATA_DIR, readMigrations(process.cwd())) })
    await installation()
    await makeGroup()
    async function after(minutes, { changes = true } = {}) {
      moment += minutes * 60_000
      if (changes) await db().group.updateMany({ data: { name: new Date(moment).toJSON() } })
      await copyToBucketIfDue()
      return ours()
    }
    expect(await after(0)).toHaveLength(1)
    expect(await after(59)).toHaveLength(1)
    expect(await after(1, { changes: false })).toHaveLength(2)
    const [, latest] = await after(60, { changes: false })
    expect(await ours()).toHaveLength(2)

    await inBucket(latest, { method: 'PUT', body: 'Rotten' })
    expect(
      await after(24 * 60, { changes: false }),
      'a copy that no longer reads back is replaced',
    ).toHaveLength(3)
    for (let hour = 0; hour < 8; hour++) await after(60)
    expect((await ours()).map((name) => name.slice(19, 24))).toEqual([
      '10T02',
      '11T06',
      '11T07',
      '11T08',
      '11T09',
      '11T10',
      '11T11',
    ])
    expect(await names()).toEqual(expect.arrayContaining(others))

    await after(24 * 60)
    await restoreFromBucket({}, { ...(await findPlan()), day: '2026-12-11' })
    expect(await db().group.findFirst()).toMatchObject({ name: '2026-12-11T11:00:00.000Z' })

    runtime().settings.bucket.secretAccessKey = 'revoked'
    await expect(after(60)).rejects.toThrow('turned down those keys')
    expect(await findTroubles()).toMatchObject([{ kind: 'bucket' }])
    runtime().settings.bucket.secretAccessKey = bucket.secretAccessKey
    await after(60)
    expect(await findTroubles()).toEqual([])
    await expect
      .poll(() => fs.readdirSync(path.join(DATA_DIR, 'backups')))
      .not.toContainEqual(expect.stringMatching(/partial$/))
  }).finally(() => {
    setClock(() => Date.now() + shift)
    fs.rmSync(DATA_DIR, { recursive: true })
  })
})
