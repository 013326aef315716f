import fs from 'node:fs'
import { freePort } from '@/scripts/free-port'
import { headTable, temporaryFolder } from '@/testing/site'
import { expect, test } from './support/fixtures'

test.use({ siteOptions: { isNew: true } })

test('each mistake in starting gives one clear line and a non-zero exit', async ({ site }) => {
  const folder = temporaryFolder()
  const mistakes = [
    [{ PORT: 'eighty' }, 'PORT must be a number from 1 to 65535.'],
    [{ PORT: `${site.port}` }, `Port ${site.port} is already in use.`],
    [
      { DATABASE_URL: `postgresql://me:hunter2@127.0.0.1:${await freePort()}/bunco` },
      'Cannot reach the database at DATABASE_URL',
    ],
    [{ DATA_DIR: 'package.json' }, 'DATA_DIR must be a folder'],
    [{ DATA_DIR: site.environment.DATA_DIR }, 'Head Table is already running'],
  ]
  for (const [settings, line] of mistakes) {
    const { code, stdout, stderr } = await headTable(['start'], {
      PORT: `${await freePort()}`,
      DATA_DIR: folder,
      ...settings,
    }).finished
    expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringContaining(line)],
    })
    expect(stderr).not.toContain('hunter2')
  }
  fs.rmSync(folder, { recursive: true })
})

test('after kill -9 the site starts again with what it had saved', async ({ site, organizer }) => {
  await site.stop('SIGKILL')
  await site.start()
  expect((await fetch(`http://127.0.0.1:${site.port}/api/health`)).status).toBe(200)
  await organizer.goTo('Players')
  await expect(organizer.section('Members (4)')).toBeVisible()
  await site.stop()
  expect(fs.readdirSync(`${site.environment.DATA_DIR}/backups`)).toEqual([
    expect.stringMatching(/^daily-.*\.json\.gz$/),
  ])
})
