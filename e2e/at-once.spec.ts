import { groupPath, nightPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { addFundraiser } from '@/testing/fundraiser'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'

async function seed() {
  const [group, playing] = [await makeGroup(), await makeGroup()]
  await group.addNight(group.inDays(5))
  const [game, fundraiser] = [
    await playing.addNight(playing.today),
    await addFundraiser(playing, playing.inDays(1)),
  ]
  await fundraiser.signUp('Gail', 'Hope', 'Iris')
  const as = async ({ id, grants }, name) => ({ home: groupPath(id), cookie: await cookieFor(grants[name]) })
  const at = ({ id }, page?) => nightPath({ groupId: playing.id, id }, page)
  return {
    bea: await as(group, 'Bea'),
    olive: await as(group, 'Olive'),
    player: await as(playing, 'Bea'),
    hostess: await as(playing, 'Ann'),
    game: at(game),
    door: at(fundraiser, 'door'),
  }
}

test.use({ siteOptions: { seed } })

async function open({ site, newPhone }, { home, cookie }, path = home, options?) {
  const phone = await newPhone(options)
  const [name, value] = cookie.split('=')
  await phone.page.context().addCookies([{ name, value, url: site.origin }])
  await phone.page.goto(path)
  return phone
}

/** Each page is asked for twice: first for its outline, and then whole. */
const fetchedAhead = ({ page }, path) =>
  page
    .waitForResponse((response) => {
      const headers = response.request().headers()
      return (
        new URL(response.url()).pathname === path && 'rsc' in headers && !('next-router-prefetch' in headers)
      )
    })
    .then(() => page.waitForTimeout(200))

/** Until the function that it answers with is called, the site hears nothing from this phone. */
async function holdRequests({ page }, isHeld = (request) => request.resourceType() === 'fetch') {
  const { promise, resolve } = withResolvers()
  await page.route('**', async (route) => {
    if (isHeld(route.request())) await promise
    await route.continue()
  })
  return resolve
}

function withResolvers() {
  let resolve
  return { promise: new Promise((done) => (resolve = done)), resolve }
}

const tab = ({ page }, name) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name })

async function addGail({ site, newPhone }) {
  const olive = await open({ site, newPhone }, site.seeded.olive)
  await olive.goTo('Players', 'Add')
  await olive.page.locator('[name=people]').fill('Gail')
  await olive.page.getByRole('button', { name: /^Add/ }).click()
  await expect(olive.page.getByRole('link', { name: /Gail/ }).first()).toBeVisible()
}

test('a tab shows without asking the site, and is then brought up to date', async ({ site, newPhone }) => {
  const bea = await open({ site, newPhone }, site.seeded.bea)
  await fetchedAhead(bea, `${site.seeded.bea.home}/players`)
  await addGail({ site, newPhone })

  const release = await holdRequests(bea)
  await tab(bea, 'Players').click()
  await bea.sees('Players')
  await expect(bea.text('Gail')).toHaveCount(0)
  release()
  await expect(bea.text('Gail')).toBeVisible()
})

test('going from tab to tab fetches no page again until something changes', async ({ site, newPhone }) => {
  const bea = await open({ site, newPhone }, site.seeded.bea)
  const refreshes = []
  bea.page.on('request', (request) => 'next-action' in request.headers() && refreshes.push(request))
  await fetchedAhead(bea, `${site.seeded.bea.home}/players`)
  // The first tap brings one, and so may the turn of a minute or the site's own housekeeping.
  await expect(async () => {
    refreshes.length = 0
    for (const name of ['More', 'Players']) {
      await bea.page.waitForTimeout(1500)
      await tab(bea, name).click()
      await bea.sees(name)
      await expect(bea.page.locator('main[aria-busy]')).toHaveCount(0)
    }
    expect(refreshes).toEqual([])
  }).toPass({ timeout: 30_000 })

  // She taps the tab that she is on.
  await addGail({ site, newPhone })
  await tab(bea, 'Players').click()
  await expect(bea.text('Gail')).toBeVisible()
})

test('her answer shows at once, and no page from before it is shown after', async ({ site, newPhone }) => {
  const bea = await open({ site, newPhone }, site.seeded.bea)
  await fetchedAhead(bea, await bea.link('Next time').getAttribute('href'))
  const release = await holdRequests(bea)
  await bea.button('I’m coming').click()
  await expect(bea.text('You’re coming')).toBeVisible()
  release()
  await expect(bea.page.getByRole('status').filter({ hasText: 'You’re coming' })).toBeVisible()

  await holdRequests(bea, (request) => request.method() === 'POST')
  await bea.link('Next time').click()
  await bea.page.waitForURL(/nights/)
  await expect(bea.text('You’re coming')).toBeVisible()
})

test('nor is one from before a mark on her card', async ({ site, newPhone }) => {
  const { player, game } = site.seeded
  const bea = await open({ site, newPhone }, player)
  await fetchedAhead(bea, game)
  await bea.follow(bea.page.locator(`a[href="${game}/my-card"]`).first())
  await bea.mark(1, 'won').click()
  await expect(bea.text('Saved')).toBeVisible()

  await holdRequests(bea, (request) => request.method() === 'POST')
  await bea.follow(bea.page.locator(`a[href="${game}"]`).first())
  await expect(bea.text('I can’t come')).toHaveCount(0)
})

test('no page is kept past signing out', async ({ site, newPhone }) => {
  const { home } = site.seeded.olive
  const olive = await open({ site, newPhone }, site.seeded.olive, `${home}/more`)
  await fetchedAhead(olive, `${home}/players`)
  await olive.follow(olive.link('Your details and account'))
  await olive.button('Sign out on this device').click()
  await olive.page.waitForURL((url) => url.pathname !== '/account')
  await holdRequests(olive, (request) => request.method() === 'POST')
  await olive.page.evaluate((path) => window.next.router.push(path), `${home}/players`)
  await olive.page.waitForURL((url) => url.pathname !== '/')
  await expect(olive.text('Cat')).toHaveCount(0)
})

test('ticks at the door show at once, and one that is refused goes back and says why', async ({
  site,
  newPhone,
}) => {
  const { hostess, door } = site.seeded
  const ann = await open({ site, newPhone }, hostess)
  // The live list would otherwise notice that she is signed out before she ticks.
  await ann.page.route('**/changes*', (route) => route.abort())
  await ann.page.goto(door)
  const here = (name) => ann.item(name).getByRole('checkbox', { name: 'Here' })
  await ann.page.waitForLoadState('load')
  await ann.field('Find a name').fill('')
  const release = await holdRequests(ann)
  for (const name of ['Gail', 'Hope']) {
    await here(name).click()
    await expect(here(name)).toBeChecked()
  }
  release()
  await expect(ann.page.locator('[aria-disabled=true]')).toHaveCount(0)
  await expect(here('Hope')).toBeChecked()

  await ann.page.context().clearCookies()
  await here('Iris').click()
  await expect(ann.item('Iris')).toContainText(/can’t|signed out|no longer/)
  await expect(here('Iris')).not.toBeChecked()
})

test('an answer, a mark and a tick count before any script has come', async ({ site, newPhone }) => {
  const { bea, player, hostess, game, door } = site.seeded
  const noScripts = (who, path?) => open({ site, newPhone }, who, path, { javaScriptEnabled: false })
  const member = await noScripts(bea)
  await member.button('I’m coming').click()
  await expect(member.text('You’re coming')).toBeVisible()

  const card = await noScripts(player, `${game}/my-card`)
  for (const button of [
    card.mark(1, 'won'),
    card.mark(2, 'lost'),
    card.page.getByRole('button', { name: /more Bunco/ }),
  ])
    await Promise.all([card.page.waitForEvent('load'), button.click()])
  const later = await open({ site, newPhone }, player, `${game}/my-card`)
  await expect(later.text('1 win, 1 loss')).toBeVisible()
  await expect(later.field('Buncos').first()).toHaveText('1')

  const gail = (await noScripts(hostess, door)).item('Gail').getByRole('checkbox', { name: 'Here' })
  await gail.click()
  await expect(gail).toBeChecked()
})
