import { chromium } from '@playwright/test'
import { sumOf } from '@/lib/bunco/sum'
import { findBrowser } from '@/scripts/browser'
import { median } from './timing'

export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
}

/** A new window keeps the processor busy for a while, and that time is not the page's. */
const WINDOW_OPENS_MS = 1500

/** Runs in the page. Frames begin only once the style sheet is in, and the task after one follows its paint. */
function noteWhenVisible(selector) {
  const look = () =>
    document.querySelector(selector)?.offsetHeight
      ? setTimeout(() => (window.visibleAt = performance.now()))
      : requestAnimationFrame(look)
  requestAnimationFrame(look)
}

export const launchBrowser = () =>
  chromium.launch({ executablePath: findBrowser(), args: ['--no-proxy-server'] })

/** A window with an empty cache, which has not yet opened `url`. */
export async function slowPhoneFor(browser, { url, cookie }) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    serviceWorkers: 'block',
  })
  if (cookie)
    await context.addCookies([{ name: 'head-table', value: cookie.split('=')[1], url: new URL(url).origin }])
  const page = await context.newPage()
  const devtools = await context.newCDPSession(page)
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  return page
}

/** Each page on a slow phone with an empty cache: the median time until `selector` shows, and its scripts' size. */
export async function onSlowPhone(pages, runs = 15) {
  const browser = await launchBrowser()
  const results = Object.fromEntries(Object.keys(pages).map((name) => [name, { times: [], jsKb: 0 }]))
  for (let run = 0; run < runs; run++) {
    for (const [name, { url, cookie, selector }] of Object.entries(pages)) {
      if (!selector && run > 0) continue
      const page = await slowPhoneFor(browser, { url, cookie })
      await page.addInitScript(noteWhenVisible, selector ?? 'main')
      await page.waitForTimeout(WINDOW_OPENS_MS)
      await page.goto(url)
      await page.waitForTimeout(1000)
      const { visibleAt, bytes } = await page.evaluate(() => ({
        visibleAt: window.visibleAt,
        bytes: performance
          .getEntriesByType('resource')
          .filter(({ name }) => name.endsWith('.js'))
          .map((entry) => entry.encodedBodySize),
      }))
      if (!visibleAt) throw new Error(`${url} never showed ${selector}`)
      results[name].times.push(visibleAt)
      results[name].jsKb = sumOf(bytes, Number) / 1000
      await page.context().close()
    }
  }
  await browser.close()
  return Object.fromEntries(
    Object.entries(results).map(([name, { times, jsKb }]) => [name, { ms: median(times), jsKb }]),
  )
}
