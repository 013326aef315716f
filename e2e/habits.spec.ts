import { expect, test } from './support/fixtures'
import { inDays } from './support/visitor'

const FOUR = ['Ann', 'Bea', 'Cat', 'Dot']

async function newOrganizer(site, newPhone) {
  const ann = await newPhone()
  await ann.makeAccount(site.setUpLink())
  return ann
}

const choose = (visitor, name) => visitor.page.getByRole('radio', { name }).check()

test('a group that brings gifts picks in finishing order, and never sees money', async ({
  site,
  newPhone,
}) => {
  const ann = await newOrganizer(site, newPhone)
  await ann.makeGroup([...FOUR, 'Eve', 'Fay', 'Gail', 'Hope'], undefined, async () => {
    await choose(ann, 'Gifts that everyone brings')
    await expect(ann.field('How much does each put in?')).toBeHidden()
  })
  const wins = { Ann: 9, Bea: 13, Cat: 10, Dot: 4, Eve: 11, Fay: 8, Gail: 10, Hope: 7 }
  const order = ['Bea', 'Fay', 'Dot', 'Eve', 'Gail', 'Cat', 'Ann', 'Hope']

  const night = await ann.addNight({ hostess: 'Ann' })
  await ann.link('Enter the cards').click()
  await ann.typeCards(Object.fromEntries(Object.entries(wins).map(([name, Wins]) => [name, { Wins }])))
  await ann.typeCards({ Fay: { Buncos: 3 }, Gail: { Buncos: 1 } })
  await ann.page.getByLabel(/Traveling Cow/).selectOption('Fay')
  await ann.saveCards()
  await expect(ann.section('The picking order').getByRole('listitem')).toContainText(order)
  await ann.button('Close the night').click()

  await ann.link('The big screen').click()
  await expect(ann.button('Next')).toBeVisible()
  while (
    await ann
      .button('Next')
      .waitFor({ timeout: 3000 })
      .then(
        () => true,
        () => false,
      )
  )
    await ann.button('Next').click()
  await expect(ann.section('The picking order').getByRole('listitem')).toContainText(order)

  await ann.page.goto(ann.home)
  await ann.goTo('Standings')
  await expect(ann.standing('Bea').getByRole('cell')).toContainText(['1', '13'])
  const season = await ann.link('Season prizes').getAttribute('href')
  const player = await ann.link('Bea').getAttribute('href')
  const inGroup =
    '/ /more /rules /rules/prizes /rules/play /hall /standings /settings /mail /export /history /players/me'.split(
      ' ',
    )
  const atNight = '/ /rules /kit /recap /history'.split(' ')
  for (const path of [
    ...inGroup.map((page) => ann.home + page),
    ...atNight.map((page) => night + page),
    season,
    player,
  ]) {
    await ann.page.goto(path.replace(/\/$/, ''))
    const said = await ann.page
      .getByRole('main')
      .evaluate(
        (main) =>
          main.textContent + [...main.querySelectorAll('input:not([type=hidden])')].map(({ value }) => value),
      )
    expect
      .soft(said.match(/.{0,30}(\$|kitty|buy-in|\bowes?\b|\bpaid\b|\bpot\b|Venmo).{0,30}/i)?.[0], path)
      .toBeUndefined()
  }
})

test('a weekly club with no partners plays at its tables, with whoever turns up', async ({
  site,
  newPhone,
}) => {
  const ann = await newOrganizer(site, newPhone)
  await ann.makeGroup(
    [...FOUR, 'Eve', ...Array.from({ length: 55 }, (_, index) => `Resident ${index + 1}`)],
    undefined,
    () => choose(ann, 'Just for fun'),
  )

  await test.step('the rules, and a year of afternoons', async () => {
    await ann.goTo('More', 'House rules and prizes', 'Change the rules')
    await ann.fill({ Rounds: '2' })
    await ann.text('Partners, points, the bell and ghosts').click()
    await ann.field('Partners').selectOption('None: each rolls for herself')
    await ann.button('Save the rules').click()
    await expect(ann.section('How we play')).toContainText('None: each rolls for herself')

    const today = new Date(inDays(0))
    await ann.goTo('Nights', 'Plan a season')
    await ann.field('Which').selectOption('Every week')
    await ann.field('Day').selectOption(`${today.getUTCDay() || 7}`)
    await ann.field('From').selectOption(inDays(0).slice(0, 7))
    await ann.field('To').selectOption(`${today.getUTCMonth() || 12}`)
    await ann.fill({ 'Always at': 'The clubhouse' })
    await ann.button('Create these nights').click()
    await expect(ann.section('Coming up').getByRole('link')).toHaveCount(8)
    await expect(ann.section('Coming up').getByText(/^4\d more$/)).toBeVisible()
  })

  await test.step('five turn up, and make two tables with no ghosts', async () => {
    await ann.goTo('Home')
    await expect(ann.text('needs a hostess')).toBeHidden()
    await ann.link('Tick who is here').click()
    for (const name of [...FOUR, 'Eve']) {
      await ann.page.getByRole('checkbox', { name, exact: true }).click()
      await expect(ann.page.getByRole('checkbox', { name, exact: true })).toBeChecked()
    }
    await ann.link('draw the seats').click()
    await expect(ann.text('5 players: 2 tables.')).toBeVisible()
    await ann.button('Draw the seats').click()
    await ann.link('Score every table here').click()
  })

  const wins = Object.fromEntries([...FOUR, 'Eve'].map((name) => [name, 0]))
  for (const round of [1, 2]) {
    await expect(ann.text(`Round ${round} of 2`)).toBeVisible()
    await expect(ann.page.getByRole('button', { name: / won$/ })).toHaveCount(5)
    for (const table of ['Head Table', 'Table 2']) {
      const last = ann
        .section(table)
        .getByRole('button', { name: /^\w+ won$/ })
        .last()
      wins[(await last.getAttribute('aria-label')).replace(' won', '')] += 1
      await last.click()
    }
  }
  await ann.link('See the prizes').click()
  await expect(ann.text('The tables reported every round')).toBeVisible()
  for (const prize of ['Most Wins', 'Biggest Loser']) {
    if (!(await ann.item(prize).getByText('Who won the roll-off?').isVisible())) continue
    await ann.item(prize).getByRole('button').first().click()
    await expect(ann.button('Undo', ann.item(prize))).toBeVisible()
  }
  await ann.button('Close the night').click()
  await ann.link('See the standings').click()
  for (const [name, count] of Object.entries(wins)) await expect(ann.standing(name)).toContainText(`${count}`)
  const cards = await ann.page.evaluate(
    async (path) => (await fetch(path)).text(),
    `${ann.home}/export/scorecards.csv`,
  )
  for (const [name, count] of Object.entries(wins)) expect(cards).toContain(`${name},${count},${2 - count},`)
})

test('a cash group has dues, a share of each pot, a surprise and a party', async ({ site, newPhone }) => {
  const ann = await newOrganizer(site, newPhone)
  await ann.makeGroup(FOUR, undefined, async () => {
    await ann.fill({ 'How much does each put in?': '10' })
    await expect(ann.text('For example, with eleven players: Most Wins $55, Most Buncos $27')).toBeVisible()
  })
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  await ann.goTo('More', 'Your details and account', 'Venmo, PayPal')
  await ann.fill({ Venmo: '@Ann-Park' })
  await ann.button('Save').click()
  await expect(ann.text('Saved.')).toBeVisible()

  async function collect(kind, fields, forWhom?) {
    await ann.goTo('More', 'The kitty', 'Collect dues')
    await choose(ann, kind)
    await ann.fill(fields)
    if (forWhom) await ann.field('Is it for one of you?').selectOption(forWhom)
    await ann.button('Start collecting').click()
    await ann.sees(fields['What is it for?'])
  }

  await test.step('dues are paid by link, and a gift is hidden from whom it is for', async () => {
    await collect('A one-off collection', { 'What is it for?': 'Roses', 'From each member': '3' }, 'Bea')
    const roses = ann.page.url()
    await collect('A share of each pot', { 'What is it for?': 'The party', 'Percent of each pot': '25' })
    await collect('Dues for a season', { 'What is it for?': 'Dues', 'From each member': '$20' })
    await bea.page.reload()
    await expect(bea.link('Pay with Venmo')).toHaveAttribute('href', /amount=20.00/)
    await bea.button('I’ve paid').click()
    await expect(bea.text('Waiting for Ann')).toBeVisible()
    await ann.page.reload()
    await ann.button('It’s arrived').click()
    await expect(ann.section('Who has paid')).toContainText('1 of 4.')
    await bea.goTo('More', 'The kitty')
    await expect(bea.section('Collections').getByRole('link')).toHaveCount(2)
    expect(await bea.page.content()).not.toContain('Roses')
    expect((await bea.page.goto(roses)).status()).toBe(404)
  })

  await test.step('half of what is left of the pot goes to the most wins', async () => {
    await ann.goTo('More', 'House rules and prizes', 'Change the prizes')
    await ann.field('Amount', ann.page.getByRole('group', { name: 'Prize 1' })).fill('50%')
    await ann.button('Save the prizes').click()
    await expect(ann.text('Most Wins: 50% of the pot, $15')).toBeVisible()
    await ann.recordNight(inDays(0), {
      Ann: { Wins: 12 },
      Bea: { Wins: 10 },
      Cat: { Wins: 8 },
      Dot: { Wins: 6 },
    })
    await expect(ann.item('Most Wins')).toContainText('$15')
    await expect(ann.text('$10 is set aside for The party.')).toBeVisible()
  })

  await test.step('the party has answers and plus-ones, a birthday, and is paid for out of that share', async () => {
    await bea.page.goto(ann.home)
    await bea.goTo('More', 'Your contact details')
    await bea.fill({
      Birthday: new Date(inDays(5)).toLocaleDateString('en', {
        month: 'short',
        day: 'numeric',
        timeZone: 'UTC',
      }),
    })
    await bea.button('Save').click()
    await bea.goTo('Home')
    await ann.addNight({ hostess: 'Ann', date: inDays(3), kind: 'A party, with no game' })
    await bea.page.reload()
    await bea.button('I’m coming').click()
    await bea.button('+2').click()
    await expect(bea.text('4 coming, with 2 guests: 6 in all.')).toBeVisible()

    await ann.page.reload()
    await expect(ann.section('Birthdays around then')).toContainText('Bea')
    await expect(ann.section('Things to bring')).toBeVisible()
    await expect(ann.text(/scorecards|\bsubs?\b|prizes/i)).toHaveCount(0)
    await ann.fill({ 'What it cost': '8' })
    await ann.field('Out of').selectOption('The party ($10)')
    await ann.button('Record it').click()
    await expect(ann.text('Recorded.')).toBeVisible()
    await expect(ann.section('Pay for it from the kitty').getByRole('listitem')).toHaveText(
      /The party · .*−\$8/,
    )
  })

  await ann.goTo('Standings')
  await expect(ann.standing('Ann').getByRole('cell')).toContainText(['1', '12'])
  await ann.link('Season prizes').click()
  await expect(ann.section('What we collected')).toContainText(/Set aside \$10, spent \$8(?!,)/)
  await expect(ann.section('What we collected')).toContainText('Collected $20')
})
