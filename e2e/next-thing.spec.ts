import { db } from '@/lib/base/db/client'
import { planFor } from '@/lib/bunco/stakes'
import { claimPlayer } from '@/lib/features/groups/organizers'
import { createDishes } from '@/lib/features/schedule/preparations'
import { cookieFor, TEST_SECRET } from '@/testing/direct'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { invitationToken } from '@/testing/links'
import { expect, test } from './support/fixtures'
import { inDays } from './support/visitor'

const linksOf = ({ grants }) =>
  Object.fromEntries(['Ann', 'Bea', 'Cat'].map((name) => [name, `/join/${grants[name].links[0].token}`]))

const sectionsOn = ({ page }) => page.getByRole('main').getByRole('region')

test.describe('on the day', () => {
  async function seed() {
    const group = await makeGroup()
    const [tonight, next] = [await group.addNight(group.today), await group.addNight(group.inDays(6))]
    await tonight.answer('Bea', false)
    await tonight.enter({ Ann: { wins: 9 } })
    await createDishes(await next.access('run-night'), ['Salad'])
    await next.answer('Bea', false)
    await tonight.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
    return linksOf(group)
  }
  test.use({ siteOptions: { seed } })

  test('the game comes before a message that is due, and she who is away is asked to do nothing', async ({
    site,
    newPhone,
  }) => {
    const ann = await (await newPhone()).comeIn(site.seeded.Ann)
    await expect(async () => {
      await ann.page.reload()
      await expect(ann.section('Invite everyone')).toBeVisible({ timeout: 1000 })
    }).toPass({ timeout: 30_000 })
    await expect(sectionsOn(ann).first()).toHaveAccessibleName('Tonight')

    for (const [name, count] of Object.entries({ Bea: 0, Cat: 1 })) {
      const member = await (await newPhone()).comeIn(site.seeded[name])
      await expect(member.section('Tonight')).toBeVisible()
      await expect(member.button('I’m keeping score tonight')).toHaveCount(count)
      await member.follow(member.link('Next time'))
      await expect(member.section('Things to bring').getByRole('button')).toHaveCount(count)
      await expect(member.section('Things to bring')).toContainText('Salad')
    }
  })
})

for (const [when, daysAgo, first] of [
  ['the day after a night', 1, 'Winners on'],
  ['later that week', 3, 'Next time'],
]) {
  test.describe(when, () => {
    async function seed() {
      const group = await makeGroup()
      const night = await group.addNight(group.inDays(-daysAgo))
      await night.enter(FOUR_CARDS)
      await night.close()
      await group.addNight(group.inDays(28))
      return linksOf(group)
    }
    test.use({ siteOptions: { seed } })

    test(`the home page leads with “${first}”`, async ({ site, newPhone }) => {
      const cat = await (await newPhone()).comeIn(site.seeded.Cat)
      await expect(sectionsOn(cat).first()).toHaveAccessibleName(new RegExp(`^${first}`))
    })
  })
}

test.describe('last month’s night was never closed', () => {
  async function seed() {
    const group = await makeGroup()
    await group.addNight(group.inDays(-9))
    await group.addNight(group.inDays(20))
    return linksOf(group)
  }
  test.use({ siteOptions: { seed } })

  test('its hostess is led to it, and a member to the next, with the old one a tap away', async ({
    site,
    newPhone,
  }) => {
    const ann = await (await newPhone()).comeIn(site.seeded.Ann)
    await expect(ann.section('Not closed yet').getByRole('link', { name: 'Enter the cards' })).toBeVisible()

    const cat = await (await newPhone()).comeIn(site.seeded.Cat)
    await expect(sectionsOn(cat).first()).toHaveAccessibleName('Next time')
    await cat.follow(cat.link('Not closed yet'))
    await expect(cat.button('I’ll enter the cards')).toBeVisible()
  })
})

test.describe('in a group that has played', () => {
  async function seed() {
    const cookies = {}
    for (const fourth of ['Olive Tran', 'Dot']) {
      const group = await makeGroup({ members: ['Ann', 'Bea', 'Cat', fourth] })
      const night = await group.addNight(group.inDays(-9))
      await night.enter({
        Ann: FOUR_CARDS.Ann,
        Bea: FOUR_CARDS.Bea,
        Cat: FOUR_CARDS.Cat,
        [fourth]: FOUR_CARDS.Dot,
      })
      await night.close()
      await claimPlayer(await group.manage(), null)
      cookies[fourth] = (await cookieFor(group.grants.Olive)).split('=')
    }
    return cookies
  }
  test.use({ siteOptions: { seed, settings: { AUTH_SECRET: TEST_SECRET } } })

  test('an organizer is asked which player she is only if one has her name', async ({ site, newPhone }) => {
    for (const [fourth, count] of Object.entries({ 'Olive Tran': 1, Dot: 0 })) {
      const [olive, [name, value]] = [await newPhone(), site.seeded[fourth]]
      await olive.page.context().addCookies([{ name, value, url: site.origin }])
      await olive.page.goto('/')
      await expect(olive.section('What’s next')).toBeVisible()
      await expect(olive.link('Say which player you are')).toHaveCount(count)
    }
  })
})

test('a new organizer is led from her season to its link, and plans another’s night only under Get ready', async ({
  organizer: ann,
}) => {
  await ann.addNight({ hostess: 'Cat', date: inDays(20) })
  await expect(ann.field('Ask for')).toBeHidden()
  await ann.follow(ann.link('Get ready'))
  await expect(ann.field('Ask for')).toBeVisible()
  await ann.goTo('Nights', 'Who hosts when', 'Next: send the group its link')
  await ann.sees('Everyone’s links')
})

test.describe('a club that plays after lunch', () => {
  async function seed() {
    const group = await makeGroup()
    const party = await group.addNight(group.inDays(-2), { kind: 'party' })
    await group.addNight(group.today, { time: '13:00' })
    return { ...linksOf(group), party: `/groups/${group.id}/nights/${party.id}` }
  }
  test.use({ siteOptions: { seed } })

  test('is told of today and not of tonight, and who came to its party', async ({ site, newPhone }) => {
    const cat = await (await newPhone()).comeIn(site.seeded.Cat)
    await expect(cat.button('I’m keeping score today')).toBeVisible()
    await expect(cat.page.getByRole('main')).not.toContainText(/tonight/i)
    await cat.follow(cat.link('Today'))
    await expect(cat.section('Who’s coming')).toBeVisible()
    await expect(cat.page.getByRole('main')).not.toContainText(/tonight/i)

    await cat.page.goto(site.seeded.party)
    await expect(cat.section('Who came')).toContainText('Cat')
    await expect(cat.page.getByRole('main')).not.toContainText(/coming|\byet\b/i)
  })
})

test.describe('a gift group', () => {
  async function seed() {
    const group = await makeGroup()
    const prizePlan = planFor((await group.member()).group.prizePlan, 'own-gifts', 0)
    await db().group.updateMany({ data: { prizePlan } })
    await (await group.addNight(group.inDays(2), { kind: 'party' })).move('cancel')
    const night = await group.addNight(group.today)
    return { ...linksOf(group), invitation: `/night/${await invitationToken(group, night)}` }
  }
  test.use({ siteOptions: { seed } })

  test('is told what is off, what to bring and how a tie goes, and its hostess what to do if she can’t come', async ({
    site,
    newPhone,
  }) => {
    const stranger = await newPhone()
    await stranger.page.goto(site.seeded.invitation)
    await stranger.link('Ann').click()
    await stranger.button('I can’t come').click()
    await stranger.sees('Nearly in')
    await expect(stranger.page).toHaveURL(/hand-over/)

    const ann = await (await newPhone()).comeIn(site.seeded.Ann)
    await expect(ann.text('Cancelled: A party, on')).toBeVisible()
    await expect(ann.section('Tonight')).toContainText('Bring a gift.')
    await ann.link('Just the winners').click()
    await expect(ann.page.getByRole('group', { name: 'Most Wins' })).toContainText('For a tie, roll off')
  })
})
