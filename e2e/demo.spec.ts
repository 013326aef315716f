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

test('a page needs no second request to be styled, and finds its font', async ({ newPhone }) => {
  const { page } = await newPhone({ javaScriptEnabled: false })
  const font = page.waitForResponse(/\.woff2$/)
  await page.route('**/*.css', (route) => route.abort())
  await page.goto('/help/online')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(253, 245, 234)')
  expect((await font).status()).toBe(200)
})
