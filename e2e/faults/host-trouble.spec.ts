import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { db } from '@/lib/base/db/client'
import { readMigrations } from '@/lib/base/db/migrate'
import { nightApiPath } from '@/lib/web/paths'
import { freePort } from '@/scripts/free-port'
import { cookieFor, postJson, TEST_SECRET, withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { createServerDatabase } from '@/testing/server-database'
import { headTable, temporaryFolder } from '@/testing/site'
import { expect, test } from '../support/fixtures'
import { createSite } from '../support/site'

test.describe.configure({ timeout: 150_000 })

async function seed() {
  const group = await makeGroup()
  const night = await group.addNight(group.today)
  return {
    home: `/groups/${group.id}`,
    link: `/join/${group.grants.Bea.links[0].token}`,
    marks: nightApiPath(await night.read(), 'marks'),
    playerId: group.ids.Bea,
    cookie: await cookieFor(group.grants.Bea),
  }
}

const backupsIn = (dataDir) => fs.readdirSync(path.join(dataDir, 'backups'))

test.describe(() => {
  test.use({ siteOptions: { seed, isNew: true } })

  test('closing the terminal stops it in order, with its backup, and it outwaits a proxy’s idle connections', async ({
    site,
  }) => {
    const { headers } = await fetch(`${site.url}/api/health`)
    // Caddy keeps one for two minutes, and some load balancers for ten.
    expect.soft(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(600)

    const { DATA_DIR } = site.environment
    // The folder itself is made by the first backup.
    await expect(() => expect(backupsIn(DATA_DIR)).toEqual([expect.stringMatching(/^daily.*gz$/)])).toPass({
      timeout: 15_000,
    })
    const [before, { marks, playerId, cookie }] = [backupsIn(DATA_DIR), site.seeded]
    await postJson(site.url + marks, cookie, {
      playerId,
      operations: [{ id: 'a', kind: 'points', points: 1 }],
    })
    expect((await site.stop('SIGHUP')).code).toBe(0)
    expect(backupsIn(DATA_DIR)).not.toEqual(before)
  })
})

test('a migration that fails at every start leaves one backup, and not one for each start', async () => {
  const [database, DATA_DIR] = [await createServerDatabase(), temporaryFolder()]
  const settings = { DATABASE_URL: database.url, DATA_DIR, PORT: `${await freePort()}` }
  const migrations = readMigrations(process.cwd())
  const first = migrations.findIndex(({ sql }) => sql.includes('CREATE TABLE "Device"'))
  const getInItsWay = (connection) =>
    connection.withSession((session) => session.exec('CREATE TABLE "Device" ()'))
  await withDatabase(settings, getInItsWay, migrations.slice(0, first))
  for (let start = 0; start < 3; start++)
    expect((await headTable(['start'], settings).finished).stderr).toContain('failed and changed nothing')
  expect(backupsIn(DATA_DIR)).toEqual([expect.stringMatching(/^before-upgrade-/)])
  await database.drop()
  fs.rmSync(DATA_DIR, { recursive: true })
})

test('on a full disk the site says so and exits, and starts again once there is room, with all that it acknowledged', async () => {
  const DATA_DIR = temporaryFolder()
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', DATA_DIR])
  test.skip(mount.status !== 0, 'Mounting a small disk takes root, outside a plain container.')
  const settings = { DATA_DIR, AUTH_SECRET: TEST_SECRET, PORT: `${await freePort()}` }
  const filler = path.join(DATA_DIR, 'filler')
  let site
  try {
    const { marks, playerId, cookie } = await withDatabase(settings, seed)
    site = headTable(['start'], settings)
    await site.running()

    const acknowledged = []
    async function save() {
      const operations = Array.from({ length: 100 }, (_, points) => ({
        id: randomUUID(),
        kind: 'points',
        points,
      }))
      const response = await postJson(`http://127.0.0.1:${settings.PORT}${marks}`, cookie, {
        playerId,
        operations,
      }).catch(() => null)
      if (response?.ok) acknowledged.push(...operations.map(({ id }) => id))
      return response
    }
    expect((await save()).status).toBe(200)
    expect(() => fs.writeFileSync(filler, Buffer.alloc(160 * 1024 * 1024))).toThrow('ENOSPC')
    while (await save());
    const full = { code: 1, stderr: expect.stringContaining(`The disk that holds ${DATA_DIR} is full`) }
    expect(await site.finished).toMatchObject(full)
    site = headTable(['start'], settings)
    expect(await site.finished).toMatchObject(full)

    fs.rmSync(filler)
    const stored = await withDatabase(
      settings,
      async () => new Set((await db().cardOperation.findMany()).map(({ id }) => id)),
    )
    expect(acknowledged.filter((id) => !stored.has(id))).toEqual([])
  } finally {
    await site?.stop('SIGKILL')
    execFileSync('umount', ['--lazy', DATA_DIR])
    fs.rmSync(DATA_DIR, { recursive: true })
  }
})

async function startPooler(url) {
  const [folder, port, { port: serverPort, pathname }] = [temporaryFolder(), await freePort(), new URL(url)]
  const settings = path.join(folder, 'pgbouncer.ini')
  fs.chmodSync(folder, 0o755)
  fs.writeFileSync(
    settings,
    `[databases]\nbunco = host=127.0.0.1 port=${serverPort} dbname=${pathname.slice(1)} user=postgres\n` +
      `[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n`,
  )
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user=postgres'] : []
  const pooler = spawn('pgbouncer', [...user, settings], { env: { PATH: `${process.env.PATH}:/usr/sbin` } })
  await new Promise((resolve, reject) => {
    pooler
      .on('error', reject)
      .stderr.on('data', (line) => `${line}`.includes('process up') && resolve(undefined))
  })
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/bunco`,
    stop() {
      pooler.kill()
      fs.rmSync(folder, { recursive: true })
    },
  }
}

test('behind a pooler in transaction mode it says which address to use, and no page fails', async () => {
  const database = await createServerDatabase()
  const { home, cookie } = await withDatabase({ DATABASE_URL: database.url }, seed)
  const pooler = await startPooler(database.url)
  const site = await createSite({ settings: { DATABASE_URL: pooler.url, AUTH_SECRET: TEST_SECRET } })
  try {
    const open = async (page) => (await fetch(`${site.url}${home}/${page}`, { headers: { cookie } })).status
    for (let round = 0; round < 10; round++)
      expect(await Promise.all(['standings', 'nights', 'players', 'kitty'].map(open))).toEqual(
        Array(4).fill(200),
      )
  } finally {
    await site.destroy()
    pooler.stop()
    await database.drop()
  }
  expect(site.errors).toMatch(/^Warning: DATABASE_URL .*direct address[^\n]*\n$/)
})

test.describe(() => {
  test.use({ siteOptions: { seed, onServer: true, mayLogErrors: true, settings: { LOG_LEVEL: 'info' } } })

  test('a page that fails shows the id of its request in the log, which has no link or cookie', async ({
    site,
    newPhone,
  }) => {
    const { home, link, cookie } = site.seeded
    const bea = await (
      await newPhone({ expectedError: /Minified React error|Server Components render/ })
    ).comeIn(link)
    await withDatabase(site.environment, ({ withSession }) =>
      withSession((session) => session.exec('ALTER TABLE "Champion" RENAME TO "Lost"')),
    )
    await bea.goTo('Standings')
    await bea.link('Hall of fame').click()
    const [, code] = /this code: (\w+)/.exec(await bea.text('this code').innerText())
    await fetch(`${site.url}${home}?secret=1`, { headers: { cookie } })
    await site.stop()

    const lines = site.errors
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(lines).toContainEqual(
      expect.objectContaining({
        level: 50,
        requestId: code,
        path: '/groups/*/hall',
        error: expect.objectContaining({ code: 'P2021' }),
      }),
    )
    expect(lines).toContainEqual(expect.objectContaining({ path: '/join/*', status: 200 }))
    expect(site.errors).not.toMatch(/[0-9a-f]{32}|eyJ|secret=|127\.0\.0\.1/)
  })
})
