import { execFileSync, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { MB } from '@/lib/base/settings/limits'
import { temporaryFolder } from '@/testing/site'
import { savedReleases } from '@/testing/upgrade/saved'
import { expect, test } from '../support/fixtures'
import { createSite } from '../support/site'

/** The last release's backup, with its first photo on as many more nights as make it this large. */
function backupOf(megabytes) {
  const lines = `${gunzipSync(fs.readFileSync(savedReleases().at(-1).file('backup.json.gz')))}`.split('\n')
  const firstOf = (table) => JSON.parse(lines.find((line) => line.startsWith(`{"table":"${table}"`))).rows[0]
  const [night, photo] = [firstOf('Night'), firstOf('Photo')]
  const more = Array.from({ length: megabytes }, (_, index) => {
    const id = `large${index}`
    const jpeg = `\\xffd8ff${randomBytes(MB / 2).toString('hex')}`
    return [
      { table: 'Night', rows: [{ ...night, id, roomToken: `room${id}`, inviteToken: `invite${id}` }] },
      { table: 'Photo', rows: [{ ...photo, id, nightId: id, jpeg }] },
    ].map((batch) => JSON.stringify(batch))
  })
  lines.splice(-2, 0, ...more.flat())
  const file = path.join(temporaryFolder(), 'backup.json.gz')
  // Left uncompressed, it is large without being slow.
  fs.writeFileSync(file, gzipSync(lines.join('\n'), { level: 0 }))
  return file
}

let file
test.describe.configure({ mode: 'default' })
test.beforeAll(() => void (file = backupOf(110)))
test.afterAll(() => fs.rmSync(path.dirname(file), { recursive: true }))
test.use({ siteOptions: { isNew: true } })

async function chooseOnFirstPage(laptop, site) {
  await laptop.page.goto(site.setUpLink())
  await laptop.link('I had a site before').click()
  await laptop.field('Choose the backup').setInputFiles(file)
}

test('a backup of over 100 MB comes back from the first page', async ({ site, newPhone }) => {
  const laptop = await newPhone()
  await chooseOnFirstPage(laptop, site)
  await expect(laptop.text('keep this page open')).toBeVisible()
  await expect(laptop.text('Your site is back')).toBeVisible({ timeout: 120_000 })
  const { DATA_DIR } = site.environment
  expect(fs.readdirSync(path.join(DATA_DIR, 'backups'))).not.toContainEqual(
    expect.stringMatching(/^head-table-/),
  )
})

test('on a disk that is too small for it, she is told so before it is sent', async ({ newPhone }) => {
  const DATA_DIR = temporaryFolder()
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', DATA_DIR])
  test.skip(mount.status !== 0, 'Mounting a small disk takes root, outside a plain container.')
  const site = await createSite({ settings: { DATA_DIR } })
  try {
    const laptop = await newPhone()
    await chooseOnFirstPage(laptop, site)
    await expect(laptop.text('Make the disk larger at your host')).toBeVisible()
  } finally {
    await site.destroy()
    execFileSync('umount', ['--lazy', DATA_DIR])
    fs.rmSync(DATA_DIR, { recursive: true })
  }
})
