import fs from 'node:fs'
import { expect, test } from './support/fixtures'

test('a fundraiser’s guests are pasted in, and the kit has a card for every seat', async ({
  organizer: ann,
}) => {
  const night = await ann.addNight({ hostess: 'Ann' })
  await ann.link('Who’s playing').click()
  await ann.text('Paste a list of guests').click()
  await ann.fill({
    Guests: Array.from({ length: 26 }, (_, index) => `Guest ${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[index]}`).join(
      '\n',
    ),
  })
  await ann.button('Add the guests').click()
  await expect(ann.text('30 players: 8 tables, with 2 ghosts.')).toBeVisible()

  await ann.page.goto(`${night}/kit`)
  await expect(ann.text(/, seat \d$/)).toHaveCount(32)
  await expect(ann.text('This card moves with the ghost.')).toHaveCount(2)
  await expect(ann.text('Winners go to the Head Table.')).toHaveCount(1)

  await ann.page.goto(`${night}/tables`)
  await ann.button('Draw the seats').click()
  await expect(ann.section('Round 1 of 18')).toBeVisible()
  await ann.link('The big screen').click()
  await expect(ann.text('Tables 1 to 6 of 8.')).toBeVisible()
  await expect(ann.text('Tables 7 to 8 of 8.')).toBeVisible()
})

test('at a fundraiser, a guest finds her name by typing it', async ({ organizer: ann, newPhone }) => {
  await ann.addNight({ hostess: 'Ann' })
  await ann.link('Who’s playing').click()
  await ann.text('Paste a list of guests').click()
  await ann.fill({
    Guests: [...Array.from({ length: 19 }, (_, index) => `Guest ${index}`), 'Renée Hale'].join('\n'),
  })
  await ann.button('Add the guests').click()
  await expect(ann.text('24 players')).toBeVisible()
  await ann.goTo('Home', 'Tonight', 'The QR code')

  const guest = await newPhone()
  await guest.page.goto(await ann.textedLink('Text tonight’s link'), { waitUntil: 'networkidle' })
  await guest.fill({ 'Find your name': 'renee' })
  await guest.page.keyboard.press('Enter')
  await expect(guest.page.getByRole('button')).toHaveText(['Renée Hale', 'This is the big screen'])
  await guest.button('Renée Hale').click()
  await expect(guest.text('Hello, Renée Hale!')).toBeVisible()
})

test('a fundraiser goes from its public page, by way of the door and a raffle, to the total raised', async ({
  organizer: ann,
  newPhone,
}) => {
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  await ann.goTo('More', 'Your details and account', 'Venmo, PayPal')
  await ann.fill({ Venmo: '@Pay-Me' })
  await ann.button('Save').click()
  await expect(ann.text('Saved.')).toBeVisible()
  const night = await ann.addNight({ hostess: 'Ann', kind: 'A fundraiser' })
  await ann.link('The sign-up page').click()
  await ann.fill({ 'In aid of': 'The food bank', Price: '20', Places: '5' })
  await ann.button('Make the sign-up page').click()
  const link = await ann.textedLink('Text this message')

  await test.step('strangers sign up, up to the limit and then to wait', async () => {
    const stranger = await newPhone()
    async function signUp(name, friends = []) {
      await stranger.page.goto(link)
      if (name !== 'Pat') await stranger.link('Sign up someone else').click()
      await expect(stranger.page.getByRole('main')).not.toContainText(/Thursday Bunco|Ann|Pat/)
      await stranger.fill({ 'Your name': name, 'Your phone': '312-555-0140' })
      if (friends.length > 0) await stranger.field('A table of four').check()
      await stranger.fill(Object.fromEntries(friends.map((friend, index) => [`Friend ${index + 1}`, friend])))
      await stranger.page.getByRole('button', { name: /^(Sign up|Join the waiting list)$/ }).click()
    }
    await signUp('Pat', ['Quin', 'Rae'])
    await expect(stranger.text('You have 4 places.')).toBeVisible()
    await stranger.page.goto(link)
    await expect(stranger.text('You have 4 places.'), 'the plain link remembers her').toBeVisible()
    await expect(stranger.link('Pay with Venmo')).toHaveAttribute('href', /amount=80.00/)
    const herOtherPhone = await newPhone()
    await herOtherPhone.page.goto(link)
    await herOtherPhone.fill({ 'Your name': 'Pat Hale' })
    await herOtherPhone.button('Sign up').click()
    await expect(herOtherPhone.text('Type your phone number, your e-mail, or both.')).toBeVisible()
    await herOtherPhone.fill({ 'Your phone': '3125550140', 'Your e-mail': 'pat@example.com' })
    await herOtherPhone.button('Sign up').click()
    await expect(herOtherPhone.text('Nothing new was booked')).toBeVisible()
    await herOtherPhone.page.reload()
    await expect(herOtherPhone.field('Your name'), 'it is not handed her booking').toBeVisible()
    await signUp('Sue')
    await expect(stranger.text('You have 1 place.')).toBeVisible()
    await signUp('Tam')
    await expect(stranger.text('You’re on the waiting list for 1 place.')).toBeVisible()
    await signUp('Val', ['Win'])
    await stranger.button('I can’t come, but my friends can').click()
    await stranger.agrees('Give up your place?')
    await expect(stranger.text('on the waiting list for 3 places.')).toBeVisible()
    await stranger.button('None of us can come').click()
    await stranger.agrees('Give up all 3 places?')
    await stranger.text('Signed up already? Pay here').click()
    await expect(
      stranger.section('A table of four: $80').getByRole('link', { name: 'Pay with' }),
    ).toHaveAttribute('href', /amount=80.00/)
  })

  await test.step('two volunteers work one list', async () => {
    await ann.link('The door list').click()
    await bea.goTo('Home', 'The door list')
    async function tick(volunteer, name, box) {
      const tickBox = volunteer.item(name).getByRole('checkbox', { name: box })
      await tickBox.click()
      await expect(tickBox).toBeChecked()
    }
    await expect(ann.item('Pat')).toContainText('312-555-0140')
    await expect(bea.item('Pat')).toBeVisible()
    const sentToBea = await bea.page.evaluate(async () => (await fetch(location.href)).text())
    expect([sentToBea.includes('Quin'), sentToBea.includes('555-0140')]).toEqual([true, false])
    await bea.fill({ 'Find a name': 'pat' })
    await expect(bea.page.getByRole('main').getByRole('listitem')).toHaveCount(4)
    await Promise.all([tick(bea, 'Pat', 'Here'), tick(ann, 'Quin', 'Here')])
    await Promise.all([tick(bea, 'Pat', 'Paid'), tick(ann, 'Quin', 'Paid')])
    await expect(bea.item('Quin').getByRole('checkbox', { name: 'Paid' })).toBeChecked()
    await expect(
      ann.item('Tam').getByRole('checkbox', { name: 'Here' }),
      'she can be checked in while waiting',
    ).toBeVisible()
    await expect(ann.item('Tam')).toContainText('Waiting')
    await ann.button('Take Sue off the list').click()
    await expect(ann.text('Tam comes off the waiting list.')).toBeVisible()
    await ann.agrees('Take Sue off the list?')
    await expect(ann.item('Sue')).toBeHidden()
    await expect(ann.item('Tam')).not.toContainText('Waiting')
    await ann.text('Add a walk-in').click()
    await ann.fill({ 'Her name': 'Una' })
    await ann.button('Check her in').click()
    await tick(ann, 'Una', 'Paid')
    await expect(bea.text('3 of 6 here, 3 paid.')).toBeVisible()
    await ann.page.emulateMedia({ media: 'print' })
    await expect(ann.page.getByRole('row')).toHaveCount(7)
    const printed = await ann.page.locator('tbody td:first-child').allInnerTexts()
    expect(printed).toEqual(printed.toSorted())
    await ann.page.emulateMedia({ media: 'screen' })
  })

  await test.step('a prize is drawn on the big screen, and again when she has left', async () => {
    await bea.page.goto(night)
    await bea.link('The big screen').click()
    await ann.page.goto(night)
    await ann.link('Raffles and door prizes').click()
    await ann.fill({ 'The prize': 'A ham' })
    await ann.button('Draw a name').click()
    const latest = async () =>
      (await ann.section('Drawn so far').getByRole('listitem').first().innerText()).match(/Pat|Quin|Una/)[0]
    const first = await latest()
    await expect(bea.section('The draw')).toContainText(`A ham goes to…${first}`)
    await ann.page.getByRole('button', { name: /^She has left/ }).click()
    await ann.agrees(`Has ${first} left?`)
    await expect(ann.text(`${first} had left`)).toBeVisible()
    expect(await latest()).not.toBe(first)
    await expect(bea.section('The draw')).toContainText(await latest())
  })

  await ann.page.goto(night)
  await expect(ann.section('Raffle winners').getByRole('listitem')).toHaveText(/^(Pat|Quin|Una)A ham$/)
  await ann.link('what we raised').click()
  const [sheet] = await Promise.all([
    ann.page.waitForEvent('download'),
    ann.link('The guest list as a sheet').click(),
  ])
  expect(fs.readFileSync(await sheet.path(), 'utf8')).toMatch(/Quin,,,Pat,came,20,/)
  await ann.link('Costs, raffle takings').click()
  await ann.fill({ 'What for?': 'The hall', Amount: '15' })
  await ann.field('Money out').check()
  await ann.button('Record it').click()
  await expect(ann.section('So far').getByRole('definition')).toHaveText(['$60', '$15', '$45'])
})

test('someone who signs up by phone and then by e-mail is told nothing, and the door is', async ({
  organizer: ann,
  newPhone,
}) => {
  await ann.addNight({ hostess: 'Ann', kind: 'A fundraiser' })
  await ann.link('The sign-up page').click()
  await ann.fill({ 'In aid of': 'The food bank', Price: '20', Places: '5' })
  await ann.button('Make the sign-up page').click()
  const link = await ann.textedLink('Text this message')
  for (const contact of [{ 'Your phone': '312-555-0140' }, { 'Your e-mail': 'pat@example.com' }]) {
    const pat = await newPhone()
    await pat.page.goto(link)
    await pat.fill({ 'Your name': 'Pat Hale', ...contact })
    await pat.button('Sign up').click()
    await expect(pat.text('You have 1 place.')).toBeVisible()
    expect(await pat.page.content()).not.toContain('(2)')
  }
  await ann.link('The door list').click()
  await ann.text('1 guest may have signed up twice').click()
  await expect(ann.text('Pat Hale and Pat Hale (2)')).toBeVisible()
  await ann.button('Take Pat Hale (2) off the list').click()
  await ann.agrees('off the list?')
  await expect(ann.item('Pat Hale')).toBeVisible()
  await expect(ann.text('signed up twice')).toBeHidden()
})
