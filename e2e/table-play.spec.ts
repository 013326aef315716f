import { listed } from '@/lib/base/text/words'
import { expect, test } from './support/fixtures'

const PLAYERS = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim'.split(' ')
const TABLES = ['Head Table', 'Table 2', 'Table 3']
const TELEVISION = { viewport: { width: 1920, height: 1080 }, isMobile: false }

test('eleven players play on three table phones and the big screen, and the prizes are right', async ({
  site,
  newPhone,
}) => {
  const ann = await newPhone()
  await ann.makeAccount(site.setUpLink())
  await ann.startGroup(PLAYERS)
  const night = await ann.addNight({ hostess: 'Ann' })
  await ann.link('The QR code').click()
  const code = await ann.textedLink('Text tonight’s link')
  await ann.goTo('Home', 'Run the game on phones')
  await ann.button('Draw the seats').click()
  await expect(ann.section('Round 1 of 18')).toContainText('Ghost')

  const [screen, kim, ...phones] = [
    await newPhone(TELEVISION),
    await newPhone(),
    await newPhone(),
    await newPhone(),
    await newPhone(),
  ]
  for (const [visitor, name] of [
    [screen, 'This is the big screen'],
    [kim, 'Kim'],
    ...phones.map((phone, index) => [phone, PLAYERS[index + 1]]),
  ]) {
    await visitor.page.goto(code)
    await visitor.button(name).click()
    await expect(visitor.text('Roll for 1s')).toBeVisible()
  }
  for (const [index, phone] of phones.entries())
    await phone.field('This phone scores').selectOption(TABLES[index])

  // The test keeps its own paper cards.
  const marks = Object.fromEntries([...PLAYERS, 'Ghost'].map((name) => [name, []]))
  const teamButtons = (visitor, table) =>
    visitor.section(TABLES[table]).getByRole('button', { name: /^(?!Undo).* & .* won$/ })
  async function report(round, table, side, visitor = phones[table]) {
    for (const each of [0, 1]) {
      const names = (await teamButtons(visitor, table).nth(each).getAttribute('aria-label'))
        .replace(/ won$/, '')
        .split(' & ')
      for (const name of names) marks[name][round] = each === side ? 'W' : 'L'
    }
    await teamButtons(visitor, table).nth(side).click()
  }
  async function bunco(table) {
    await phones[table].button('Bunco!').click()
    const roller = phones[table].page
      .getByRole('group', { name: 'Who rolled it?' })
      .getByRole('button')
      .filter({ hasNotText: 'ghost' })
      .first()
    const name = await roller.innerText()
    await roller.click()
    return name
  }
  async function everyoneIsIn(round) {
    for (const visitor of [screen, kim, ...phones])
      await expect(visitor.text(`Round ${round} of`)).toBeVisible()
  }

  await test.step('round 1: the head table tallies to the bell, and a level table plays on', async () => {
    for (const phone of phones.slice(0, 2)) await phone.field('Keep the tally here too').check()
    for (const side of [0, 1])
      await phones[1].page
        .getByRole('button', { name: /^\+2 for/ })
        .nth(side)
        .click()
    for (let baby = 0; baby < 4; baby++)
      await phones[0].page
        .getByRole('button', { name: /^Baby for/ })
        .first()
        .click()
    await expect(screen.section('Head Table')).toContainText('20')
    await expect(phones[2].text('The bell!')).toBeHidden()
    await phones[0].page
      .getByRole('button', { name: /^\+1 for/ })
      .first()
      .click()
    for (const visitor of [screen, kim, ...phones]) await expect(visitor.text('The bell!')).toBeVisible()
    await expect(phones[1].text('You’re level. Play on')).toBeVisible()
    await phones[2].text('Change partners').click()
    await phones[2].page
      .getByRole('button', { name: /^Pair / })
      .first()
      .click()
    for (const table of [0, 1, 2]) await report(1, table, 0)
    await everyoneIsIn(2)
    await expect(
      kim.text(
        marks.Kim[1] === 'W'
          ? /^You won round \d+! Go to .+\. Your partner is/
          : /^No luck in round \d+\. Stay at .+\. Your partner is/,
      ),
    ).toBeVisible()
    await expect(phones[0].text(/: go to Table 2\./)).toBeVisible()
  })

  let roller
  await test.step('round 2: one phone is offline, and its taps arrive once', async () => {
    await phones[2].page.context().setOffline(true)
    roller = await bunco(2)
    await report(2, 2, 1)
    await expect(phones[2].text('2 taps waiting')).toBeVisible()
    for (const table of [0, 1]) await report(2, table, 1)
    await expect(kim.text('Waiting for Table 3.')).toBeVisible()
    await phones[2].page.context().setOffline(false)
    await expect(screen.page.getByRole('alert').filter({ hasText: 'Bunco!' })).toContainText(roller)
    await everyoneIsIn(3)
  })

  await test.step('round 3: a Bunco is undone, and the screens outlast a restart', async () => {
    await bunco(1)
    await phones[1].page.getByRole('button', { name: /^Undo Bunco by/ }).click()
    await expect(phones[1].text(/^\s*Saved$/)).toBeVisible()
    expect((await site.stop()).code).toBe(0)
    await report(3, 0, 0)
    await site.start()
    for (const table of [1, 2]) await report(3, table, 0)
    await everyoneIsIn(4)
  })

  await test.step('round 4: the hostess corrects round 1, and ends the game early', async () => {
    await ann.page.goto(`${night}/tables`)
    await ann.text('Correct an earlier round').click()
    await ann.link('Round 1').click()
    await report(1, 1, 1, ann)
    await expect(ann.text(/^\s*Saved$/)).toBeVisible()
    await ann.link('Run the game').click()
    await ann.text('Add rounds or end early').click()
    await ann.button('Make this round the last').click()
    await expect(phones[0].text('Round 4 of 4')).toBeVisible()
    for (const table of [0, 1, 2]) await report(4, table, 1)
  })

  await test.step('the prizes', async () => {
    const leaders = (mark) => {
      const count = (name) => marks[name].filter((each) => each === mark).length
      return listed(PLAYERS.filter((name) => count(name) === Math.max(...PLAYERS.map(count))))
    }
    await expect(screen.text('And the winners are…')).toBeVisible()
    while (await screen.button('Next').isVisible()) await screen.page.keyboard.press('Enter')
    await ann.link('Prizes and closing').click()
    await ann.button('Close the night').click()
    await expect(ann.link('See the standings')).toBeVisible()
    for (const [prize, winners] of Object.entries({
      'Most Wins': leaders('W'),
      'Biggest Loser': leaders('L'),
      'Most Buncos': roller,
      'Traveling Cow': roller,
    })) {
      for (const visitor of [ann, screen])
        await expect(visitor.item(prize).getByText(winners, { exact: true })).toBeVisible()
    }
    await expect(ann.item('Most Buncos')).toContainText('1 Bunco')
    await kim.link('See the winners').click()
    await expect(kim.item('Most Wins')).toBeVisible()
    await expect(kim.text('Hosted by')).toBeHidden()
  })
})
