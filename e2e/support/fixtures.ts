import { test as base, expect } from '@playwright/test'
import { nowMs } from '@/lib/base/clock'
import { keepSites } from './kept-sites'
import { checkReachByKeyboard, putAwayTheMouse } from './keyboard'
import { createSite } from './site'
import { Visitor } from './visitor'

// The server is at UTC+14, the phones are at UTC−11, and the group is in Chicago.
const PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  timezoneId: 'Pacific/Pago_Pago',
}

const LAPTOP = { ...PHONE, viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false }

/** Runs in the page. What the oldest iPhone that we support lacks, as far as a script can take it away. */
function forgetNewerFeatures() {
  for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
    Reflect.deleteProperty(Array.prototype, name)
  for (const [owner, name] of [
    [AbortSignal, 'timeout'],
    [AbortSignal, 'any'],
    [Object, 'groupBy'],
    [Promise, 'withResolvers'],
    [URL, 'canParse'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [window, 'requestIdleCallback'],
  ])
    Reflect.deleteProperty(owner, name)
}

/** Runs in the page, which then has the suite's day. Playwright's own clock would take over its timers too. */
function shiftClock(shift) {
  const realNow = Date.now
  Date.now = () => realNow() + shift
}

const hasServer = Boolean(process.env.TEST_DATABASE_URL)

const PHONE_LEFT_MID_REQUEST = /^.*"code":"ECONNRESET","message":"aborted".*\n/gm

function expectACleanLog(site, { mayLogErrors = false } = {}) {
  const { printed, errors } = site.takeLog()
  expect(printed.replace(/\/welcome\/\w+/, '') + errors, 'links in the log').not.toMatch(/[0-9a-f]{32}/)
  if (!mayLogErrors)
    expect(errors.replace(PHONE_LEFT_MID_REQUEST, ''), 'what the site logged as errors').toBe('')
}

async function foundGroup(ann, site) {
  await ann.makeAccount(site.setUpLink())
  await ann.startGroup(['Ann', 'Bea', 'Cat', 'Dot'])
  if (site.isKept)
    site.founded = {
      backup: await site.backUp(),
      cookies: await ann.page.context().cookies(),
      home: ann.home,
    }
}

/** Later journeys on a kept site begin where its first one had got to. */
async function resumeGroup(ann, site) {
  const { backup, cookies, home } = site.founded
  await site.restore(backup)
  await ann.page.context().addCookies(cookies)
  ann.home = home
  await ann.page.goto(home)
}

export const test = base.extend({
  siteOptions: [{}, { option: true }],

  keptSites: [
    async ({}, use) => {
      const kept = keepSites()
      await use(kept)
      for (const site of await kept.destroy()) expectACleanLog(site)
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** Any option but `command` and `seed`, such as `isNew`, gives the test a site that was started for it alone. */
  site: [
    async ({ siteOptions, keptSites }, use, { project }) => {
      const options = { ...(project.name === 'keyboard' && hasServer && { onServer: true }), ...siteOptions }
      const { command, seed, ...others } = options
      const site = await (Object.keys(others).length === 0
        ? keptSites.lend(command, seed)
        : createSite(options))
      await use(site)
      if (!site.isKept) await site.destroy()
      expectACleanLog(site, options)
    },
    { timeout: 180_000 },
  ],

  /** Each call is another person's phone. */
  newPhone: async ({ browser, site }, use, { project }) => {
    const byKeyboard = project.name === 'keyboard'
    const [contexts, errors] = [[], []]
    await use(async ({ expectedError, ...options } = {}) => {
      const context = await browser.newContext({
        ...(byKeyboard ? LAPTOP : PHONE),
        baseURL: site.origin,
        ...options,
      })
      contexts.push(context)
      await context.addInitScript(forgetNewerFeatures)
      await context.addInitScript(shiftClock, nowMs() - Date.now())
      const page = await context.newPage()
      if (byKeyboard) putAwayTheMouse(page)
      else if (options.javaScriptEnabled !== false) checkReachByKeyboard(page)
      const note = (text) => expectedError?.test(text) || errors.push(`${page.url()}: ${text}`)
      page.on('pageerror', (error) => note(error.message))
      // The browser's own notes on a 404 or a dropped connection are not the page's errors.
      page.on(
        'console',
        (message) =>
          message.type() === 'error' &&
          !message.text().startsWith('Failed to load resource') &&
          note(message.text()),
      )
      return new Visitor(page)
    })
    for (const context of contexts) await context.close()
    expect(errors, 'errors thrown in pages').toEqual([])
  },

  /** Ann, signed in, with a group of Ann, Bea, Cat and Dot. It is for a site with no seed. */
  organizer: async ({ site, newPhone }, use) => {
    const ann = await newPhone()
    await (site.founded ? resumeGroup : foundGroup)(ann, site)
    await use(ann)
  },
})

export { expect }
