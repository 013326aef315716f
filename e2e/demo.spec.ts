import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './support/fixtures'

test.use({ siteOptions: { command: 'demo' } })

test('the demo has three seasons and a night today, and a sub sees only her own nights', async ({
  newPhone,
}) => {
  const visitor = await (await newPhone()).enterDemoAs('organizer')
  await expect(visitor.text('This is sample data.')).toBeVisible()
  await expect(visitor.section('Tonight')).toContainText('12 players')
  await visitor.goTo('Standings')
  const standings = visitor.page.url()
  const seasons = visitor.page.getByRole('navigation', { name: 'Seasons' }).getByRole('link')
  await expect(seasons).toHaveCount(3)
  await seasons.last().click()
  await expect(visitor.text('After 12 nights')).toBeVisible()

  await visitor.goTo('Nights')
  const nights = await visitor.page.getByRole('main').getByRole('listitem').count()
  await visitor.enterDemoAs('sub')
  await expect(visitor.link('My scorecard')).toBeVisible()
  await visitor.goTo('Nights')
  expect(await visitor.page.getByRole('main').getByRole('listitem').count()).toBeLessThan(nights / 2)
  expect((await visitor.page.goto(standings)).status()).toBe(404)
})

test('every kind of page that an organizer can tap to fits a small phone and passes axe', async ({
  newPhone,
}) => {
  test.slow()
  const { page } = await (
    await newPhone({ viewport: { width: 320, height: 640 }, isMobile: false, reducedMotion: 'reduce' })
  ).enterDemoAs('organizer')
  const kindOf = (path) => path.replace(/[0-9A-Z]{26}/g, 'ID')
  const paths = new Map([['home', new URL(page.url()).pathname]])

  for (const path of paths.values()) {
    expect((await page.goto(path)).status(), path).toBe(200)
    expect(await page.evaluate(() => document.documentElement.scrollWidth), kindOf(path)).toBe(320)
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme })
      const { violations } = await new AxeBuilder({ page })
        .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
        .analyze()
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
      expect.soft(found, `${kindOf(path)} in ${colorScheme}`).toEqual([])
    }
    const links = await page
      .locator('a[href^="/"]')
      .evaluateAll((anchors) => anchors.map(({ pathname }) => pathname))
    for (const link of links) if (!paths.has(kindOf(link))) paths.set(kindOf(link), link)
  }
  expect(paths.size).toBeGreaterThan(25)
})
