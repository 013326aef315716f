import { brokenWords } from '@/e2e/support/broken-words'
import { db } from '@/lib/base/db/client'
import { groupPath, nightPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'

const CARDS = { Ann: { Wins: 12 }, Bea: { Wins: 10 }, Cat: { Wins: 8 }, Dot: { Wins: 6 } }

test('a member’s taps survive bad wifi, count once, and are shown to her when they come too late', async ({
  organizer,
  newPhone,
}) => {
  const night = await organizer.addNight({ hostess: 'Ann' })
  const cat = await (await newPhone()).comeIn(await organizer.linkFor('Cat'))
  await cat.goTo('Home', 'My scorecard')

  await test.step('a request arrives and its answer is lost', async () => {
    await cat.page.route('**/marks', async (route) => {
      const { origin } = new URL(night)
      const headers = { ...(await route.request().allHeaders()), host: new URL(origin).host }
      await route.fetch({ url: route.request().url().replace('bunco.test', '127.0.0.1'), headers })
      await route.abort()
    })
    await cat.button('One more Bunco').tap()
    await cat.mark(1, 'won').tap()
    await expect(cat.text('2 taps waiting')).toBeVisible()
    await cat.page.reload()
    await expect(cat.text('2 taps waiting')).toBeVisible()
    await cat.page.unrouteAll({ behavior: 'wait' })
    await expect(cat.text(/^\s*Saved$/)).toBeVisible()
    await expect(cat.field('Buncos')).toHaveText('1')
  })

  await test.step('the night is closed while a tap is waiting', async () => {
    await cat.page.context().setOffline(true)
    await cat.mark(2, 'lost').tap()
    await organizer.page.goto(`${night}/cards`)
    await organizer.typeCards(CARDS)
    await expect(organizer.text('She marked 1 win, 0 losses, 1 Bunco.')).toBeVisible()
    await organizer.saveCards()
    await organizer.button('Close the night anyway').click()
    await expect(organizer.link('See the standings')).toBeVisible()
    await cat.page.context().setOffline(false)
    await expect(cat.text('Not saved: round 2 lost.')).toBeVisible()
  })

  await test.step('another site cannot post marks', async () => {
    const url = `${night.replace('bunco.test', '127.0.0.1').replace('/groups', '/api/groups')}/marks`
    const cookie = (await cat.page.context().cookies())
      .map(({ name, value }) => `${name}=${value}`)
      .join('; ')
    const post = (origin) => fetch(url, { method: 'POST', headers: { origin, cookie }, body: '{}' })
    expect((await post('http://elsewhere.test')).status).toBe(403)
    expect((await post(new URL(url).origin)).status).toBe(400)
  })
})

test('typing is never lost: not to a reload, a bad number or someone else’s save', async ({
  organizer,
  newPhone,
}) => {
  const night = await organizer.addNight({ hostess: 'Ann' })
  const bea = await (await newPhone()).comeIn(await organizer.linkFor('Bea'))
  await bea.button('I’m keeping score tonight').click()
  await bea.link('Enter the cards').click()
  await bea.typeCards({ Cat: { Wins: 'x' }, Dot: { Wins: 7 } })
  await bea.page.reload()
  await bea.button('Save and see the prizes').click()
  await expect(bea.field('Wins for Cat')).toHaveAccessibleDescription('Type a number from 0 to 60.')
  await bea.typeCards({ Cat: { Wins: '7.5' } })
  await bea.button('Save and see the prizes').click()
  await expect(bea.field('Wins for Cat')).toHaveAccessibleDescription('Type a whole number.')
  await bea.typeCards({ Cat: { Wins: 8 } })

  await organizer.page.goto(night)
  await expect(organizer.text('Bea is keeping score.')).toBeVisible()
  await organizer.link('Enter the cards').click()
  await organizer.typeCards({ Dot: { Wins: 6 } })
  await organizer.saveCards()

  await bea.button('Save and see the prizes').click()
  await expect(bea.text('Ann saved 6 wins, 12 losses while you were typing.')).toBeVisible()
  await expect(bea.field('Wins for Dot')).toHaveValue('7')
  await bea.saveCards()

  await organizer.page.goto(`${night}/history`)
  await expect(organizer.page.getByRole('listitem').first()).toContainText(
    'Dot’s card: 7 wins, 11 losses (was 6 wins, 12 losses)Bea',
  )
})

test('the hostess is asked about the rounds and about each unfinished card, and can reopen', async ({
  organizer: ann,
  newPhone,
}) => {
  const night = await ann.addNight({ hostess: 'Ann', date: '2024-03-14' })
  const dot = await (await newPhone()).comeIn(await ann.linkFor('Dot'))
  await dot.goTo('Home', 'Not closed yet', 'My scorecard')
  await dot.text('Just type my totals').click()
  await dot.typeCards({ Dot: { Wins: 5 } })
  await dot.button('Save my totals').click()
  await expect(dot.text('Your totals are saved.')).toBeVisible()

  await ann.goTo('Standings')
  await ann.page.goto(`${night}/cards`)
  await ann.typeCards({ Ann: { Wins: 10 }, Bea: { Wins: 8 }, Cat: { Wins: 7 } })
  await expect(ann.text('Did you play 15 rounds?')).toBeVisible()
  await ann.button('Yes, 15 rounds').click()
  await expect(ann.text(', as they should.')).toBeVisible()

  await ann.typeCards({ Bea: { Losses: 2 }, Cat: { Wins: '' } })
  await ann.saveCards()
  await expect(ann.item('Bea')).toContainText('Bea’s card has 10 of the 15 rounds.')
  await ann.button('Played only part', ann.item('Bea')).click()
  await ann.button('Wasn’t here', ann.item('Cat')).click()
  // Three $5 buy-ins against Most Wins $30 and Biggest Loser $5
  await expect(ann.text('The prizes come to $20 more')).toBeVisible()
  await ann.button('Close the night').click()

  await ann.button('Reopen to correct a card').click()
  await ann.agrees('Reopen this night?')
  await expect(ann.field('Wins for Ann')).toHaveValue('10')
  await ann.goTo('Standings', '2024')
  await expect(ann.standing('Ann')).toContainText('10')
  await expect(ann.text('Not counted')).toBeHidden()
})

test.describe('on the smallest phone, with long names and everything counted', () => {
  async function seed() {
    const members = ['Ann', 'Konstantina Papadopoulou', 'Gwendolyn Wojciechowski', 'Dot']
    const group = await makeGroup({ members })
    const played = await group.addNight(group.inDays(-3))
    await played.enter(
      Object.fromEntries(members.map((name, index) => [name, { wins: [8, 10, 12, 6][index] }])),
    )
    await played.close()
    const rules = {
      ...(await group.member()).group.rules,
      counts: ['buncos', 'babies', 'wipeOuts', 'takes', 'points'],
    }
    await db().group.update({ where: { id: group.id }, data: { rules } })
    const { id } = await group.addNight(group.today)
    return { groupId: group.id, id, cookie: await cookieFor(group.grants.Ann) }
  }
  test.use({ siteOptions: { seed } })

  test('no name is broken, and no two headings of the sheet touch', async ({ site, newPhone }) => {
    const { page } = await newPhone()
    const [name, value] = site.seeded.cookie.split('=')
    await page.context().addCookies([{ name, value, url: site.origin }])
    await page.setViewportSize({ width: 320, height: 700 })
    await page.goto(groupPath(site.seeded.groupId, 'standings'))
    await expect(page.getByRole('rowheader').first()).toContainText('Wojciechowski')
    expect(await page.evaluate(brokenWords)).toEqual([])
    await page.goto(nightPath(site.seeded, 'cards'))
    const spare = await page
      .locator('form .sticky [aria-hidden]')
      .evaluateAll((headings) => headings.map((heading) => heading.clientWidth - heading.scrollWidth))
    expect(spare).toEqual(Array(7).fill(0))
  })
})
