import { expect, test } from './support/fixtures'

const PLAYERS = [
  '1. Ann <Ann@Example.com>',
  '2. Bea 312-555-0102',
  ...'Cat Dot Eve Fay Gail Hope Ida Joy'.split(' '),
  'Sue B.',
  'Sue M.',
]

test.use({ siteOptions: { isNew: true } })

test('a group goes from an empty site to standings, and they outlast a restart', async ({
  site,
  newPhone,
}) => {
  const [organizer, hostess, member] = [await newPhone(), await newPhone(), await newPhone()]

  await test.step('the organizer sets up the group and tonight', async () => {
    await organizer.makeAccount(site.setUpLink())
    await organizer.startGroup(PLAYERS)
    await organizer.addNight({ hostess: 'Bea' })
    await expect(organizer.text('12 players: 3 tables, no ghosts.')).toBeVisible()
  })

  await test.step('the hostess and a member come in by their links', async () => {
    await hostess.comeIn(await organizer.linkFor('Bea'))
    await member.comeIn(await organizer.linkFor('Cat'))
    await organizer.page.reload()
    await expect(organizer.text('3 of 12 are in')).toBeVisible()
  })

  await test.step('a guest sits in for Joy', async () => {
    await hostess.goTo('Home', 'Tonight', 'Who’s playing')
    await hostess.page.getByRole('checkbox', { name: 'Joy' }).click()
    await expect(hostess.text('11 players: 3 tables, with 1 ghost.')).toBeVisible()
    await hostess.fill({ 'Her name': 'Zoe' })
    await hostess.button('Add her').click()
    await expect(hostess.text('Away: Zoe is her sub')).toBeVisible()
  })

  await test.step('the member marks her own card', async () => {
    await member.goTo('Home', 'My scorecard')
    for (let round = 1; round <= 18; round++) await member.mark(round, round <= 11 ? 'won' : 'lost').tap()
    await member.mark(11, 'lost').tap()
    for (let bunco = 1; bunco <= 3; bunco++) {
      await member.button('One more Bunco').tap()
      // Any sooner would be the second half of a double tap.
      await member.page.waitForTimeout(600)
    }
    await expect(member.text('10 wins, 8 losses')).toBeVisible()
    await expect(member.text(/^\s*Saved$/)).toBeVisible()
  })

  await test.step('the hostess types the paper cards with the keypad alone', async () => {
    await hostess.goTo('Home')
    await expect(hostess.text('1 of 12 cards is in. Still missing: Ann, Bea, Dot')).toBeVisible()
    await hostess.link('Enter the cards').click()
    await hostess.field('Wins for Ann').tap()
    // Wins, then Buncos, for each in turn. Cat's row is skipped, and Ann has one win too many.
    for (const card of ['14,1', '11,3', ',', '10,', '9,', '9,', '9,', '8,', '8,', '7,', '6,', '8,']) {
      await hostess.page.keyboard.type(`${card},`.replaceAll(',', '\n'))
    }
    await expect(hostess.field('Losses for Ann')).toHaveAttribute('placeholder', '4')
    await expect(
      hostess.text('The wins add up to 109 and should be 108. One card may have a loss marked as a win.'),
    ).toBeVisible()
    await hostess.typeCards({ Ann: { Wins: 13 } })
    await hostess.field('Who has the Traveling Cow?').selectOption('Cat')
    await expect(hostess.text(', as they should.')).toBeVisible()
    await hostess.saveCards()
  })

  await test.step('the prizes are settled and the night is closed', async () => {
    await expect(hostess.item('Most Wins')).toContainText('Ann13 wins')
    // $15 between two
    await expect(hostess.item('Most Buncos')).toContainText('Bea and CatTied on 3 Buncos, $7.50 each')
    await expect(hostess.item('Biggest Loser')).toContainText('Sue M.12 losses')
    // $7.50 and the $10 cow
    await expect(
      hostess.section('What to hand out').getByRole('listitem').filter({ hasText: 'Cat' }),
    ).toContainText('$17.50')
    await hostess.button('Close the night').click()
    await expect(hostess.link('See the standings')).toBeVisible()
  })

  async function expectStandings() {
    await member.page.goto('/')
    await expect(member.text(/You’re 3rd in the \d{4} standings/)).toBeVisible()
    await member.goTo('Standings')
    await expect(member.standing('Ann').getByRole('cell')).toContainText(['1', '13', '1'])
    await expect(member.standing('Cat')).toContainText(
      /You.*1\snight · 8\slosses · 55.6%\swon · Traveling Cow once · 2\sprizes/,
    )
    await expect(member.standing('Joy')).toContainText('No nights yet')
    await expect(member.page.getByRole('table', { name: 'Subs and guests' })).toContainText('Zoe')
  }

  await test.step('the member reads the standings', expectStandings)

  await test.step('after a restart everything is there, and everyone is still in', async () => {
    await Promise.all([organizer, hostess, member].map(({ page }) => page.goto('about:blank')))
    expect((await site.stop()).code).toBe(0)
    await site.start()
    expect(site.printed).not.toContain('/welcome/')
    await expectStandings()
    await organizer.page.goto('/')
    await expect(organizer.item('Most Wins')).toContainText('Ann')
  })
})
