import { expect, test } from './support/fixtures'
import { tapsFor } from './support/taps'
import { inDays } from './support/visitor'

const LISTED = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim'.split(' ')

test('a group moves in and runs a month by nothing but the links in its group text', async ({
  site,
  newPhone,
}) => {
  test.setTimeout(420_000)
  const chat = []
  /** Posts the message on her page, and answers with its link. */
  async function postFrom(visitor) {
    chat.push((await visitor.readyText()).split('body=')[1])
    return chat.at(-1).match(/http\S+/)[0]
  }
  async function strangerAt(link) {
    const visitor = await newPhone()
    await visitor.page.goto(link)
    return visitor
  }
  async function moveIn(name, link, details = {}) {
    const visitor = await strangerAt(link)
    await visitor.button(name).click()
    await visitor.sees(`You’re in, ${name}!`)
    await visitor.fill(details)
    await visitor.button('Continue').click()
    await visitor.sees(`Hello, ${name}`)
    return visitor
  }

  const ann = await newPhone()
  await ann.makeAccount(site.setUpLink())
  await ann.startGroup([...LISTED, 'Subs:', 'Yan', 'Zoe'])
  await expect(ann.link('Carry on moving in')).toBeVisible()
  await ann.link('Send one link to your group text').click()
  const join = await postFrom(ann)

  const bea = await moveIn('Bea', join, { 'Your phone': '312-555-0102' })
  const cat = await moveIn('Cat', join, { 'Your phone': '312-555-0103', 'Your e-mail': 'cat@example.com' })

  await test.step('Dot taps the wrong name, and puts it right', async () => {
    const dot = await strangerAt(join)

    await dot.button('Eve').click()
    await dot.button('I’m not Eve').click()
    await dot.agrees('You’re not Eve?')
    await expect(dot.button('Eve')).toBeVisible()
    await dot.button('Dot').click()
    await dot.sees('You’re in, Dot!')
  })

  await test.step('Lou is not on the list, and Cat has a second phone', async () => {
    const lou = await strangerAt(join)
    await lou.text('I’m not on the list').click()
    await lou.fill({ 'Your name': 'Lou' })
    await lou.button('Ask to join').click()
    await lou.sees('Nearly in')
    await ann.goTo('Home')
    await ann.button('Add her as a member: Lou').click()
    await expect(ann.link('Carry on moving in')).toBeHidden()
    await lou.sees('Hello, Lou')

    const tablet = await strangerAt(join)

    await tablet.button('Cat').click()
    await tablet.sees('Nearly in')
    await cat.page.reload()
    await expect(cat.text('Is this you, on another phone?')).toBeVisible()
    await cat.button('Yes, that’s me').click()
    await tablet.sees('Hello, Cat')

    await ann.goTo('Players', 'Send links')
    await expect(ann.section('Members')).toContainText('5 of 12 are in')
    expect(chat, 'messages to move in').toHaveLength(1)
  })

  const night = await ann.addNight({ hostess: 'Bea', date: inDays(3) })
  await bea.goTo('More', 'Venmo')
  await bea.fill({ Venmo: '@Bea-Ortiz' })
  await bea.button('Save').click()
  await expect(bea.text('Saved.')).toBeVisible()
  await bea.goTo('Home', 'Next time', 'Date, place and theme')
  await bea.fill({ 'Her home address': '12 Elm Street', Directions: 'Side door', Theme: 'Luau' })
  await bea.button('Save').click()
  await bea.link('Invite everyone').click()
  const invitation = await postFrom(bea)

  await test.step('the invitation unfurls with the date, theme and hostess, and never the address', async () => {
    const html = await (await fetch(invitation.replace(site.origin, site.url))).text()
    const preview = Object.fromEntries(
      [...html.matchAll(/property="og:(\w+)" content="([^"]*)"/g)].map((match) => match.slice(1)),
    )
    expect(preview).toMatchObject({
      title: expect.stringMatching(/^Luau: \w+day, \w+ \d+ at 7 pm$/),
      description: 'Thursday Bunco. Hosted by Bea.',
    })
    expect(html + chat.at(-1)).not.toMatch(/Elm Street|Side door|555.01/)
    const picture = await fetch(site.url + new URL(preview.image).pathname)
    expect(picture.headers.get('content-type')).toBe('image/png')
  })

  await test.step('an answer is one tap on a known phone, and two on any other', async () => {
    await cat.page.goto(invitation)
    const known = await tapsFor(cat, async () => {
      await cat.button('I’m coming').click()
      await expect(cat.text('You’re coming, Cat!')).toBeVisible()
    })
    const fay = await strangerAt(invitation)
    const unknown = await tapsFor(fay, async () => {
      await fay.link('Fay').click()
      await expect(fay.text('Are you coming, Fay?')).toBeVisible()
      await expect(fay.link('12 Elm Street')).toBeHidden()
      await fay.button('I’m coming').click()
      await expect(fay.text('You’re coming, Fay!')).toBeVisible()
    })
    expect([known, unknown]).toEqual([1, 2])
    expect(await fay.page.content()).not.toMatch(/555.01|Bea-Ortiz|Elm Street/)
    await expect(fay.page.locator('main')).not.toContainText('$')
  })

  await test.step('Gail can’t come, and finds her sub in the same browser', async () => {
    const gail = await strangerAt(invitation)
    await gail.link('Gail').click()
    await gail.button('I can’t come').click()
    await gail.button('Ask them').click()
    expect(await gail.readyText(), 'anyone in the chat could have got here').not.toContain('http')
    await bea.goTo('Home')
    await bea.button('Let her in: Gail').click()
    await expect(bea.button('Let her in: Gail')).toBeHidden()
    await gail.page.reload()
    const request = await postFrom(gail)
    const zoe = await strangerAt(request)
    await zoe.page.getByRole('radio', { name: 'Zoe' }).check()
    await zoe.button('Yes, I’ll play').click()
    await expect(zoe.text('Please send this to the hostess, and to Gail')).toBeVisible()
    await bea.page.reload()
    await expect(bea.section('Subs')).toContainText('Zoe has taken Gail’s seat')

    await zoe.button('I can’t make it after all').click()
    await zoe.agrees('Give up your seat?')
    await zoe.sees('Your seat is open again')
    await bea.page.reload()
    await expect(bea.section('Subs')).toContainText('Zoe has backed out of Gail’s seat')

    const yan = await strangerAt(request)
    await yan.page.getByRole('radio', { name: 'Yan' }).check()
    await yan.button('Yes, I’ll play').click()
    await expect(yan.link('12 Elm Street')).toBeVisible()
    await gail.page.reload()
    await expect(gail.text('Yan is playing for you.')).toBeVisible()
  })

  await test.step('the hostess records answers from the chat, and nudges only the rest', async () => {
    await bea.goTo('Home', 'Next time', 'Nudge them')
    await expect(bea.text('4 said yes, 8 haven’t answered.')).toBeVisible()
    const taps = await tapsFor(bea, async () => {
      for (const name of ['Ann', 'Dot', 'Eve', 'Hope', 'Ida', 'Joy']) {
        await bea.button(`Yes: ${name}`).click()
        await expect(bea.button(`Yes, as recorded: ${name}`)).toBeVisible()
      }
    })
    expect(taps).toBe(6)
    expect(await postFrom(bea)).toBe(invitation)
    expect(chat.at(-1)).toMatch(/^Kim and Lou: are you coming/)
    await bea.page.goto(`${night}/history`)
    await expect(bea.text('By the invitation as Fay')).toBeVisible()
    await expect(bea.text('Cat, by the invitation')).toBeVisible()
  })

  await test.step('Cat pays by Venmo, which is cash only once Bea says so', async () => {
    await cat.link('Everything about this night').click()
    await expect(cat.link('Pay with Venmo')).toHaveAttribute(
      'href',
      /^venmo:.*recipients=Bea-Ortiz&amount=5\.00&note=Thursday/,
    )
    await expect(cat.link('Use Venmo’s website')).toHaveAttribute('href', /^https:.*amount=5\.00/)
    await expect(cat.section('Paying')).toContainText(/Venmo: @Bea-Ortiz\s*Copy\s*Amount: 5\.00\s*Copy/)
    await cat.button('I’ve paid').click()
    await expect(cat.text('Waiting for Bea to confirm your $5')).toBeVisible()
    await bea.page.goto(`${night}/money`)
    await expect(bea.text('$0 of $60 is in.')).toBeVisible()
    await bea.goTo('Home')
    await bea.button('It’s arrived').click()
    await expect(bea.section('Paying')).toBeHidden()
    await bea.page.goto(`${night}/money`)
    await expect(bea.text('$5 of $60 is in.')).toBeVisible()
  })

  await test.step('afterwards the same link shows the winners', async () => {
    await bea.page.goto(night)
    await bea.follow(bea.link('Get ready'))
    await bea.button('Open the scorecards early').click()
    await bea.link('Enter the cards').click()
    const wins = [13, 5, 12, 6, 11, 7, 10, 8, 9, 9, 9, 9]
    const players = [...LISTED.with(6, 'Yan'), 'Lou']
    await bea.typeCards(
      Object.fromEntries(
        players.map((name, index) => [name, { Wins: wins[index], Buncos: index === 2 ? 2 : 0 }]),
      ),
    )
    await bea.field('Who has the Traveling Cow?').selectOption('Cat')
    await bea.saveCards()
    await bea.button('Close the night').click()
    await bea.link('Share the recap').click()
    expect(await postFrom(bea)).toBe(invitation)
    const kim = await strangerAt(invitation)
    await expect(kim.section('The winners')).toContainText('AnnMost Wins')
    await expect(kim.page.locator('main')).not.toContainText(/\$|Elm/)

    // A page inside the group asks who she is, and takes her there once she is in.
    await kim.link('Everything about this night').click()
    await kim.sees('Who’s there?')
    expect(await (await kim.page.reload()).text()).not.toMatch(/Thursday Bunco|Luau/)
    await kim.page.goto(join)
    await kim.button('Kim').click()
    await kim.button('Continue').click()
    await expect(kim.page).toHaveURL(night)
  })

  // Moving in, the invitation, a sub request, the nudge and the recap.
  expect(chat).toHaveLength(5)
})

test('a sub whom a member asks from her own phone is given the numbers, and the invitation does not show that link', async ({
  site,
  newPhone,
}) => {
  const [ann, zoe, stranger] = [await newPhone(), await newPhone(), await newPhone()]
  await ann.makeAccount(site.setUpLink())
  await ann.startGroup(['Ann, 312-555-0101', 'Bea, 312-555-0102', 'Cat', 'Dot'])
  await ann.addNight({ hostess: 'Bea', date: inDays(3) })
  for (const name of ['Get ready', 'Invite everyone']) await ann.follow(ann.link(name))
  const invitation = await ann.textedLink('Text this message')
  await ann.goTo('Home')
  await ann.button('I can’t come').click()
  await ann.button('Ask them').click()
  const request = await ann.textedLink('Text this message')

  await stranger.page.goto(invitation)
  await stranger.link('Ann').click()
  await expect(stranger.text('Ann has answered already')).toBeVisible()
  expect(await stranger.page.content()).not.toContain(new URL(request).pathname)

  await zoe.page.goto(request)
  await zoe.fill({ 'Your name': 'Zoe' })
  await zoe.button('Yes, I’ll play').click()
  await expect(zoe.text('For Ann and Bea.')).toBeVisible()
  await zoe.button('I can’t make it after all').click()
  await zoe.agrees('Give up your seat?')
  await zoe.sees('Your seat is open again')
  expect(await zoe.readyText()).toMatch(/3125550101.*3125550102/)
  await stranger.page.goto(`${request}?said=sorry`)
  expect(await stranger.page.content()).not.toMatch(/555.?01/)
})

test('a swap and hosting wishes are answered from phones that have never seen the site', async ({
  organizer: ann,
  newPhone,
}) => {
  const [cat, dot] = [await newPhone(), await newPhone()]
  await ann.addNight({ hostess: 'Cat', date: inDays(40) })
  await ann.addNight({ hostess: 'Ann', date: inDays(10) })
  await ann.link('Swap or hand over').click()
  await ann.link('Swap for another month').click()
  await ann.button('Ask Cat').click()
  const offer = await ann.textedLink('Text this message')
  await cat.page.goto(offer)
  await cat.sees('Ann would like to swap')
  await cat.button('Yes, let’s swap').click()
  await cat.sees('Nearly in')
  await ann.goTo('Home')
  await ann.button('Let her in: Cat').click()
  await cat.button('Yes, let’s swap', cat.section('Ann would like to swap')).click()
  await cat.sees('Swapped!')
  await dot.page.goto(offer)
  await dot.sees('no longer on offer')
  await expect(dot.link('Go to your home page')).toBeHidden()
  await dot.page.goto(`${offer}?said=accept`)
  await dot.sees('no longer on offer')
  await ann.goTo('Home')
  await expect(ann.section('Your swap')).toContainText('Cat said yes')

  await ann.goTo('Nights', 'Who hosts when')
  await ann.text('Ask everyone for her months').click()
  await dot.page.goto(await ann.textedLink('Text this message'))
  await dot.link('Dot').click()
  await dot.page.getByRole('radiogroup', { name: 'May' }).getByLabel('Best').check()
  await dot.button('Save').click()
  await expect(dot.text('Saved.')).toBeVisible()
  await ann.page.reload()
  await expect(ann.text('Would like May')).toBeVisible()
})

test.describe('with a mail server', () => {
  test.use({ siteOptions: { withMail: true } })

  test('a member whose browser was cleared gets back to an old link by herself', async ({
    site,
    newPhone,
  }) => {
    const [ann, bea] = [await newPhone(), await newPhone()]
    await ann.makeAccount(site.setUpLink())
    await ann.startGroup(['Ann', 'Bea Ortiz, bea@example.com'])
    await bea.page.goto(`${ann.home}/standings`)
    await bea.fill({ 'Your name': 'bea' })
    await bea.button('Let me in').click()
    await bea.sees('Nearly in')
    const mailApp = await (await newPhone()).comeIn(await site.linkMailedTo('bea', 'Your link', 'join'))
    await expect(mailApp.page).toHaveURL(`${ann.home}/standings`)
  })
})
