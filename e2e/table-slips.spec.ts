import { expect, test } from './support/fixtures'

async function scoreEveryTable(ann) {
  await ann.addNight({ hostess: 'Ann' })
  await ann.goTo('Home', 'Run the game on phones')
  await ann.button('Draw the seats').click()
  await ann.link('Score every table here').click()
}

async function scoreTwoTables(site, newPhone) {
  const ann = await newPhone()
  await ann.makeAccount(site.setUpLink())
  await ann.startGroup('Ann Bea Cat Dot Eve Fay Gail Hope'.split(' '))
  await scoreEveryTable(ann)
  return ann
}

test('a double tap counts once, and a latecomer is seated from the hostess’s page', async ({
  organizer: ann,
}) => {
  const night = await ann.addNight({ hostess: 'Ann' })
  await ann.page.goto(`${night}/tables`)
  await ann.button('Draw the seats').click()
  await ann.text('Someone is arriving or leaving').click()
  await ann.field('Who is leaving?').selectOption('Dot')
  await ann.page.getByLabel('Round 1 hasn’t begun').first().check()
  await ann.button('She’s leaving').click()
  await expect(ann.section('Round 1 of 18').getByRole('listitem')).toContainText('Ghost')
  await ann.fill({ 'Her name': 'Flo' })
  await ann.button('Add her').click()
  await expect(ann.text('No seat yet: Flo.')).toBeVisible()
  await expect(ann.section('Round 1 of 18').getByRole('listitem')).toContainText('Ghost')
  await ann.button('Round 1 hasn’t begun: change them now').click()
  await expect(ann.section('Round 1 of 18').getByRole('listitem')).toContainText('Flo')

  await ann.link('Score every table here').click()
  await ann.button('Bunco!').click()
  await ann.page
    .getByRole('group', { name: 'Who rolled it?' })
    .getByRole('button')
    .nth(2)
    .dblclick({ delay: 60 })
  await expect(ann.page.getByRole('button', { name: /^Undo/ })).toHaveText([/Undo Bunco by/])
})

test('a table whose undo comes after the next round has begun is asked again who won', async ({
  organizer: ann,
  newPhone,
}) => {
  const night = await ann.addNight({ hostess: 'Ann' })
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  await ann.page.goto(`${night}/tables`)
  await ann.button('Draw the seats').click()
  await ann.link('Score every table here').click()
  await bea.goTo('Home', 'My table')
  await ann.page.getByRole('button', { name: /won$/ }).first().click()
  await expect(bea.text('Round 2 of 18')).toBeVisible()

  await bea.page.route('**/play', (route) => route.abort())
  await bea.button('Undo round 1’s result').click()
  await ann.button('Bunco!').click()
  await ann.button('Cat').click()
  await expect(bea.button('Undo Bunco by Cat')).toBeVisible()
  await bea.page.unrouteAll()

  const question = bea.text('Who won round 1 at this table?')
  await question.locator('..').getByRole('button', { name: 'Bea' }).click()
  await expect(question).toBeHidden()
  await expect(bea.text('You won round 1!')).toBeVisible()
})

test('a player who has moved undoes the result of the table that she came from', async ({
  site,
  newPhone,
}) => {
  const ann = await scoreTwoTables(site, newPhone)
  const hers = ann.page.getByRole('button', { name: /^(?!Undo).*Ann.* won$/ })
  await expect(hers).toBeVisible()
  const table = (await ann.section('Head Table').filter({ has: hers }).count()) === 1 ? 0 : 1
  const other = ann
    .section(['Head Table', 'Table 2'][1 - table])
    .getByRole('button', { name: /^(?!Undo).* won$/ })
    .first()
  await other.click()
  await expect(other).toHaveAttribute('aria-pressed', 'true')
  await ann.field('This phone scores').selectOption('Wherever I sit')
  await hers.click()
  await expect(ann.text('You won round 1! Go to')).toBeVisible()

  await ann.button(`Undo round 1’s result at ${['the Head Table', 'Table 2'][table]}`).click()
  await expect(ann.text('You won round 1!')).toBeHidden()
  await ann.field('This phone scores').selectOption('Every table')
  await expect(hers).toHaveAttribute('aria-pressed', 'false')
  await expect(other).toHaveAttribute('aria-pressed', 'true')
})

test('a second Bunco by one player in a round is asked about, with no signal too', async ({
  organizer: ann,
}) => {
  await scoreEveryTable(ann)
  await expect(ann.button('Bunco!')).toBeVisible()
  await ann.page.context().setOffline(true)
  for (const [answer, buncos] of [
    [null, 1],
    ['No, the same one', 1],
    ['Yes, another one', 2],
  ]) {
    await ann.button('Bunco!').click()
    await ann.button('Cat').click()
    if (answer) {
      await expect(ann.text('Cat already has a Bunco this round. Is this another one?')).toBeVisible()
      await ann.button(answer).click()
    }
    await expect(ann.button('Undo Bunco by Cat')).toHaveCount(buncos)
  }
  await ann.page.context().setOffline(false)
  await ann.page.getByRole('button', { name: /^(?!Undo).*Cat.* won$/ }).click()
  await expect(ann.text('Round 2 of')).toBeVisible()
  await ann.text('A Bunco from last round').click()
  await ann.button('Cat').click()
  await expect(ann.text('Cat already has a Bunco in round 1.')).toBeVisible()
  await ann.button('Yes, another one').click()
  await expect(ann.text('Added to round 1: a Bunco by Cat.')).toBeVisible()
})

test('the big screen cheers a Bunco that it hears of together with the next round', async ({
  organizer: ann,
}) => {
  await scoreEveryTable(ann)
  await expect(ann.text('Round 1 of')).toBeVisible()
  const screen = await ann.page.context().newPage()
  await screen.route('**/live', (route) => route.abort())
  await screen.goto(ann.page.url().replace(/groups\/(\w+)\/nights\/(\w+).*/, 'screen/$1/$2'))
  await expect(screen.getByText('Reconnecting…')).toBeVisible()

  await ann.button('Bunco!').click()
  await ann.button('Cat').click()
  await ann.page.getByRole('button', { name: /^(?!Undo).*Cat.* won$/ }).click()
  await expect(ann.text('Round 2 of')).toBeVisible()
  await screen.unroute('**/live')
  await expect(screen.getByRole('alert').filter({ hasText: 'Bunco!' })).toContainText('Cat')
})

test('one table’s result does not move the next table’s buttons', async ({ site, newPhone }) => {
  const ann = await scoreTwoTables(site, newPhone)
  const [head, next] = ['Head Table', 'Table 2'].map((table) =>
    ann
      .section(table)
      .getByRole('button', { name: /^(?!Undo).* won$/ })
      .first(),
  )
  const place = () =>
    next.evaluate((button) => Math.round(button.getBoundingClientRect().top + window.scrollY))
  for (const round of [1, 2]) {
    await expect(ann.text(`Round ${round} of 18`)).toBeVisible()
    const before = await place()
    await head.click()
    await expect(ann.text('The bell!')).toBeVisible()
    expect(await place(), `round ${round}`).toBe(before)
    await next.click()
  }
})

test('choosing to sit out leaves no button under her finger that would undo it', async ({
  organizer: ann,
}) => {
  await ann.addNight({ hostess: 'Ann' })
  await ann.link('Who’s playing').click()
  await ann.fill({ 'Her name': 'Flo' })
  await ann.button('Add her').click()
  await ann.text('Rather sit out than play with ghosts?').click()
  await ann.button('Use 1 table and take turns').click()
  await expect(ann.text('Play with ghosts instead?')).toBeVisible()
  await expect(ann.button('Use 3 ghosts')).toBeHidden()
})

test('a phone that missed a change of seats says that its taps are kept, until the hostess has answered', async ({
  organizer: ann,
  newPhone,
}) => {
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  await ann.addNight({ hostess: 'Ann' })
  await ann.goTo('Home', 'Run the game on phones')
  await ann.button('Draw the seats').click()
  await expect(ann.section('Round 1 of 18')).toBeVisible()
  await bea.goTo('Home', 'My table')
  await expect(bea.button('Bunco!')).toBeEnabled()
  await bea.page.route('**/play', (route) => route.abort())
  await bea.button('Bunco!').click()
  await bea.button('Bea').click()
  await expect(bea.text('1 tap waiting')).toBeVisible()

  await ann.text('Someone is arriving or leaving').click()
  await ann.field('Who is leaving?').selectOption('Dot')
  await ann.page.getByLabel('Round 1 hasn’t begun').first().check()
  await ann.button('She’s leaving').click()
  await expect(ann.section('Round 1 of 18').getByRole('listitem')).toContainText('Ghost')
  await ann.link('Score every table here').click()
  await bea.page.unrouteAll()

  await expect(bea.text('Its taps are kept: ask the hostess')).toBeVisible()
  const [notice, buttons] = [
    await bea.text('Its taps are kept').boundingBox(),
    await bea.button('Bunco!').boundingBox(),
  ]
  expect(notice.y, 'it is above her buttons, where she is looking').toBeLessThan(buttons.y)
  await expect(bea.text(/^\s*Saved$/)).toBeVisible()
  await ann.link('Say who really played').click()
  await ann.page.getByRole('button', { name: /as you changed it$/ }).click()
  await expect(bea.text('Its taps are kept')).toBeHidden()
})
