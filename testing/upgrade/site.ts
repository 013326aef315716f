import { expect } from '@playwright/test'
import { createSite } from '@/e2e/support/site'
import { Visitor } from '@/e2e/support/visitor'

/**
 * Cookies, passes and links run out, so a site that is given saved ones runs at the moment when they were saved.
 * Its pushes and texts go to the stand-ins on loopback.
 */
export function siteAt(moment, settings) {
  return createSite({
    at: new Date(moment),
    withMail: true,
    withServices: true,
    settings: { OPEN_SIGNUP: 'true', ...settings },
  })
}

/** A phone that holds this cookie and this local storage, and nothing else. */
export async function phoneWith(browser, site, { cookie, storage = [], ...options } = {}) {
  const context = await browser.newContext({
    ...options,
    baseURL: site.origin,
    storageState: {
      cookies: [],
      origins: storage.length > 0 ? [{ origin: site.origin, localStorage: storage }] : [],
    },
  })
  if (cookie) await context.addCookies([{ ...cookie, url: site.origin }])
  return new Visitor(await context.newPage())
}

/** Waits until the phone has been signed in. */
export async function cookieOf({ page }) {
  const held = async () => (await page.context().cookies()).find(({ name }) => name === 'head-table')
  await expect.poll(held, { message: 'the sign-in cookie', timeout: 15_000 }).toBeDefined()
  const { name, value } = await held()
  return { name, value }
}

/** A request as a program makes it. A redirect is followed, since a route that has moved still works. */
export function request(site, path, cookie?, { headers, ...options } = {}) {
  return fetch(site.url + path, {
    ...options,
    headers: { origin: site.url, ...(cookie && { cookie: `${cookie.name}=${cookie.value}` }), ...headers },
  })
}
