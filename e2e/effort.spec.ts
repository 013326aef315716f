import { expect, test } from './support/fixtures'
import { tapsFor } from './support/taps'
import { inDays, momentOf } from './support/visitor'

const TWELVE = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou'.split(' ')

test('each common job takes few taps', async ({ site, newPhone }) => {
  const [ann, bea, cat, zoe] = [await newPhone(), await newPhone(), await newPhone(), await newPhone()]
  const taps = {}

  taps.season = await tapsFor(ann, async () => {
    await ann.makeAccount(site.setUpLink())
    await ann.makeGroup([...TWELVE, 'Subs:', 'Yan', 'Zoe'])
    await ann.link('Plan your season').click()
    await ann.button('Create these nights').click()
    await ann.button('Assign hostesses').click()
    await expect(ann.text('Nothing is saved yet')).toBeVisible()
    await ann.button('Save').click()
    await expect(ann.text('Saved.')).toBeVisible()
  })

  await ann.takePublishedPrizes()
  await ann.addNight({ hostess: 'Bea', date: inDays(1) })
  await ann.link('Date, place and theme').click()
  await ann.fill({ 'Her home address': '12 Elm Street' })
  await ann.button('Save').click()
  await expect(ann.link('12 Elm Street')).toBeVisible()
  const dot = await (await newPhone()).comeIn(await ann.linkFor('Dot'))
  await bea.comeIn(await ann.linkFor('Bea'))
  await cat.comeIn(await ann.linkFor('Cat'))

  taps.rsvp = await tapsFor(cat, async () => {
    await cat.button('I’m coming').click()
    await expect(cat.text('You’re coming')).toBeVisible()
  })
  let request
  taps.subRequest = await tapsFor(dot, async () => {
    await dot.button('I can’t come').click()
    await dot.button('Ask them').click()
    request = await dot.textedLink('Text this message')
  })
  taps.seatTaken = await tapsFor(zoe, async () => {
    await zoe.page.goto(request)
    await zoe.page.getByRole('radio', { name: 'Zoe' }).click()
    await zoe.button('Yes, I’ll play').click()
    await expect(zoe.link('12 Elm Street')).toBeVisible()
  })

  await bea.goTo('Home', 'Next time')
  await bea.follow(bea.link('Get ready'))
  await bea.button('Open the scorecards early').click()
  await expect(bea.link('Enter the cards')).toBeVisible()
  for (const visitor of [bea, cat]) await visitor.page.goto(ann.home)

  taps.firstRound = await tapsFor(cat, async () => {
    await cat.link('My scorecard').click()
    await cat.mark(1, 'won').click()
    await expect(cat.text(/^\s*Saved$/)).toBeVisible()
  })
  taps.nightClosed = await tapsFor(bea, async () => {
    await bea.link('Enter the cards').click()
    const wins = [13, 5, 12, 6, 11, 7, 10, 8, 9, 9, 9, 9]
    await bea.typeCards(
      Object.fromEntries(
        TWELVE.with(3, 'Zoe').map((name, index) => [
          name,
          { Wins: wins[index], Buncos: index === 0 ? 2 : 0 },
        ]),
      ),
    )

    await bea.field('Who has the Traveling Cow?').selectOption('Ann')

    await bea.saveCards()
    await bea.button('Close the night').click()
    await expect(bea.link('See the standings')).toBeVisible()
  })
  await cat.page.goto(ann.home)
  await expect(cat.text('You’re 2nd in the')).toBeInViewport()

  // The limits are 10, 1, 3, 2, 2 and 6.
  expect(taps).toEqual({ season: 9, rsvp: 1, subRequest: 2, seatTaken: 2, firstRound: 2, nightClosed: 5 })
})

test('a group moves in, with its own list of nights, in at most 25 taps', async ({ site, newPhone }) => {
  const ann = await newPhone()
  const nights = [
    'Jan 14',
    'Feb 11',
    'Mar 11',
    'April 8',
    'May 13',
    'June 10',
    '8/12',
    'Sept. 9',
    'Oct 14th',
    'Nov 11',
    'Dec 9',
  ]
  async function type(label, lines) {
    await ann.field(label).click()
    await ann.page.keyboard.insertText(lines.join('\n'))
  }
  await ann.makeAccount(site.setUpLink())

  const taps = await tapsFor(ann, async () => {
    await type('Group name', ['Thursday Bunco'])
    await type('Your players', [...TWELVE, 'Subs:', ...'Una Vi Wanda Xia Yan Zoe'.split(' ')])
    await ann.button('Start our group').click()
    await type(
      'Your list',
      nights.map((night, index) => `${night} - ${TWELVE[index + 1]}`),
    )
    await ann.button('Read my list').click()
    await expect(ann.page.getByRole('listitem', { name: 'December' })).toContainText('Thursday, December 9')
    await ann.button('Save, and go on').click()
    await ann.sees('How you play')
    await ann.button('Save, and go on').click()
    await type('How much is in it today?', ['142.50'])
    await ann.button('Save, and go on').click()
    await ann.sees('Tell the group')
    // A browser with no messages app would stop at the link.
    await ann.page.evaluate(() =>
      addEventListener('click', (event) => event.target.closest('[href^="sms:"]') && event.preventDefault()),
    )
    expect(await ann.textedLink('Text this message')).toContain('/hello/')
    await ann.link('Text this message').click()
    await ann.link('Done').click()
    await ann.sees('Hello')
  })
  expect(taps).toBe(11)

  await ann.goTo('Nights', 'Who hosts when')
  await expect(ann.page.locator('li option:checked')).toHaveText(TWELVE.slice(1))
  await ann.goTo('More', 'The kitty')
  await expect(ann.text('$142.50').first()).toBeVisible()
})

test.describe(() => {
  // It moves its site's clock, and so needs a site of its own.
  test.use({ siteOptions: { isNew: true } })

  test('a whole month takes the organizer and the hostess at most 25 taps, with no mail or texts', async ({
    site,
    newPhone,
  }) => {
    const [ann, bea, dot, zoe] = [await newPhone(), await newPhone(), await newPhone(), await newPhone()]
    await ann.makeAccount(site.setUpLink())
    await ann.startGroup([...TWELVE, 'Subs:', 'Yan', 'Zoe'])
    await ann.addNight({ hostess: 'Bea', date: inDays(4) })
    await bea.comeIn(await ann.linkFor('Bea'))
    await dot.comeIn(await ann.linkFor('Dot'))
    // A browser with no messages app would stop at the link.
    await bea.page.addInitScript(() =>
      addEventListener('click', (event) => event.target.closest('[href^="sms:"]') && event.preventDefault()),
    )
    const openTheSite = () => bea.page.goto(ann.home, { waitUntil: 'load' })
    async function send() {
      const link = await bea.textedLink('Text this message')
      await bea.page.waitForFunction(() => window.next?.router)
      await Promise.all([
        bea.page.waitForResponse((response) => response.request().method() === 'POST'),
        bea.link('Text this message').click(),
      ])
      return link
    }

    const taps = await tapsFor(bea, async () => {
      await openTheSite()
      await bea.link('Get ready to host').click()
      await bea.link('Say where it is').click()
      await bea.field('Her home address').click()
      await bea.page.keyboard.type('12 Elm Street')
      await bea.button('Save').click()
      await bea.follow(bea.link('Invite everyone'))
      const invitation = await send()

      await dot.page.goto(invitation)
      await dot.button('I can’t come').click()
      await dot.button('Ask them').click()
      await zoe.page.goto(await dot.textedLink('Text this message'))
      await zoe.page.getByRole('radio', { name: 'Zoe' }).click()
      await zoe.button('Yes, I’ll play').click()
      await expect(zoe.link('12 Elm Street')).toBeVisible()

      await openTheSite()
      await expect(bea.section('Subs')).toContainText('Zoe')
      await bea.link('Get ready to host').click()
      await bea.follow(bea.link('Nudge them'))
      await send()

      await site.restartAt(momentOf(4, '18:00'))

      await openTheSite()
      await bea.link('Who has paid').click()
      await bea.button('Mark everyone here as paid').click()
      await expect(bea.text('$60 of $60 is in.')).toBeVisible()
      await bea.link('Next: the cards').click()
      await bea.field('Wins for Ann').click()
      // Digits alone, as on an iPhone's number pad: each one's wins, and then her Buncos.
      await bea.page.keyboard.type('13 2 13 0 12 0 6 0 11 0 7 0 10 0 8 0 9 0 9 0 6 0 4 0'.replaceAll(' ', ''))
      await expect(bea.field('Wins for Zoe')).toHaveValue('4')
      await bea.field('Who has the Traveling Cow?').selectOption('Ann')
      await bea.saveCards()
      await bea.item('Most Wins').getByText('Roll off instead').click()
      await bea.button('Bea', bea.item('Most Wins')).click()
      await expect(bea.button('Undo', bea.item('Most Wins'))).toBeVisible()
      await bea.button('Close the night').click()
      await bea.follow(bea.link('Share the recap'))
      expect(await bea.readyText()).toMatch(
        /Most Wins: Bea[^]*And a cheer for \w+, in the thick of it with 9 wins/,
      )
      await send()
    })
    expect(taps).toBe(21)
  })
})
