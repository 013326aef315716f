// A backup from before some migrations, on a small schema of this test's own.
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { PGlite } from '@electric-sql/pglite'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { connectionTo } from '@/lib/base/db/embedded'
import { requireDiskFor as requireDiskOfFolderFor } from '@/lib/base/db/full-disk'
import { migrate } from '@/lib/base/db/migrate'
import { readAtOneMoment } from '@/lib/base/db/one-moment'
import { connectServer } from '@/lib/base/db/server'
import { createServerDatabase } from '@/testing/server-database'
import { temporaryFolder } from '@/testing/site'
import { dump } from './dump'
import { BACKUP_VERSION, withBackup } from './format'
import { restoreBackup, restoreFrom } from './restore'

const named = (...scripts) => scripts.map((sql, index) => ({ name: `step_${index}`, sql }))

const RELEASED = [
  `CREATE TYPE "Source" AS ENUM ('paper');
   CREATE TABLE "Card" (id SERIAL PRIMARY KEY, name TEXT NOT NULL, source "Source" NOT NULL)`,
  `ALTER TYPE "Source" ADD VALUE 'phone'`,
]
const SAVED = [
  { name: 'Ann', source: 'paper' },
  { name: 'Bea', source: 'phone' },
]

const OPEN = {
  embedded: async () => ({ connection: connectionTo(await PGlite.create()) }),
  ...(process.env.TEST_DATABASE_URL && {
    async server() {
      const { url, drop } = await createServerDatabase()
      return { connection: await connectServer(url), drop }
    },
  }),
}

describe.for(Object.keys(OPEN))('on the %s database', (kind) => {
  let connection, drop, file
  const exec = (sql) => connection.withSession((session) => session.exec(sql))
  const select = async (sql) => (await connection.withSession((session) => session.query(sql))).rows
  const cards = () => select('SELECT name, source::text FROM "Card" ORDER BY id')
  const schemas = async () =>
    (await select(`SELECT nspname FROM pg_namespace WHERE nspname !~ '^(pg_|information)'`)).map(
      ({ nspname }) => nspname,
    )
  const migrateTo = (migrations) => connection.withSession((session) => migrate(session, migrations))

  /** A site that has moved on since the backup, by these migrations and in its rows. */
  async function upgradeBy(...scripts) {
    const migrations = named(...RELEASED, ...scripts)
    await exec(`DELETE FROM "Card"; INSERT INTO "Card" (name, source) VALUES ('Zoe', 'paper')`)
    await migrateTo(migrations)
    return migrations
  }

  beforeAll(async () => {
    ;({ connection, drop } = await OPEN[kind]())
    file = path.join(temporaryFolder(), 'backup.json.gz')
  })
  afterAll(async () => {
    await connection.close()
    await drop?.()
    fs.rmSync(path.dirname(file), { recursive: true })
  })
  beforeEach(async () => {
    await exec('DROP SCHEMA public CASCADE; CREATE SCHEMA public')
    await migrateTo(named(...RELEASED))
    await exec(`INSERT INTO "Card" (name, source) VALUES ('Ann', 'paper'), ('Bea', 'phone')`)
    await dump(connection, file)
  })

  /** The database is changed once the first batch has come, which would wait for ever if the reading held it. */
  async function readWhileChanging(changes) {
    const choose = async () => ['Card', 'Photo'].map((table) => ({ table, json: 'id::text' }))
    return readAtOneMoment(connection, choose, async (batches) => {
      const ids = { Card: [], Photo: [] }
      for await (const [table, rows] of batches) {
        ids[table].push(...rows)
        if (changes.length > 0) await exec(changes.shift())
      }
      return ids
    })
  }

  test('the database is free while many rows are read, and they are as they were at one moment', async () => {
    await exec(`CREATE TABLE "Photo" (id TEXT PRIMARY KEY); INSERT INTO "Photo" VALUES ('a');
    INSERT INTO "Card" (name, source) SELECT 'Zoe', 'paper' FROM generate_series(3, 2500)`)
    const { Card, Photo } = await readWhileChanging([`DELETE FROM "Card"; INSERT INTO "Photo" VALUES ('b')`])
    expect([new Set(Card).size, Card.length, Photo]).toEqual([2500, 2500, ['a']])
    expect(await select(`SELECT relname FROM pg_class WHERE relpersistence = 't'`)).toEqual([])
  })

  test('a disk with no room for a copy of the rows stops no backup', async () => {
    await exec(`INSERT INTO "Card" (name, source) SELECT 'Zoe', 'paper' FROM generate_series(3, 2500)`)
    const requireDiskFor = () => requireDiskOfFolderFor(path.dirname(file), Infinity)
    expect(await dump({ ...connection, requireDiskFor }, file)).toBe(await dump(connection, file))
  })

  test('a photo that is removed meanwhile is either there, or gone with all that went before it', async () => {
    await exec(`CREATE TABLE "Photo" (id TEXT PRIMARY KEY); INSERT INTO "Photo" VALUES ('a'), ('b')`)
    const read = await readWhileChanging([
      `DELETE FROM "Photo" WHERE id = 'b'; DELETE FROM "Card" WHERE name = 'Bea'`,
    ])
    expect(read).toEqual(
      kind === 'embedded' ? { Card: ['1'], Photo: ['a'] } : { Card: ['1', '2'], Photo: ['a', 'b'] },
    )
  })

  test('rows may hold an enum value that a migration added', async () => {
    await restoreBackup(connection, file, await upgradeBy('ALTER TABLE "Card" ADD note TEXT'))
    expect(await cards()).toEqual(SAVED)
    expect(await schemas()).toEqual(['public'])
  })

  test('one later migration may add an enum value, and the next may use it', async () => {
    const migrations = await upgradeBy(
      `ALTER TYPE "Source" ADD VALUE 'table'`,
      `UPDATE "Card" SET source = 'table' WHERE source = 'phone'`,
    )
    await restoreBackup(connection, file, migrations)
    expect(await cards()).toEqual([SAVED[0], { name: 'Bea', source: 'table' }])
  })

  test('a later migration may add numbered rows, and so may the site afterwards', async () => {
    const add = (name) => `INSERT INTO "Card" (name, source) VALUES ('${name}', 'paper')`
    await restoreBackup(connection, file, await upgradeBy(add('Cat')))
    await exec(add('Dot'))
    expect((await cards()).map(({ name }) => name)).toEqual(['Ann', 'Bea', 'Cat', 'Dot'])
  })

  test('rows that an earlier migration added are restored once', async () => {
    const seeding = `CREATE TABLE "Preset" (name TEXT PRIMARY KEY); INSERT INTO "Preset" VALUES ('cow')`
    await upgradeBy(seeding)
    await dump(connection, file)
    await restoreBackup(connection, file, await upgradeBy(seeding, 'ALTER TABLE "Card" ADD note TEXT'))
    expect(await select('SELECT name FROM "Preset"')).toEqual([{ name: 'cow' }])
  })

  test('rows that a later migration refuses change nothing, and leave nothing behind', async () => {
    const migrations = await upgradeBy(`ALTER TABLE "Card" ADD CHECK (name <> 'Bea')`)
    await expect(restoreBackup(connection, file, migrations)).rejects.toThrow(
      /could not be restored .*check constraint.*Nothing was changed/,
    )
    expect(await cards()).toEqual([{ name: 'Zoe', source: 'paper' }])
    expect(await schemas()).toEqual(['public'])
  })

  test('what a restore left behind when it was killed goes with the next one', async () => {
    await exec('CREATE SCHEMA head_table_restoring_0f; CREATE TABLE head_table_restoring_0f."Card" ()')
    await restoreBackup(connection, file, await upgradeBy('ALTER TABLE "Card" ADD note TEXT'))
    expect(await schemas()).toEqual(['public'])
  })

  test.for([[], ['ALTER TABLE "Card" ADD note TEXT']].map((later) => ({ later })))(
    'a stream is read once, and damage that shows only at its end changes nothing (later migrations: $later.length)',
    async ({ later }) => {
      const migrations = await upgradeBy(...later)
      const restore = (bytes) =>
        withBackup(new Blob([bytes]).stream(), (backup) => restoreFrom(connection, backup, migrations))
      // Uncompressed, so that a changed letter is still read. The spaces keep the checksum far behind the rows.
      const text = `${gunzipSync(fs.readFileSync(file))}`.replace(
        '{"end"',
        `{"table":"Card","rows":[]}${' '.repeat(1e6)}\n$&`,
      )
      const good = gzipSync(text, { level: 0 })
      for (const word of ['Bea', 'phone']) {
        const damaged = Buffer.from(good).fill('x', good.indexOf(word), good.indexOf(word) + 1)
        await expect(restore(damaged), word).rejects.toThrow('That file is not a whole')
        expect(await cards()).toEqual([{ name: 'Zoe', source: 'paper' }])
      }
      await restore(good)
      expect(await cards()).toEqual(SAVED)
    },
  )

  test('only a version above this release’s is called newer', async () => {
    const text = gunzipSync(fs.readFileSync(file)).toString()
    function restoreAs(version) {
      fs.writeFileSync(file, gzipSync(text.replace(/"version":\d+/, `"version":${version}`)))
      return restoreBackup(connection, file, named(...RELEASED))
    }
    await expect(restoreAs(BACKUP_VERSION + 1)).rejects.toThrow('newer release')
    await expect(restoreAs(0)).rejects.toThrow('not a whole')
    await exec('DELETE FROM "Card"')
    await restoreAs(1)
    expect(await cards()).toEqual(SAVED)
  })
})
