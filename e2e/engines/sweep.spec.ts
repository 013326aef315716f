import fs from 'node:fs'
import path from 'node:path'
import { makeGroup } from '@/testing/group'
import { expect, test } from './phone'

test.use({ siteOptions: { command: 'demo' } })

/** Runs in the page. Each link or button that a tap at its centre would miss, and what would get the tap. */
function missedTaps() {
  for (const details of document.querySelectorAll('details')) details.open = true
  const said = (element) => `${element?.tagName} “${element?.textContent.trim().slice(0, 40)}”`
  const controls = [...document.querySelectorAll('a[href], button, summary')].filter(
    (control) => control.offsetWidth > 1 && getComputedStyle(control).visibility === 'visible',
  )
  const missed = controls.flatMap((control) => {
    // Twice, since a part that is laid out only when it is scrolled to moves the first time.
    for (let times = 0; times < 2; times++) control.scrollIntoView({ block: 'center', inline: 'center' })
    // A link that wraps has a box for each line.
    const [{ x, y, width, height }] = control.getClientRects()
    const hit = document.elementFromPoint(x + width / 2, y + height / 2)
    return control.contains(hit) ? [] : `${said(control)} lands on ${said(hit)}`
  })
  const { scrollWidth, clientWidth } = document.documentElement
  return { missed, tried: controls.length, sideways: scrollWidth - clientWidth }
}

/** From the build, so that a new page is swept without being listed. */
function builtPages() {
  return Object.entries(JSON.parse(fs.readFileSync('.next/app-path-routes-manifest.json', 'utf8')))
    .filter(([file]) => /^\/(?!_).+\/page$/.test(file))
    .map(([, route]) => route)
}

test('on every kind of page, a tap lands on what it is aimed at, and nothing scrolls sideways', async ({
  phone,
}) => {
  const hrefOf = (selector) => phone.run((selector) => document.querySelector(selector).pathname, selector)
  const idIn = (href) => href.split('/').at(-1)
  async function enterAs(role) {
    await phone.open('/demo')
    await phone.tap(new RegExp(`, ${role}`))
    await phone.sees('Hello')
  }
  async function tokenOn(page, kind) {
    await phone.open(page)
    return phone.run(
      (kind) => document.documentElement.innerHTML.match(`(?:/|%2F)${kind}(?:/|%2F)([\\w-]*[0-9a-f]{32})`)[1],
      kind,
    )
  }

  await enterAs('organizer')
  const group = await hrefOf('header a')
  const [tonight, next] = [await hrefOf('[aria-label=Tonight] a'), await hrefOf('[aria-label="Next time"] a')]
  await phone.open(`${group}/nights`)
  const closed = await phone.run(
    () =>
      [...document.querySelectorAll('main section')]
        .find((section) => /^\d{4}/.test(section.innerText))
        .querySelector('a').pathname,
  )
  await phone.open(next)
  await phone.tap('I can’t come')
  await phone.tap('Ask them')
  await phone.sees('Now send this')
  const request = await phone.run(() => location.pathname + location.search)
  await phone.open(`${tonight}/tables`)
  await phone.tap('Draw the seats')
  await phone.sees('Round 1 of 18')
  await phone.open(`${group}/standings`)
  const ids = {
    groupId: idIn(group),
    page: 'rules',
    playerId: idIn(await hrefOf('.standings tbody a')),
    seasonId: idIn(await hrefOf('a[href*="/seasons/"]')),
  }
  await phone.open(`${group}/nights`)
  await phone.tap(/Bunco for the food bank/)
  await phone.sees('The sign-up page')
  const gala = await phone.run(() => location.pathname)
  await phone.open(`${gala}/fundraiser`)
  ids.collectionId = idIn(await hrefOf('a[href*="/collections/"]'))
  await phone.open(`${next}/swap`)
  await phone.tap(/^Ask/)
  await phone.sees('Now ask')
  await phone.open(`${group}/nights/plan`)
  await phone.tap('Create these nights')
  await phone.sees('Who hosts when')
  const tokens = {
    hello: await tokenOn(`${group}/links`, 'hello'),
    night: await tokenOn(`${next}/tell`, 'night'),
    swap: await tokenOn(`${next}/swap`, 'swap'),
    months: await tokenOn(`${group}/hosting`, 'months'),
    sub: await tokenOn(request, 'sub'),
    fundraiser: await tokenOn(`${gala}/fundraiser`, 'fundraiser'),
    room: await tokenOn(`${tonight}/room`, 'room'),
    join: await tokenOn(`${group}/links`, 'join'),
    standings: await tokenOn(`${group}/public`, 'standings'),
  }

  const unseen = new Set(builtPages())
  let tried = 0
  async function sweep(routes, nights) {
    for (const route of routes) {
      for (const night of route.includes('[nightId]') ? nights : ['']) {
        const values = { ...ids, nightId: idIn(night), token: tokens[route.split('/')[1]] ?? 'expired' }
        const page = route.replace(/\[(\w+)\]/g, (_, name) => values[name])
        await phone.open(page)
        // SWEEP_PICTURES names a folder in which to keep the screenshots.
        const picture =
          process.env.SWEEP_PICTURES &&
          path.join(process.env.SWEEP_PICTURES, `${route.replace(/\W+/g, '-')}${nights.indexOf(night)}.png`)
        if (picture) fs.writeFileSync(picture, await phone.screenshot())
        const found = await phone.run(missedTaps)
        expect.soft([found.missed, found.sideways], page).toEqual([[], 0])
        tried += found.tried
        if (!(await phone.run(() => document.body.innerText.includes('It may have moved'))))
          unseen.delete(route)
      }
    }
  }

  const isOutside = (route) => route.includes('[token]') || route.startsWith('/sign-')
  await sweep(
    [...unseen].filter((route) => /\]\/(door|fundraiser|raffle)$/.test(route)),
    [gala],
  )
  await sweep(
    [...unseen].filter((route) => !isOutside(route)),
    [tonight, next, closed],
  )
  await enterAs('hostess')
  await sweep(
    [...unseen].filter((route) => !isOutside(route)),
    [tonight],
  )
  await phone.clearCookies()
  await sweep([...unseen], [])

  // The demo has no sign-up, so that page can only say that it is not found.
  expect([...unseen]).toEqual(['/sign-up'])
  expect(tried).toBeGreaterThan(1000)
})

test.describe('a site for many groups', () => {
  test.use({ siteOptions: { settings: { OPEN_SIGNUP: 'true' }, seed: () => makeGroup() } })

  test('so it is on its front page and its sign-up', async ({ phone }) => {
    for (const page of ['/', '/sign-up']) {
      await phone.open(page)
      expect(await phone.run(() => location.pathname)).toBe(page)
      const { missed, sideways, tried } = await phone.run(missedTaps)
      expect([missed, sideways, tried > 1], page).toEqual([[], 0, true])
    }
  })
})
