import { once } from 'node:events'
import http from 'node:http'
import { expect, test } from './support/fixtures'

test('on a secure address her card opens while the site is gone, failing or stalled, until she signs out', async ({
  site,
  organizer: ann,
  newPhone,
}) => {
  // Browsers count loopback as secure, and so allow the service worker there.
  const secure = (url) => url.replace(site.origin, site.url)
  const card = secure(`${await ann.addNight({ hostess: 'Ann' })}/my-card`)
  const cat = await (await newPhone()).comeIn(secure(await ann.linkFor('Cat')))
  const isKept = () => cat.page.evaluate(async (url) => Boolean(await caches.match(url)), card)
  await ann.page.goto('about:blank')
  // She has opened only her home page.
  await expect.poll(isKept).toBe(true)

  await site.stop()
  await cat.page.reload()
  await cat.sees('No signal')
  await cat.link('My scorecard').click()
  await cat.sees('Cat’s card')
  await cat.page.goto(site.url)
  await cat.mark(1, 'won').tap()
  await expect(cat.text('1 tap waiting')).toBeVisible()

  const stalls = () => {}
  const fails = (_request, response) => response.writeHead(502).end()
  for (const answer of [fails, stalls]) {
    const proxy = http.createServer(answer).listen(site.port, '127.0.0.1')
    await once(proxy, 'listening')
    await cat.page.reload({ waitUntil: 'domcontentloaded' })
    await expect(cat.mark(1, 'won')).toHaveAttribute('aria-pressed', 'true')
    proxy.close().closeAllConnections()
  }

  await site.start()
  await expect(cat.text(/^\s*Saved$/)).toBeVisible()
  await cat.goTo('More', 'Sign out, or change groups')
  await cat.button('Sign out on this device').click()
  await cat.agrees('Sign out')
  await cat.sees('Come on in')
  await expect.poll(isKept).toBe(false)
})

test('on a secure origin, an open scorecard reloads with no connection', async ({
  organizer,
  newPhone,
  site,
}) => {
  await organizer.addNight({ hostess: 'Ann' })
  // A browser treats loopback as it does HTTPS.
  const cat = await (
    await newPhone()
  ).comeIn((await organizer.linkFor('Cat')).replace('bunco.test', '127.0.0.1'))
  await cat.goTo('Home', 'My scorecard')
  await expect
    .poll(() => cat.page.evaluate(async () => Boolean(await caches.match(location.href))))
    .toBe(true)
  await cat.mark(1, 'won').tap()
  await expect(cat.text(/^\s*Saved$/)).toBeVisible()

  await site.stop()
  await cat.page.reload()
  await cat.mark(2, 'won').tap()
  await expect(cat.text('2 wins, 0 losses')).toBeVisible()
  await expect(cat.text('1 tap waiting')).toBeVisible()
  await site.start()
  await expect(cat.text(/^\s*Saved$/)).toBeVisible()
  expect(
    await (await cat.page.request.get(`http://127.0.0.1:${site.port}/manifest.webmanifest`)).json(),
  ).toMatchObject({ display: 'standalone' })
})
