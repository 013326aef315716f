import { changeGroupLink } from '@/lib/features/joining/admitting'
import { updatePlayer } from '@/lib/features/roster/mutations'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { groupToken, invitationToken, mailedToken } from '@/testing/links'
import { expect, test } from './support/fixtures'
import { momentOf } from './support/visitor'

const ADDRESSES = { Ann: '1 Elm St', Bea: '2 Oak Ave', Cat: '3 Ash Rd', Dot: '4 Fir Ct' }

/** Ann, Cat and then Bea host, a month apart. The group's link is closed, and the site has no way to reach anyone. */
async function seed() {
  const group = await makeGroup()
  const access = await group.manage()
  for (const [name, address] of Object.entries(ADDRESSES))
    await updatePlayer(access, {
      playerId: group.ids[name],
      role: 'member',
      name,
      email: null,
      phone: null,
      address,
    })
  await changeGroupLink(access, 'close')
  const played = await group.addNight(group.inDays(-3))
  await played.enter(FOUR_CARDS, { traveler: 'Ann' }).then(played.close)
  const [nights, invitations] = [[], []]
  for (const [days, hostess] of [[-3], [5, 'Ann'], [35, 'Cat'], [65, 'Bea']]) {
    const night = hostess
      ? await group.addNight(group.inDays(days), { hostessId: group.ids[hostess] })
      : played
    nights.push(night)
    invitations.push(`/night/${await invitationToken(group, night)}`)
  }
  const reminder = `/join/${await mailedToken(group, 'Ann', 'hosting', nights[1].id)}`
  const own = (name) => `/join/${group.grants[name].links[0].token}`
  return {
    invitations,
    hello: `/hello/${await groupToken(group)}`,
    Ann: own('Ann'),
    Dot: own('Dot'),
    reminder,
  }
}

test.describe(() => {
  test.use({ siteOptions: { seed, isNew: true } })

  test('a member taps nothing but invitations for three months', async ({ site, newPhone }) => {
    const [over, first, second, third] = site.seeded.invitations
    const [bea, ann] = [await newPhone(), await (await newPhone()).comeIn(site.seeded.Ann)]

    await test.step('an old invitation gives the next date', async () => {
      await bea.page.goto(over)
      await expect(bea.text(/Next time is \w+day.*Hosted by Ann/)).toBeVisible()
    })

    await test.step('she says who she is once, and has the address when the hostess has seen her answer', async () => {
      await bea.page.goto(first)
      await bea.link('Bea').click()
      await bea.button('I’m coming').click()
      await expect(bea.text('You’re coming, Bea!')).toBeVisible()
      expect(await bea.page.content()).not.toContain(ADDRESSES.Ann)

      await ann.goTo('Home', 'Next time', 'Nudge them')
      await expect(ann.section('Waiting to be let in')).toContainText('Bea is coming')
      await ann.button('Let her in: Bea').click()
      await expect(bea.link(ADDRESSES.Ann)).toBeVisible()
    })

    const dot = await newPhone()
    await dot.page.goto(site.seeded.hello)
    await dot.button('Dot').click()
    await dot.sees('Nearly in')
    const herOther = await (await newPhone()).comeIn(site.seeded.Dot)
    await herOther.button('Yes, that’s me').click()
    await dot.sees('Hello, Dot')

    await test.step('the next month is one tap, and leads to the standings', async () => {
      await site.restartAt(momentOf(30, '12:00'))
      await bea.page.goto(second)
      await bea.button('I’m coming').click()
      await expect(bea.link(ADDRESSES.Cat)).toBeVisible()
      await bea.page.goto(over)
      await bea.link('Go to that night').click()
      await expect(bea.link(ADDRESSES.Cat)).toBeVisible()
      await bea.page.goto(second)
      await bea.link('Everything about this night').click()
      await bea.goTo('Standings')
      await bea.sees('standings')
    })

    await test.step('a month on, the group’s link takes a phone that is in straight home', async () => {
      await dot.page.goto(site.seeded.hello)
      await dot.sees('Hello, Dot')
    })

    await test.step('in the third she is ill, and hands her own night over', async () => {
      await site.restartAt(momentOf(63, '12:00'))
      await bea.page.goto(third)
      await bea.link('I can’t come').click()
      await bea.field('The new hostess').selectOption('Dot')
      await bea.button('Hand it over').click()
      // Nobody has been told of this night, so there is nothing to put right.
      await bea.sees('Find your sub')
      await bea.page.goto(third)
      await expect(bea.text('Hosted by Dot')).toBeVisible()
    })
  })
})

test.describe(() => {
  test.use({ siteOptions: { seed } })

  test('a forwarded invitation shows no address, overwrites no answer, and a wrong name is taken back', async ({
    site,
    newPhone,
  }) => {
    const [, invitation] = site.seeded.invitations
    const [stranger, dot] = [await newPhone(), await (await newPhone()).comeIn(site.seeded.Dot)]
    await dot.button('I’m coming').click()
    await expect(dot.text('You’re coming')).toBeVisible()

    await stranger.page.goto(invitation)
    await stranger.link('Dot').click()
    await expect(stranger.text('Dot has answered already')).toBeVisible()
    await expect(stranger.button('I can’t come')).toBeHidden()
    await stranger.link('I’m not Dot').click()
    await stranger.link('Cat').click()
    await stranger.button('I can’t come').click()
    await stranger.button('Ask them').click()
    await expect(stranger.text('Please let me know.')).toBeVisible()
    expect(await stranger.page.content()).not.toMatch(/Elm St|\/sub\//)

    await stranger.button('I’m not Cat').click()
    await expect(stranger.text('The answer that it gave for Cat')).toBeVisible()
    await stranger.agrees('You’re not Cat?')
    await expect(stranger.text('Tap your name.')).toBeVisible()
    await expect(stranger.text('Can’t come: Cat')).toBeHidden()
  })

  test('a hostess’s reminder opens her night and nothing else, and sees her through handing it over', async ({
    site,
    newPhone,
  }) => {
    const ann = await (await newPhone()).comeIn(site.seeded.reminder)
    const home = ann.page.url()
    await ann.page.goto(`${home}/players`)
    await ann.sees('Who’s there?')
    await ann.page.goto(home)
    await ann.link('Get ready to host').click()
    await expect(ann.link(ADDRESSES.Ann)).toBeVisible()
    await ann.link('Hand my night over').click()
    await ann.field('The new hostess').selectOption('Dot')
    await ann.button('Hand it over').click()
    await expect(ann.text('Let’s find your sub.')).toBeVisible()
  })

  test('the closed link asks, and her first browser shows the request', async ({ site, newPhone }) => {
    const [first, second] = [await (await newPhone()).comeIn(site.seeded.Dot), await newPhone()]
    await second.page.goto(site.seeded.hello)
    await second.button('Dot').click()
    await second.sees('Nearly in')
    await first.page.goto(site.seeded.invitations[1])
    await first.button('Yes, that’s me').click()
    await second.sees('Hello, Dot')
  })
})

test('the organizer sees each arrival, and ends one phone of two', async ({ organizer: ann, newPhone }) => {
  const [wrong, right] = [await newPhone(), await newPhone()]
  await ann.goTo('Players', 'Send links')
  const hello = await ann.textedLink('Text this message')
  await wrong.page.goto(hello)
  await wrong.button('Bea').click()
  await wrong.fill({ 'Your e-mail': 'dot@example.com' })
  await wrong.button('Continue').click()
  await wrong.sees('Hello, Bea')
  await right.comeIn(await ann.linkFor('Bea'))

  await ann.goTo('Home')
  await expect(ann.section('New on the site')).toContainText('Bea came in')
  await ann.link('Wrong person?').click()
  await ann.page.getByRole('button', { name: 'Wrong person: Came in by the group’s link' }).click()
  await expect(ann.text('What it saved as Bea’s e-mail is taken back.')).toBeVisible()
  await ann.agrees('Is that phone not Bea’s?')
  await expect(ann.text('That phone is signed out.')).toBeVisible()
  await Promise.all([wrong.page.reload(), right.page.reload()])
  await wrong.sees('Who’s there?')
  await right.sees('Hello, Bea')
  await ann.page.goto('/')
  await ann.button('That’s fine').click()
  await expect(ann.section('New on the site')).toBeHidden()
})
