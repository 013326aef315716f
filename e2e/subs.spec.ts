import { expect, test } from './support/fixtures'
import { ANN, inDays, momentOf } from './support/visitor'

async function setUp(ann) {
  await ann.goTo('Players', 'Add players')
  await ann.fill({ 'Who?': 'Yan 312-555-0125 yan@example.com\nZoe 312-555-0126 zoe@example.com' })
  await ann.page.getByRole('radio', { name: /^Sub/ }).check()
  await ann.button('Add them').click()
  await ann.sees('Players')
  await ann.addNight({ hostess: 'Cat', date: inDays(20) })
  await ann.link('Date, place and theme').click()
  await ann.fill({ 'Her home address': '12 Elm Street' })
  await ann.button('Save').click()
  await expect(ann.link('12 Elm Street')).toBeVisible()
}

async function accept(sub, link, name) {
  await sub.page.goto(link)
  await expect(sub.page.locator('body')).not.toContainText('Elm Street')
  await expect(sub.page.locator('.cover')).toContainText('Can you play?')
  await sub.page.getByRole('radio', { name }).check()
  await sub.button('Yes, I’ll play').click()
  await expect(sub.link('12 Elm Street')).toBeVisible()
}

test('with no mail server, a member goes from “I can’t come” to a seated sub', async ({
  organizer: ann,
  newPhone,
}) => {
  await setUp(ann)
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  const [yan, zoe] = [await newPhone(), await newPhone()]

  await bea.button('I’m coming').click()
  await expect(bea.text('You’re coming')).toBeVisible()
  await bea.button('I can’t come').click()
  await bea.button('Ask them').click()
  expect(await bea.readyText()).toMatch(/^sms:3125550125,3125550126\?&body=Can you sub for Bea/)
  const link = await bea.textedLink('Text this message')

  await test.step('Zoe is first, and Yan is told kindly', async () => {
    await accept(zoe, link, 'Zoe')
    await expect(zoe.page.getByRole('heading', { level: 2 }).first()).toHaveText('You’re playing for Bea')
    expect(await zoe.readyText()).toContain('Zoe is playing for Bea')
    const seat = zoe.page.url()
    await zoe.page.goto(`${ann.home}/players`)
    await zoe.sees('Who’s there?')
    await zoe.page.goto(seat)
    await yan.page.goto(link)
    await yan.sees('That seat is taken')
  })

  await test.step('Zoe backs out, and Yan has the seat', async () => {
    await zoe.button('I can’t make it after all').click()
    await zoe.agrees('Give up your seat?')
    await zoe.sees('Your seat is open again')
    const passedOn = await zoe.textedLink('Text this message')
    await bea.page.reload()
    await expect(bea.text('Said no: Zoe.')).toBeVisible()
    await accept(yan, passedOn, 'Yan')
  })

  await test.step('Yan’s own link still lets her in properly', async () => {
    await yan.comeIn(await ann.linkFor('Yan'))
    await yan.goTo('More', 'Calendar and reminders')
  })

  await test.step('Bea can come after all, is warned, and has a text for Yan', async () => {
    await bea.goTo('Home')
    await expect(bea.text('Yan is playing for you.')).toBeVisible()
    await bea.button('I can come after all').click()
    await expect(bea.text('Yan will no longer have a seat')).toBeVisible()
    await bea.agrees('Take your seat back?')
    expect(await bea.readyText()).toMatch(/^sms:3125550125.*off the hook/)
    await zoe.page.goto(ann.home)
    await expect(zoe.text('You no longer have a seat as a sub')).toBeVisible()
    await zoe.page.goto(link)
    await zoe.sees('No sub needed now')
  })

  await test.step('the hostess is first asked who will host, then names a friend', async () => {
    const cat = await (await newPhone()).comeIn(await ann.linkFor('Cat'))
    await cat.link('I can’t come').click()
    await cat.field('The new hostess').selectOption('Dot')
    await cat.button('Hand it over').click()
    expect(await cat.readyText()).toContain('at Dot’s')
    await cat.link('Next: find your sub').click()
    await cat.text('I’ve found someone already').click()
    await cat.fill({ 'Her name': 'Una' })
    await cat.button('Add her').click()
    await cat.sees('Una is playing')
    await expect(cat.text('For Dot. Pick her from your contacts.')).toBeVisible()
  })
})

test.describe('with a mail server', () => {
  test.use({ siteOptions: { withMail: true, at: momentOf(0, '12:00') } })

  test('the request, its outcome, a lost link and a lost password all go by mail', async ({
    organizer: ann,
    newPhone,
    site,
  }) => {
    await setUp(ann)
    await ann.button('I can’t come').click()
    await ann.button('Ask them').click()

    await expect(ann.section('The site is asking')).toContainText('nothing to send to Yan and Zoe')
    const zoe = await newPhone()
    await zoe.page.goto(await site.linkMailedTo('zoe', 'Can you sub', 'sub'))
    await zoe.button('Yes, I’ll play').click()
    await site.linkMailedTo('zoe', 'You have the seat', 'night')
    await ann.sees('Zoe is playing')

    const yan = await newPhone()

    await yan.askForMail('Send me my link', 'Yan@Example.com')
    await yan.comeIn(await site.linkMailedTo('yan', 'Your link', 'join'))
    await yan.page.goto(await site.linkMailedTo('yan', 'Your link', 'stop-mail'))
    await yan.button('Stop mailing me').click()
    await expect(yan.text('Done.')).toBeVisible()
    await yan.page.goto('/')
    await yan.goTo('More', 'Calendar and reminders')
    await expect(yan.page.getByRole('checkbox', { name: 'Mail me' })).not.toBeChecked()

    const laptop = await newPhone()
    await laptop.askForMail('Forgot your password?', ANN.email)
    await laptop.page.goto(await site.linkMailedTo('ann', 'password', 'reset'))
    await laptop.fill({ 'New password': 'four more dice' })
    await laptop.button('Save and sign in').click()
    await laptop.sees('Hello, Ann')
  })
})
