import fs from 'node:fs'
import { audit, SMALLEST_PHONE } from './support/audit'
import { expect, test } from './support/fixtures'
import { press, tabTo } from './support/keyboard'
import { ANN } from './support/visitor'

test.use({ siteOptions: { command: 'demo' } })
test.describe.configure({ mode: 'parallel', timeout: 900_000 })

const routeOf = (path) => path.replace(/[\w-]*[0-9a-f]{32}|[0-9A-Z]{26}|\[\w+\]/g, '*')

test('every page of the demo fits a small phone and passes axe, in light and dark', async ({ newPhone }) => {
  const visitor = await (await newPhone(SMALLEST_PHONE)).enterDemoAs('organizer')
  const { page } = visitor
  const [group, tonight, next] = [
    new URL(page.url()).pathname,
    await visitor.link('Tonight').getAttribute('href'),
    await visitor.link('Next time').getAttribute('href'),
  ]
  // These exist only with a bucket or after a restore, so e2e/faults/recovery.spec.ts audits them.
  const seen = new Set(['/site/recovery-sheet', '/welcome/*/restore', '/welcome/*/back'])
  async function visit(path) {
    const response = await page.goto(path)
    seen.add(routeOf(new URL(page.url()).pathname))
    await test.step(routeOf(path), () => audit(page, routeOf(path)))
    return response
  }

  // What has to be done before some pages exist.
  await page.goto(next)
  await visitor.button('I can’t come').click()
  await visitor.button('Ask them').click()
  const request = await visitor.textedLink('Text this message')
  await page.goto(`${tonight}/tables`)
  await visitor.button('Draw the seats').click()
  await expect(visitor.section('Round 1 of 18')).toBeVisible()
  await page.goto(`${tonight}/room`)
  const [code, personal] = [
    await visitor.textedLink('Text tonight’s link'),
    await visitor.linkFor('Dot Hale'),
  ]

  const join = await visitor.textedLink('Text this message')
  await page.goto(`${next}/tell`)
  const invitation = await visitor.textedLink('Text this message')
  await page.goto(`${next}/swap`)
  await page.getByRole('button', { name: /^Ask / }).first().click()
  const swap = await visitor.textedLink('Text this message')
  await page.goto(`${group}/nights`)
  const [party, gala] = [
    await visitor.link('Our birthday party').getAttribute('href'),
    await visitor.link('Bunco for the food bank').getAttribute('href'),
  ]
  const closed = await page
    .getByRole('region', { name: /^\d{4}$/ })
    .getByRole('link')
    .first()
    .getAttribute('href')
  await page.goto(`${gala}/fundraiser`)
  const signUp = await visitor.textedLink('Text this message')
  await page.goto(`${group}/nights/plan`)
  await visitor.button('Create these nights').click()
  await visitor.text('Ask everyone for her months').click()
  const months = await visitor.textedLink('Text this message')

  const paths = new Map([group, `${next}/sub`, tonight].map((path) => [routeOf(path), path]))
  for (const path of paths.values()) {
    expect((await visit(path)).status(), path).toBe(200)
    const links = await page
      .locator('a[href^="/"]:not([download])')
      .evaluateAll((anchors) => anchors.map(({ pathname }) => pathname))
    for (const link of links) if (!paths.has(routeOf(link))) paths.set(routeOf(link), link)
  }
  for (const path of [
    next,
    ...['players', 'swap', 'write', 'hand-over', 'tell', 'edit', 'kit', 'ready'].map(
      (each) => `${next}/${each}`,
    ),
    party,
    closed,
    `${closed}/recap`,
    ...['', '/fundraiser', '/door', '/raffle'].map((each) => gala + each),
    `${tonight}/cards`,
    `${group}/mail`,
    ...['players', 'hosts', 'play', 'kitty', 'link'].map((step) => `${group}/start?step=${step}`),
  ])
    await visit(path)
  await visit(`${next}/postpone`)
  await visitor.button('Cancel this night').click()
  await visitor.sees('Cancel')
  await visit('/question')
  await visitor.enterDemoAs('hostess')
  await visit(`${tonight}/hand-over`)
  await page.context().clearCookies()
  await page.goto(invitation)
  const findingSub = await visitor.link('Ann Park').getAttribute('href')
  for (const path of [
    request,
    code,
    personal,
    join,
    invitation,
    findingSub,
    swap,
    months,
    signUp,
    group,
    '/sign-in',
    '/sign-up',
    '/help',
    '/help/first-month',
    '/help/rules',
    '/help/online',
    '/texts',
    '/help/too-many-tries',
    '/help/suspended',
    '/sample',
    '/confirm/*',
    '/welcome/*',
    '/reset/*',
    '/stop-mail/*',
  ])
    await visit(path)

  const pages = Object.entries(
    JSON.parse(fs.readFileSync('.next/app-path-routes-manifest.json', 'utf8')),
  ).filter(([file]) => /^\/(?!_).+\/page$/.test(file))
  const routes = pages.map(([, route]) => routeOf(route.replace('[page]', 'rules')))
  expect(routes.filter((route) => !seen.has(route))).toEqual([])
})

test.describe('with mail and open sign-up', () => {
  test.use({ siteOptions: { withMail: true, settings: { OPEN_SIGNUP: 'true' } } })

  test('so do the pages that the demo can only show switched off or expired', async ({ site, newPhone }) => {
    const ann = await newPhone(SMALLEST_PHONE)
    async function auditWith(button, name) {
      await expect(ann.button(button)).toBeVisible()
      await audit(ann.page, name)
    }
    await ann.page.goto(site.setUpLink())
    await auditWith('Make my account', 'set-up')
    await ann.makeAccount(site.setUpLink())
    await ann.startGroup([`Ann, ${ANN.email}`, 'Bea, bea@example.com'])
    await ann.page.goto(`${ann.home}/mail`)
    await expect(ann.text('The site can reach everyone.')).toBeVisible()
    await audit(ann.page, 'mail')
    await ann.page.context().clearCookies()

    await ann.page.goto('/')
    await ann.sees('whole year')
    await audit(ann.page, 'front page')
    await ann.page.goto('/sign-up')
    await auditWith('Make my account', 'sign-up')
    await ann.askForMail('Send me my link', 'bea@example.com')
    await audit(ann.page, 'sign-in')
    await ann.page.goto(await site.linkMailedTo('bea', 'Your link', 'stop-mail'))
    await auditWith('Stop mailing me', 'stop-mail')
    await ann.askForMail('Forgot your password?', ANN.email)
    await ann.page.goto(await site.linkMailedTo('ann', 'password', 'reset'))
    await auditWith('Save and sign in', 'reset')

    site.smtp.refusing = true
    await ann.askForMail('Send me my link', ANN.email)
    await ann.signIn()
    await ann.sees('Hello')
    await expect(async () => {
      await ann.page.goto(`${ann.home}/mail`)
      await expect(ann.section('Not delivered')).toBeVisible({ timeout: 1000 })
    }).toPass({ timeout: 30_000 })
    await audit(ann.page, 'undelivered mail')
  })
})

test('a night can be answered for, played and closed by keyboard, and what happens is announced', async ({
  newPhone,
}) => {
  const visitor = await (
    await newPhone({ viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false })
  ).enterDemoAs('hostess')
  const { page } = visitor
  const announced = (words) =>
    expect(
      page.locator('[role=status], [role=alert], [aria-live]').filter({ hasText: words }).first(),
    ).toBeVisible()

  await press(visitor.link('Next time'))
  await press(visitor.button('I’m coming'))
  await announced('You’re coming')
  await press(visitor.link('Home'))
  await press(visitor.link('Run the game on phones'))
  await press(visitor.button('Draw the seats'))
  await press(visitor.link('Score every table here'))
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.rung = { tones: 0, buzzes: 0 }
    OscillatorNode.prototype.start = function (at) {
      window.rung.tones += this.context.state === 'running' ? 1 : 0
      start.call(this, at)
    }
    navigator.vibrate = () => (window.rung.buzzes += 1)
  })
  await press(visitor.section('Head Table').getByRole('button', { name: /won$/ }).first())
  await announced('The bell!')
  // Three strokes of two tones.
  await expect.poll(() => page.evaluate(() => window.rung)).toEqual({ tones: 6, buzzes: 1 })
  await announced('Saved')

  await press(visitor.link('The night'))
  await press(visitor.link('Prizes and closing'))
  await press(visitor.link('Cards'))
  await tabTo(visitor.field('Wins for Ann Park'))
  await page.keyboard.type(['99', 12, 6, 11, 7, 10, 8, 9, 9, 9, 9, 5].map((wins) => `${wins}\n0\n`).join(''))
  await press(visitor.button('Save and see the prizes'))
  await expect(visitor.field('Wins for Ann Park')).toBeFocused()
  await expect(visitor.field('Wins for Ann Park')).toHaveAccessibleDescription('Type a number from 0 to 60.')
  await page.keyboard.type('13')
  await announced(', as they should.')
  await press(visitor.button('Save and see the prizes'))
  await press(visitor.button('Close the night'))
  await press(visitor.link('See the standings'))
  await visitor.sees('standings')
})

test('a wrong address, a dead link and someone else’s page each say what to do next', async ({
  newPhone,
}) => {
  const visitor = await (await newPhone()).enterDemoAs('member')
  for (const [path, advice] of [
    ['/nowhere', 'Go to your home page'],
    [`${visitor.page.url()}/links`, 'ask her'],
    [`${visitor.page.url()}/standings?season=%00`, 'Go to your home page'],
    ['/join/old', 'Ask your organizer'],
    ['/hello/old', 'ask your organizer'],
    ['/night/old', 'ask the hostess'],
    ['/swap/old', 'Ask her'],
    ['/months/old', 'Ask your organizer'],
    ['/sub/old', 'ask whoever sent you'],
    ['/stop-mail/old', 'a newer mail'],
    ['/confirm/old', 'ask for a new one'],
    ['/room/old', 'Ask the hostess'],
    ['/standings/old', 'Ask someone in the group'],
    ['/welcome/old', 'ask for a new one'],
  ]) {
    await visitor.page.goto(path)
    await expect(visitor.text(advice)).toBeVisible()
    await expect(visitor.page.locator('body'), `${path} has its styles`).toHaveCSS(
      'background-color',
      'rgb(253, 245, 234)',
    )
  }
})
