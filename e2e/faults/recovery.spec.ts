// A site is lost with its disk, and comes back from a browser. It starts as the last saved release left it, with
// photos, and with every kind of link and cookie that its people hold.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { newBackupKey } from '@/lib/base/backup/encryption'
import { freePort } from '@/scripts/free-port'
import { callAction } from '@/testing/actions'
import { startS3 } from '@/testing/s3'
import { contentsOf } from '@/testing/upgrade/coverage'
import { unpackFolder } from '@/testing/upgrade/databases'
import { readSheets } from '@/testing/upgrade/exports'
import { savedReleases } from '@/testing/upgrade/saved'
import { expectSights } from '@/testing/upgrade/sights'
import { request } from '@/testing/upgrade/site'
import { audit } from '../support/audit'
import { expect, test } from '../support/fixtures'

const release = savedReleases().at(-1)
const held = release.read('held.json')
const { seeded, cookies, links } = held
const SETUP_CODE = 'three blue dice'
const RESET_CODE = 'three red dice'

test.describe.configure({ timeout: 300_000 })
let s3
test.beforeAll(async () => (s3 = await startS3()))
test.afterAll(() => s3.stop())

const damaged = (bytes) => Buffer.from(bytes).fill(7, bytes.length - 500, bytes.length - 490)

/** What each link shows a stranger, what each phone is let into, every figure, and every photo. */
async function whatPeopleSee(site) {
  async function textAt(address, cookie?) {
    const response = await request(site, address, cookie)
    const body = await response.text()
    const words =
      /<main.*<\/main>/s.exec(body)?.[0].replace(/<[^>]*>/g, ' ') ?? body.match(/^(UID|DTSTART).*/gm)
    return { status: response.status, endsAt: new URL(response.url).pathname, words }
  }
  const seen = { sheets: await readSheets(site, cookies.account, seeded.groupId) }
  for (const [name, link] of Object.entries(links)) seen[`link: ${name}`] = await textAt(link)
  for (const [name, cookie] of Object.entries(cookies)) {
    seen[`phone: ${name}`] = await textAt(
      `${name === 'request' ? seeded.nextWeek : seeded.tonight}/rules`,
      cookie,
    )
    expect(seen[`phone: ${name}`], name).toMatchObject({
      status: 200,
      endsAt: expect.stringMatching(/rules$/),
    })
  }
  for (const { nightId } of (await contentsOf(release.file('backup.json.gz'))).rows.Photo) {
    const photo = await request(site, `${seeded.home}/nights/${nightId}/photo`, cookies.link)
    expect(photo.headers.get('content-type')).toBe('image/jpeg')
    seen[`photo: ${nightId}`] = createHash('sha256')
      .update(Buffer.from(await photo.arrayBuffer()))
      .digest('hex')
  }
  return seen
}

test.use({
  siteOptions: {
    withMail: true,
    withServices: true,
    at: new Date(held.moment),
    mayLogErrors: true,
    settings: { OPEN_SIGNUP: 'true' },
  },
})

test('she loses the server and her password, and is back with every link, phone and figure', async ({
  site,
  newPhone,
  browser,
}) => {
  const { DATA_DIR } = site.environment
  const backups = path.join(DATA_DIR, 'backups')
  async function restart(meanwhile, settings = {}) {
    await site.stop()
    meanwhile()
    Object.assign(site.environment, settings)
    await site.start()
  }
  const deleteTheDisk = () => fs.rmSync(DATA_DIR, { recursive: true })
  const olive = await newPhone()
  await olive.page.context().addCookies([{ ...cookies.account, url: site.origin }])
  const asOlive = (action, fields) =>
    callAction(site.url, action, fields, { cookie: `head-table=${cookies.account.value}` })
  const { bucket, fetch: inBucket, names } = await s3.newBucket('story')
  const nowhere = `http://127.0.0.1:${await freePort()}/story`
  let before, sheet, download

  async function openFirstPage(offer) {
    const laptop = await newPhone()
    await laptop.page.goto('/')
    await laptop.fill({ 'Set-up code': SETUP_CODE })
    await laptop.button('Open my site').click()
    await laptop.link(offer).click()
    await laptop.sees('Bring your site back')
    return laptop
  }

  await test.step('her home page asks for a copy, until she has one', async () => {
    await restart(() => {
      deleteTheDisk()
      fs.mkdirSync(DATA_DIR)
      unpackFolder(release.file('data.tar.br'), DATA_DIR)
    })
    // This push service, like the real ones, takes pushes only under the key that it first saw.
    const phone = site.services.newBrowser('Olive')
    await asOlive('turnOnPush', { groupId: seeded.groupId, ...phone })
    expect((await asOlive('sendTestPush', phone)).said).toMatch(/^Sent/)

    await olive.page.goto(seeded.home)
    await expect(olive.section('Keep a copy')).toContainText('You haven’t downloaded one yet')
    ;[download] = await Promise.all([
      olive.page.waitForEvent('download'),
      olive.link('Download a backup').click(),
    ])
    expect(await download.failure()).toBeNull()
    await expect(olive.section('Keep a copy')).not.toContainText('haven’t downloaded')
    await olive.page.reload()
    await expect(olive.section('Keep a copy')).toBeHidden()
  })

  await test.step('she sets up a bucket, and prints the sheet', async () => {
    await olive.page.goto('/site')
    await olive.text('Set up a bucket').click()
    const typed = {
      'Bucket address': bucket.address,
      'Key ID': bucket.accessKeyId,
      'Secret key': bucket.secretAccessKey,
    }
    for (const [mistake, words] of [
      [{ 'Bucket address': nowhere }, 'couldn’t be reached'],
      [{ 'Secret key': 'wrong' }, 'turned down those keys'],
      [{ 'Bucket address': new URL(bucket.address).origin }, 'no bucket at that address'],
    ]) {
      await olive.fill({ ...typed, ...mistake })
      await olive.button('Test it and start copying').click()
      await expect(olive.text(words)).toBeVisible()
    }
    expect(await names()).toEqual(['not-ours.txt'])
    await olive.fill(typed)
    await olive.button('Test it and start copying').click()
    await olive.sees('Your recovery sheet')
    await audit(olive.page, 'the recovery sheet')
    const [labels, values] = [
      await olive.page.locator('dt').allTextContents(),
      await olive.page.locator('dd').allTextContents(),
    ]
    sheet = Object.fromEntries(labels.map((label, index) => [label, values[index]]).slice(1))
    await olive.button('I have put it somewhere safe').click()
    await expect(olive.section('A copy somewhere else')).toContainText('read back whole a moment ago')
    before = await whatPeopleSee(site)
  })

  await test.step('on a new server, each mistake is named and changes nothing', async () => {
    await restart(deleteTheDisk, { SETUP_CODE, AUTH_SECRET: 'the new host made up this other secret' })
    const laptop = await openFirstPage('I had a site before')
    const name = (await names()).findLast((each) => each.endsWith('.age'))
    const copy = Buffer.from(await (await inBucket(name)).arrayBuffer())
    expect(`${copy.subarray(0, 21)}`).toBe('age-encryption.org/v1')
    async function isRefused(mistake, words) {
      await laptop.fill({ ...sheet, ...mistake })
      await laptop.button('Restore from the bucket').click()
      await expect(laptop.text(words)).toBeVisible()
    }
    await isRefused({ 'Bucket address': nowhere }, 'couldn’t be reached')
    await isRefused({ 'Backup key': sheet['Backup key'].slice(0, -1) }, 'That isn’t a backup key')
    await isRefused({ 'Backup key': await newBackupKey() }, 'key doesn’t open this backup')
    await inBucket(name, { method: 'PUT', body: damaged(copy) })
    await isRefused({}, 'damaged or cut short')
    await inBucket(name, { method: 'PUT', body: copy })

    await laptop.page.reload()
    for (const [buffer, key, words] of [
      [copy, await newBackupKey(), 'key doesn’t open this backup'],
      [damaged(copy), sheet['Backup key'], 'damaged or cut short'],
    ]) {
      await laptop
        .field('Choose the backup')
        .setInputFiles({ name, mimeType: 'application/octet-stream', buffer })
      await laptop.fill({ 'The backup key for this file': key })
      await laptop.button('Restore it').click()
      await expect(laptop.text(words)).toBeVisible()
      await laptop.button('No, go back').click()
    }
    expect(await (await request(site, seeded.home, cookies.account)).text()).toContain('Set-up code')
    expect(fs.readdirSync(backups)).toEqual([])
  })

  await test.step('the sheet and the set-up code bring everything back', async () => {
    const laptop = await openFirstPage('I had a site before')
    await laptop.fill(sheet)
    await laptop.button('Restore from the bucket').click()
    await laptop.sees('Your site is back')
    expect(await whatPeopleSee(site)).toEqual(before)
    await expectSights(browser, site, held)
    await olive.page.goto('/site')
    await olive.button('Send a copy now').click()
    await expect(olive.text('The bucket has everything')).toBeVisible()
  })

  await test.step('with its database moved aside, a first start offers what is on the disk', async () => {
    await restart(() => fs.renameSync(path.join(DATA_DIR, 'postgres'), path.join(DATA_DIR, 'aside')))
    const laptop = await openFirstPage('Bring it back')
    await audit(laptop.page, 'restoring')
    await laptop.button('Restore this backup').click()
    await laptop.sees('Your site is back')
    await audit(laptop.page, 'the site that is back')
    expect(await whatPeopleSee(site)).toEqual(before)
  })

  await test.step('the one file that she downloaded is enough too, and needs no password', async () => {
    await restart(deleteTheDisk)
    const laptop = await openFirstPage('I had a site before')
    await laptop.field('Choose the backup').setInputFiles(await download.path())
    await laptop.sees('Your site is back')
    expect(await whatPeopleSee(site)).toEqual(before)
    await laptop.text('I’ve forgotten my password').click()
    await laptop.fill({ 'New password': 'four more dice' })
    await laptop.button('Save and sign in').click()
    await laptop.sees('Hello')
  })

  await test.step('when backups fail she is told, gets in by her host’s dashboard, and can still download', async () => {
    fs.rmSync(backups, { recursive: true })
    // Root can write to any folder, but not to a file in its place.
    fs.writeFileSync(backups, '')
    await restart(() => {}, { RESET_CODE })
    const subject = expect.stringContaining('The site’s backups are failing')
    await expect
      .poll(() => site.services.pushes, { timeout: 20_000 })
      .toContainEqual(expect.objectContaining({ to: 'Olive', title: subject }))
    await expect
      .poll(() => site.smtp.inbox, { timeout: 20_000 })
      .toContainEqual(expect.objectContaining({ to: seeded.organizer, subject }))

    const phone = await newPhone()
    await phone.page.goto('/sign-in')
    await phone.text('Forgot your password?').click()
    await phone.text('I run this site').click()
    await phone.fill({ 'Reset code': RESET_CODE })
    await phone.button('Choose a new password').click()
    await phone.fill({ 'New password': 'five more dice' })
    await phone.button('Save and sign in').click()
    await expect(phone.section('The site needs you')).toContainText('backups are failing')
    await phone.link('Running the site').click()
    await expect(phone.section('Backups')).toContainText('backups are failing')
    const [rescued] = await Promise.all([
      phone.page.waitForEvent('download'),
      phone.link('Download a backup').click(),
    ])
    expect((await contentsOf(await rescued.path())).rows.Group).toHaveLength(1)
  })
})
