import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { readMigrations } from '@/lib/base/db/migrate'
import { encodePhoto } from '@/lib/base/photos/encode'
import { settleSecret } from '@/lib/base/secrets/site-secret'
import { readSettings } from '@/lib/base/settings/settings'
import { checkPassword } from '@/lib/core/access/accounts'
import { seedDemo } from '@/lib/features/demo/seed'
import { createOtherEntry } from '@/lib/features/kitty/other-money'
import { withDatabase } from '@/testing/direct'
import { makeFullGroup } from '@/testing/full-group'
import { makeGroup } from '@/testing/group'
import { ownerOf } from '@/testing/links'
import { jpegOf } from '@/testing/photo'
import { createServerDatabase } from '@/testing/server-database'
import { headTable, temporaryFolder } from '@/testing/site'
import { TABLES } from '@/testing/tables'
import { tablesInOrder } from './dump'
import { saveBackup, saveDailyBackup } from './folder'
import { restoreBackup } from './restore'

const MIGRATIONS = readMigrations(process.cwd())

async function newSite(databaseUrl = '') {
  const environment = {
    DATA_DIR: temporaryFolder(),
    DATABASE_URL: databaseUrl,
  }
  onTestFinished(() => fs.rmSync(environment.DATA_DIR, { recursive: true }))
  const settings = readSettings(environment)
  return {
    settings,
    run: (...args) => headTable(args, environment).finished,
    backups: () => fs.readdirSync(path.join(settings.dataDir, 'backups')).sort(),
    open: (work, migrations = MIGRATIONS) => withDatabase(environment, work, migrations),
  }
}

async function everyTable() {
  const tables = {}
  for (const table of TABLES)
    tables[table] = (await db().$queryRawUnsafe(`SELECT to_jsonb(t)::text AS row FROM "${table}" t`))
      .map(({ row }) => row)
      .sort()
  return tables
}

test.skipIf(!process.env.TEST_DATABASE_URL)(
  'the demo goes from embedded to a server and back, with every table equal',
  { timeout: 240_000 },
  async () => {
    const database = await createServerDatabase()
    onTestFinished(database.drop)
    const [first, server, last] = [await newSite(), await newSite(database.url), await newSite()]
    let demo
    const original = await first.open(async () => {
      demo = await seedDemo('America/Chicago', [await encodePhoto(await jpegOf(40, 30))])
      await makeFullGroup()
      await settleSecret(db(), first.settings)
      return everyTable()
    })
    for (const [from, to] of [
      [first, server],
      [server, last],
    ]) {
      expect(await to.run('restore', (await from.run('backup')).stdout.trim())).toMatchObject({
        code: 0,
        stderr: '',
      })
      expect(await to.open(everyTable)).toEqual(original)
    }
    await last.open(async (connection) => {
      expect((await connection.withSession(tablesInOrder)).sort()).toEqual(TABLES.toSorted())
      expect(await checkPassword(demo.organizer.email, demo.organizer.password)).not.toBeNull()
      expect(await ownerOf(demo.players[0].token)).toMatchObject({ name: demo.players[0].name })
      await makeFullGroup()
    })
  },
)

test(
  'a file that is cut short, damaged or newer changes nothing, and a good one saves what was there',
  { timeout: 240_000 },
  async () => {
    const site = await newSite()
    const file = await site.open(async (connection) => {
      await makeGroup()
      return saveBackup(connection, site.settings.dataDir, 'manual')
    })
    const before = await site.open(async () => {
      await makeGroup()
      await settleSecret(db(), site.settings)
      return everyTable()
    })
    const good = fs.readFileSync(file)
    const edited = (from, to) => gzipSync(gunzipSync(good).toString().replace(from, to))
    for (const [bytes, words] of [
      [good.subarray(0, -30), 'not a whole'],
      [Buffer.from(good).fill(7, 200, 204), 'not a whole'],
      [edited('{"end":true}\n', ''), 'not a whole'],
      [edited('"migrations":[', '"migrations":["2099_future",'), 'newer release'],
      [edited('"role":"sub"', '"role":"queen"'), 'could not be restored'],
    ]) {
      fs.writeFileSync(file, bytes)
      expect(await site.run('restore', file)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(`^.*${words}.*Nothing was changed.\n$`),
      })
    }
    expect(await site.open(everyTable)).toEqual(before)
    expect(site.backups()).toEqual([path.basename(file)])

    fs.writeFileSync(file, good)
    const saved = (await site.run('restore', file)).stdout.match(/saved in (.*)/)[1]
    expect((await site.open(everyTable)).Group).toHaveLength(1)
    await site.run('restore', saved)
    expect(await site.open(everyTable)).toEqual(before)
  },
)

test(
  'an upgrade is backed up first, and that older backup can be restored',
  { timeout: 120_000 },
  async () => {
    const site = await newSite()
    await site.open(
      (connection) =>
        connection.withSession((session) =>
          session.exec(
            `INSERT INTO "Group" (id, name, "timeZone", currency, rules, "prizePlan") VALUES ('g', 'Old', 'UTC', 'USD', '{}', '{"buyIn": 500}')`,
          ),
        ),
      MIGRATIONS.slice(0, 1),
    )
    const { stderr } = await site.run('backup')
    const upgraded = await site.open(everyTable)
    expect(upgraded.Group[0]).toContain('"subOwes": true')
    await site.open(makeGroup.bind(null, {}))
    expect((await site.run('restore', stderr.match(/before upgrading: (.*)/)[1].trim())).code).toBe(0)
    // The migration that gives a group its link draws the token and reads the clock, each time that it runs.
    const settled = ({ Link, ...others }) => ({
      ...others,
      Link: Link.map((row) => ({ ...JSON.parse(row), token: '', createdAt: '', closedAt: '' })),
    })
    expect(settled(await site.open(everyTable))).toEqual(settled(upgraded))
  },
)

test('there is one daily backup for each day with a change, and old ones thin out to one a month', async () => {
  const site = await newSite()
  await site.open(async (connection) => {
    const group = await makeGroup()
    async function day(date, changes = true) {
      if (changes) await createOtherEntry(await group.manage(), { amount: 1, note: date })
      await saveDailyBackup(connection, site.settings.dataDir, date)
    }
    for (const date of ['2026-01-05', '2026-01-20', '2026-02-03']) await day(date)
    for (let date = 10; date <= 26; date++) await day(`2026-03-${date}`)
    await day('2026-03-26')
    await day('2026-03-27', false)
  })
  expect(site.backups().map((name) => name.slice(11, 16))).toEqual([
    '01-20',
    '02-03',
    ...Array.from({ length: 14 }, (_, index) => `03-${index + 13}`),
  ])
})

test('a database never removes a backup that another one wrote, on the same day or years on', async () => {
  const site = await newSite()
  const { dataDir } = site.settings
  const backUpOn = (day) =>
    site.open(async (connection) => {
      await makeGroup()
      await saveDailyBackup(connection, dataDir, day)
    })
  await backUpOn('2026-03-10')
  const unmarked = 'daily-2026-03-10-0123456789ab.json.gz'
  fs.writeFileSync(path.join(dataDir, 'backups', unmarked), 'from an earlier release')
  const theirs = site.backups()
  fs.renameSync(path.join(dataDir, 'postgres'), path.join(dataDir, 'aside'))

  await site.open(async (connection) => {
    for (let month = 0; month < 16; month++) {
      await makeGroup()
      await saveDailyBackup(
        connection,
        dataDir,
        new Date(Date.UTC(2026, 2 + month, 10)).toJSON().slice(0, 10),
      )
    }
  })
  expect(site.backups()).toEqual(expect.arrayContaining(theirs))
  expect(site.backups()).toHaveLength(2 + 14)
})

test('the folder that an earlier release filled is thinned to six times the data, and keeps what was made by hand', async () => {
  const site = await newSite()
  const folder = path.join(site.settings.dataDir, 'backups')
  const upgrade = MIGRATIONS.findIndex(({ name }) => name.endsWith('_recovery'))
  const signUp = `INSERT INTO "Account" (id, name, email, "passwordHash") VALUES ('a', 'Ann', 'ann@example.com', '')`
  await site.open(
    (connection) => connection.withSession((session) => session.exec(signUp)),
    MIGRATIONS.slice(0, upgrade),
  )
  const twoDigits = (number) => `${number}`.padStart(2, '0')
  fs.mkdirSync(folder)
  for (const stem of [
    ...Array.from({ length: 11 }, (_, month) => `daily-2026-${twoDigits(month + 1)}-25-abc`),
    ...Array.from({ length: 9 }, (_, day) => `daily-2026-12-${twoDigits(day + 1)}-abc`),
    ...['02', '04', '06', '08'].map((month) => `before-upgrade-2026-${month}-01T00-abc`),
    'manual-2020-01-01T00',
  ]) {
    // The size of a group at its photo quota.
    fs.writeFileSync(path.join(folder, `${stem}.json.gz`), '')
    fs.truncateSync(path.join(folder, `${stem}.json.gz`), 34 * 1024 * 1024)
  }

  await site.open((connection) => saveDailyBackup(connection, site.settings.dataDir, '2026-12-10'))
  expect(site.backups().map((name) => name.match(/^\D+[\d-]{10}/)[0])).toEqual([
    'before-upgrade-2026-06-01',
    'before-upgrade-2026-08-01',
    'daily-2026-11-25',
    'daily-2026-12-08',
    'daily-2026-12-09',
    'daily-2026-12-10',
    'manual-2020-01-01',
  ])
})

test('a backup brings its secret to a site that has another, until AUTH_SECRET is changed', async () => {
  const [lost, fresh] = [await newSite(), await newSite()]
  const secretWith = (site, authSecret?) => settleSecret(db(), { ...site.settings, authSecret })
  fs.writeFileSync(path.join(lost.settings.dataDir, 'secret'), 'from an earlier release\n')
  const file = await lost.open(async (connection) => {
    expect(await secretWith(lost)).toBe('from an earlier release')
    return saveBackup(connection, lost.settings.dataDir, 'manual')
  })
  await fresh.open(async (connection) => {
    expect(await secretWith(fresh, 'the new host’s')).toBe('the new host’s')
    await restoreBackup(connection, file, MIGRATIONS)
    expect(await secretWith(fresh, 'the new host’s')).toBe('from an earlier release')
    expect(await secretWith(fresh, 'changed')).toBe('changed')

    await restoreBackup(connection, 'testing/releases/0.1.0/backup.json.gz', MIGRATIONS)
    expect(await secretWith(fresh), 'a backup with no secret leaves the site its own').toBe('changed')
  })
})
