import { findBrowser } from '@/scripts/browser'
import { makeGroup } from '@/testing/group'
import { callAsTwilio } from '@/testing/services'
import config from '../playwright.config'
import { expect, test } from './support/fixtures'
import { momentOf } from './support/visitor'

/** The night is this many days from today. */
const AHEAD = 20

async function seed() {
  const group = await makeGroup()
  return { group, night: await group.addNight(group.inDays(AHEAD)) }
}

// Only a whole browser shows notifications.
test.use({ launchOptions: { ...config.use.launchOptions, executablePath: findBrowser() } })
test.use({ siteOptions: { withMail: true, withServices: true, at: momentOf(0, '12:00'), seed } })

/** 127.0.0.1 is a secure origin, as the others' made-up name is not. */
async function phoneOf(name, { site, newPhone }, prepare, given?) {
  const visitor = await newPhone({ baseURL: site.url, permissions: ['notifications'] })
  await visitor.page.addInitScript(prepare, given)
  return visitor.comeIn(`/join/${site.seeded.group.grants[name].links[0].token}`)
}

/**
 * The browser's own push service is out of reach, so it hands out the stand-in's subscriptions in turn. As the Push API
 * says, it keeps one across pages, and refuses another key until that one is dropped.
 */
function subscribingWith(subscriptions) {
  const held = () => JSON.parse(localStorage.held ?? 'null')
  function current() {
    const { endpoint, ...keys } = subscriptions[held()?.index] ?? {}
    return held() && { toJSON: () => ({ endpoint, keys }), unsubscribe: async () => delete localStorage.held }
  }
  PushManager.prototype.getSubscription = async () => current()
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    if (held() && held().key !== key) throw new DOMException('Another key', 'InvalidStateError')
    if (held()) return current()
    localStorage.held = JSON.stringify({ key, index: Number(localStorage.used ?? 0) })
    localStorage.used = held().index + 1
    return current()
  }
}

test('a subscription that has ended or has old keys is renewed as she opens the site, and ends as she signs out', async ({
  site,
  newPhone,
}) => {
  const subscriptions = [1, 2, 3].map(() => site.services.newBrowser('Bea'))
  const bea = await phoneOf('Bea', { site, newPhone }, subscribingWith, subscriptions)
  const giving = ({ endpoint }) =>
    bea.page.waitForResponse(
      (response) => response.ok() && response.request().postData()?.includes(`"is":{"endpoint":"${endpoint}`),
    )
  await bea.goTo('More', 'Calendar and reminders')
  await bea.button('Turn on notifications').click()
  await expect(bea.text('They are on, for 1 device')).toBeVisible()

  await bea.page.evaluate(() => delete localStorage.held)
  await Promise.all([giving(subscriptions[1]), bea.page.reload()])
  await bea.page.evaluate(() => (localStorage.held = JSON.stringify({ key: 'from before', index: 1 })))
  await Promise.all([giving(subscriptions[2]), bea.page.reload()])
  await site.restartAt(momentOf(AHEAD - 7, '09:05'))
  await expect.poll(() => site.services.pushes).toHaveLength(1)

  await bea.page.reload()
  await bea.goTo('More', 'Sign out, or change groups')
  await bea.button('Sign out on this device').click()
  await bea.agrees('Sign out')
  await expect.poll(() => bea.page.evaluate(() => localStorage.held)).toBeUndefined()
  await bea.comeIn(`/join/${site.seeded.group.grants.Bea.links[0].token}`)
  await bea.goTo('More', 'Calendar and reminders')
  await expect(bea.button('Turn on notifications')).toBeVisible()
  await expect(bea.text('They are on')).toBeHidden()
})

test('she is asked after her first answer, and a push then shows on her phone and says so', async ({
  site,
  newPhone,
}) => {
  const bea = await phoneOf('Bea', { site, newPhone }, subscribingWith, [site.services.newBrowser('Bea')])
  await expect(bea.button('Turn on notifications')).toBeHidden()
  await bea.button('I’m coming').click()
  await bea.button('Turn on notifications').click()
  await expect(bea.page.getByRole('complementary', { name: 'Reminders' })).toBeHidden()

  // Here the real worker answers for the phone.
  site.services.onPush = async () => {}
  await site.restartAt(momentOf(AHEAD, '08:05'))
  await expect.poll(() => site.services.pushes).toHaveLength(1)
  const [{ to, ...notification }] = site.services.pushes
  expect([to, notification.navigate]).toEqual(['Bea', expect.stringContaining(`${site.url}/night/`)])
  const session = await bea.page.context().newCDPSession(bea.page)
  const registered = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  )
  await session.send('ServiceWorker.enable')
  const { registrationId } = await registered
  const saidArrived = bea.page
    .context()
    .waitForEvent('response', (response) => response.url().endsWith('/api/push/arrived'))
  await session.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId,
    data: JSON.stringify({ web_push: 8030, notification }),
  })
  const shown = () =>
    bea.page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => [
        title,
        data,
      ]),
    )
  await expect.poll(shown).toEqual([[notification.title, notification.navigate]])
  const response = await saidArrived
  expect([response.status(), response.request().postDataJSON()]).toEqual([200, { tag: notification.tag }])
})

test('an iPhone is shown the way to the home screen, and she can choose texts instead', async ({
  site,
  newPhone,
}) => {
  const cat = await phoneOf('Cat', { site, newPhone }, () => {
    delete window.PushManager
    navigator.standalone = false
  })
  await cat.button('I’m coming').click()
  await expect(cat.text('Add to Home Screen')).toBeVisible()
  await cat.link('Get it by text').click()
  await expect(cat.link('terms for texts')).toHaveAttribute('href', '/texts')
  await cat.fill({ 'Your mobile number': '(312) 555-0103' })
  await cat.button('Yes, text me').click()
  await expect(cat.text('They go to (312) 555-0103')).toBeVisible()
  await expect
    .poll(() => site.services.texts)
    .toMatchObject([{ to: '+13125550103', body: expect.stringContaining('STOP') }])
  await callAsTwilio(site, `${site.origin}/api/texts`, { From: '+13125550103', Body: 'Stop' })
  await cat.page.reload()
  await expect(cat.text('You replied STOP')).toBeVisible()
})
