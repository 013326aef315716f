import { mock } from 'node:test'
import { decode, encode } from 'next-auth/jwt'
import { cookieFor, TEST_SECRET } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'

const DAY = 86_400

async function seed() {
  const group = await makeGroup()
  await group.addNight(group.today, { place: '12 Elm Street' })
  await group.addNight(group.inDays(30))
  const join = (name) => `/join/${group.grants[name].links[0].token}`
  return { home: `/groups/${group.id}`, grants: group.grants, ann: join('Ann'), cat: join('Cat') }
}

test.use({ siteOptions: { seed } })

/** Runs in the page, as an iPhone does it for an app on the home screen. */
function putOnHomeScreen() {
  navigator.standalone = true
  navigator.share = async ({ files: [file] }) => void (window.shared = [file.name, await file.text()])
}

/** As when she glances at a text. Answers once she is back. */
async function lookAway({ page }, whileAway = async () => {}) {
  const show = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  await show(true)
  await whileAway()
  await show(false)
}

test('a cookie that is nearly 400 days old is renewed by a visit', async ({ site, newPhone }) => {
  const cat = await newPhone()
  const sealing = { secret: TEST_SECRET, salt: 'head-table' }
  mock.timers.enable({ apis: ['Date'], now: Date.now() - 399 * DAY * 1000 })
  const value = await encode({
    ...sealing,
    token: { grants: site.seeded.grants.Cat },
    maxAge: 400 * DAY,
  }).finally(() => mock.timers.reset())
  const context = cat.page.context()
  await context.addCookies([
    { name: 'head-table', value, url: site.origin, expires: Date.now() / 1000 + DAY },
  ])

  await cat.page.goto('/')
  await cat.sees('Hello, Cat')
  const cookie = async () => (await context.cookies()).find(({ name }) => name === 'head-table')
  const daysTo = (seconds) => Math.round((seconds - Date.now() / 1000) / DAY)
  await expect.poll(async () => daysTo((await cookie()).expires)).toBe(400)
  const { exp, grants } = await decode({ ...sealing, token: (await cookie()).value })
  expect([daysTo(exp), grants, (await cookie()).httpOnly]).toEqual([400, site.seeded.grants.Cat, true])
})

test('on the home screen she can get in, get back, save a file, and come back to a current page', async ({
  site,
  newPhone,
}) => {
  const cat = await newPhone()
  await cat.page.addInitScript(putOnHomeScreen)
  await cat.page.clock.install()

  await test.step('the app opens signed out, and she pastes her text', async () => {
    await cat.page.goto('/')
    await cat.fill({ 'Your link': 'see you Thursday' })
    await cat.button('Open my link').click()
    await expect(cat.text('That isn’t a link that lets you in.')).toBeVisible()
    await cat.fill({ 'Your link': `Hi Cat! Keep it to yourself: https://old.example${site.seeded.cat}.` })
    await cat.button('Open my link').click()
    await cat.button('Come on in').click()
    await cat.sees(/Hello, Cat$/)
  })

  await test.step('a page outside the group has a way back', async () => {
    for (const path of ['/join/old', '/standings/old', '/sign-in']) {
      await cat.page.goto(path)
      await cat.button('Home').click()
      await cat.sees(/Hello, Cat$/)
    }
  })

  await test.step('the share sheet has no Calendar, so adding a night leads to subscribing', async () => {
    await cat.goTo('Home', 'Next time')
    await cat.link('Add to calendar').click()
    await cat.button('Set up my calendar').click()
    await expect(cat.link('Subscribe')).toHaveAttribute('href', /^webcal:/)
    await expect(cat.link('Add this night')).toBeHidden()
    expect(await cat.page.evaluate(() => window.shared)).toBeUndefined()
  })

  await test.step('a download goes to the share sheet, and she stays on the page', async () => {
    const olive = await newPhone()
    await olive.page.addInitScript(putOnHomeScreen)
    const [name, value] = (await cookieFor(site.seeded.grants.Olive)).split('=')
    await olive.page.context().addCookies([{ name, value, url: site.origin }])
    await olive.page.goto(site.seeded.home)
    await olive.goTo('More', 'Import or export')
    await olive.link('Download the archive').click()
    await expect
      .poll(() => olive.page.evaluate(() => window.shared))
      .toEqual([expect.stringMatching(/\.json$/), expect.stringContaining('12 Elm Street')])
    await olive.sees('Import or export')
  })

  await test.step('a page that was left open catches up', async () => {
    await cat.goTo('Players')
    await lookAway(cat, async () => {
      const ann = await (await newPhone()).comeIn(site.seeded.ann)
      await ann.goTo('More', 'Your contact details')
      await ann.fill({ Name: 'Annabel' })
      await ann.button('Save').click()
      await ann.sees('Players')
      await cat.page.clock.fastForward('01:00')
    })
    await expect(cat.text('Annabel')).toBeVisible()
  })
})

test('the bell can be tested, can be seen, and keeps the screen awake after a glance away', async ({
  site,
  newPhone,
}) => {
  const ann = await newPhone()
  await ann.page.addInitScript(() => {
    Object.assign(window, { locks: [], tones: 0 })
    const request = async () => window.locks[window.locks.push({ released: false, release() {} }) - 1]
    Object.defineProperties(navigator, {
      wakeLock: { value: { request } },
      audioSession: { value: { type: 'auto' } },
    })
    OscillatorNode.prototype.start = () => (window.tones += 1)
    OscillatorNode.prototype.stop = () => {}
  })
  await ann.comeIn(site.seeded.ann)
  await ann.link('Run the game on phones').click()
  await ann.button('Draw the seats').click()
  await ann.link('Score every table here').click()
  const flash = ann.page.getByText('Bell!', { exact: true })

  await ann.button('Test the bell').click()
  await expect(flash).toBeInViewport({ ratio: 1 })
  expect(await ann.page.evaluate(() => window.tones)).toBe(6)
  await expect(flash).toBeHidden()
  await ann.page.getByRole('checkbox', { name: 'Ring even on silent' }).check()
  expect(await ann.page.evaluate(() => navigator.audioSession.type)).toBe('playback')

  const held = () => ann.page.evaluate(() => window.locks.map(({ released }) => !released))
  expect(await held()).toEqual([true])
  await lookAway(ann, () => ann.page.evaluate(() => (window.locks[0].released = true)))
  await expect.poll(held).toEqual([false, true])

  await ann.button('Bunco!').click()
  await ann.button('Cat').click()
  expect(await flash.boundingBox()).toMatchObject({ width: 360, height: 740 })
})

test('each phone is offered the way to subscribe that works on it', async ({ site, newPhone }) => {
  for (const [userAgent, offered] of [
    ['Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X)', [/^webcal:/]],
    ['Mozilla/5.0 (Linux; Android 14)', []],
    ['Mozilla/5.0 (Windows NT 10.0)', [/^webcal:/, /^https:\/\/calendar\.google\.com\/.*cid=webcal/]],
  ]) {
    const cat = await (await newPhone({ userAgent })).comeIn(site.seeded.cat)
    await cat.goTo('More', 'Calendar and reminders')
    await cat.button('Set up my calendar').click()
    await expect(cat.button('Copy your calendar’s address')).toBeVisible()
    const links = await cat
      .section('Your calendar')
      .locator('a:not([href^="/"])')
      .evaluateAll((all) => all.map(({ href }) => href))
    expect(links, userAgent).toEqual(offered.map((pattern) => expect.stringMatching(pattern)))
    await expect(cat.page.getByRole('link', { name: 'Add this night' })).toHaveCount(2)
  }
})

test('with no signal any page gives the next night’s date and address, until she signs out', async ({
  site,
  newPhone,
}) => {
  // Browsers count loopback as secure, and so allow the service worker there.
  const cat = await (
    await newPhone({ baseURL: site.url, expectedError: /Failed to fetch/ })
  ).comeIn(site.seeded.cat)
  await cat.page.waitForFunction(() => navigator.serviceWorker.controller)
  await cat.goTo('Players')
  await site.stop()
  // A tab may have been fetched ahead already, and a player's page never is.
  await cat.page.getByRole('link', { name: 'Ann' }).click()
  await cat.sees('No signal')
  await expect(cat.page.locator('section')).toHaveText(/^Test Bunco.* at 7 pmHosted by Ann12 Elm Street$/)

  await site.start()
  await cat.link('Try again').click()
  await cat.goTo('More', 'Sign out, or change groups')
  await cat.button('Sign out on this device').click()
  await cat.agrees('Sign out')
  await cat.sees('Come on in')
  await site.stop()
  await cat.page.goto(site.seeded.home)
  await cat.sees('No signal')
  await expect(cat.page.locator('section')).toHaveCount(0)
})
