import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'
import { tapsFor } from './support/taps'

const NAMES = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou Mae'.split(' ')

/** A group of each size, with Ann hosting tonight. */
async function seed() {
  const groups = {}
  for (const players of [4, 11, 12, 13]) {
    const group = await makeGroup({ members: NAMES.slice(0, players) })
    await group.addNight(group.today)
    groups[players] = (name) => `/join/${group.grants[name].links[0].token}`
  }
  return groups
}

test.use({ siteOptions: { seed } })

const cardsWith = (label, figures) =>
  Object.fromEntries(figures.map((figure, index) => [NAMES[index], { [label]: figure }]))
const verdictOn = ({ page }) =>
  page.getByText(/^(Checked|Something is wrong|Can’t be checked)$/).locator('..')

test('a slip is never called right: not with a ghost, and not with people sitting out', async ({
  site,
  newPhone,
}) => {
  const ann = await (await newPhone()).comeIn(site.seeded[11]('Ann'))

  await test.step('eleven and a ghost, with a 12 typed as 14', async () => {
    await ann.link('Enter the cards').click()
    await ann.typeCards(cardsWith('Wins', [13, 13, 10, 14, 9, 9, 8, 8, 7, 7, 5]))
    const unchecked =
      /^Can’t be checked.*With a ghost.*look again at Ann, Bea, Dot, and Kim\..*the ghost’s wins/
    await expect(verdictOn(ann)).toHaveText(unchecked)
    await ann.saveCards()
    await expect(verdictOn(ann)).toHaveText(unchecked)
    await expect(ann.button('Close the night')).toBeVisible()

    await ann.link('Back to the cards').click()
    await ann.fill({ 'The ghost’s wins': '7' })
    await expect(verdictOn(ann)).toContainText('Something is wrongThe wins add up to 103 and should be 101.')
    await ann.typeCards({ Dot: { Wins: 12 } })
    const checked = 'The wins, the ghost’s included, add up to 108, as they should.'
    await expect(verdictOn(ann)).toHaveText(`Checked${checked}`)
    await ann.saveCards()
    await ann.button('Close the night').click()
    await expect(ann.link('See the standings')).toBeVisible()
    await expect(ann.item('Most Wins')).toContainText('Ann and BeaTied on 13 wins, $15 each')
    await ann.link('Who changed what').click()
    await expect(ann.text(`The cards: Checked. ${checked}`)).toBeVisible()
  })

  await test.step('thirteen at three tables, where Mae has the fewest wins because she sat out most', async () => {
    await ann.comeIn(site.seeded[13]('Ann'))
    await ann.link('Enter the cards').click()
    await ann.typeCards(cardsWith('Wins', [12, 10, 10, 9, 9, 8, 8, 8, 8, 7, 7, 6, 6]))
    await ann.button('Yes, we sat out').click()
    await expect(verdictOn(ann)).toContainText('people sat out 18 rounds')
    await ann.typeCards(cardsWith('Sat out', [2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 2]))
    await expect(verdictOn(ann)).toContainText('Checked')
    await ann.saveCards()
    await expect(ann.item('Biggest Loser')).toContainText('$5Lou11 losses')
  })
})

test('a night of phones and paper asks wherever they disagree', async ({ site, newPhone }) => {
  const [ann, bea, cat] = await Promise.all(
    ['Ann', 'Bea', 'Cat'].map(async (name) => (await newPhone()).comeIn(site.seeded[4](name))),
  )
  async function tapBunco(visitor, name) {
    await visitor.button('Bunco!').click()
    await visitor.button(name).click()
  }
  await ann.link('Run the game on phones').click()
  await ann.button('Draw the seats').click()
  await ann.link('Score every table here').click()

  await test.step('Cat taps a Bunco on her own card, and puts her phone away', async () => {
    await cat.link('My scorecard').click()
    await cat.button('One more Bunco').click()
    await expect(cat.text(/^\s*Saved$/)).toBeVisible()
  })

  await test.step('two phones report it, one of them with no signal', async () => {
    await bea.link('My table').click()
    await expect(bea.button('Bunco!')).toBeEnabled()
    await bea.page.route('**/play', (route) => route.abort())
    await bea.page.context().setOffline(true)
    await tapBunco(bea, 'Cat')
    await tapBunco(ann, 'Cat')
    await expect(ann.text(/^\s*Saved$/)).toBeVisible()
    await bea.page.unrouteAll()
    await bea.page.context().setOffline(false)
    await ann.button('Just the one').click()
    await expect(ann.page.getByRole('button', { name: 'Undo Bunco by Cat' })).toHaveCount(1)
  })

  await test.step('her second is remembered after Dot has taken the cow in the next round', async () => {
    await ann.page.getByRole('button', { name: /Cat.* won$/ }).click()
    await expect(ann.text('Round 2 of 18')).toBeVisible()
    await tapBunco(ann, 'Dot')
    await ann.text('A Bunco from last round').click()
    await ann.button('Cat').click()
    await ann.button('Yes, another one').click()
    await expect(ann.text('Added to round 1: a Bunco by Cat.')).toBeVisible()
    await expect(ann.text(/^\s*Saved$/)).toBeVisible()
    await expect(bea.text('Dot has the Traveling Cow.')).toBeVisible()
  })

  await test.step('the night goes on with paper, and Dot is not unticked by a slip of the thumb', async () => {
    await ann.goTo('Home', 'Run the game')
    await ann.text('Switch to paper').click()
    await ann.button('Go on with paper').click()
    await ann.link('Enter the cards').click()
    await ann.typeCards(cardsWith('Wins', [12, 10, 8, 6]))
    await ann.saveCards()
    await ann.page.getByRole('navigation', { name: 'Recording the night' }).getByText('Players').click()
    await ann.page.getByRole('checkbox', { name: 'Dot' }).click()
    await expect(ann.text('Dot has a card (6 wins, 12 losses, 1 Bunco) and the Traveling Cow.')).toBeVisible()
    await ann.button('Never mind').click()
    await ann.page.getByRole('navigation', { name: 'Recording the night' }).getByText('Prizes').click()
  })

  await expect(ann.item('How many Buncos did Cat have?').getByRole('button')).toHaveText([
    'She marked 1 Bunco',
    'The tables have 2 Buncos',
  ])
  await expect(ann.button('Close the night')).toBeHidden()
  await ann.button('The tables have 2 Buncos').click()
  await ann.button('Close the night').click()
  await expect(ann.link('See the standings')).toBeVisible()
  await expect(ann.item('Most Buncos')).toContainText('$15Cat2 Buncos')
  await expect(ann.item('Traveling Cow')).toContainText('$10Dot')
})

test('a night of just the winners, one of them a tie, closes in seven taps', async ({ site, newPhone }) => {
  const ann = await (await newPhone()).comeIn(site.seeded[12]('Ann'))
  const winners = {
    'Most Wins': ['Bea', 'Cat'],
    'Most Buncos': ['Dot'],
    'Traveling Cow': ['Dot'],
    'Biggest Loser': ['Lou'],
  }
  const taps = await tapsFor(ann, async () => {
    await ann.link('Just the winners').click()
    for (const [prize, names] of Object.entries(winners))
      for (const name of names) await ann.field(name, ann.page.getByRole('group', { name: prize })).check()
    await ann.button('Close the night').click()
    await expect(ann.link('See the standings')).toBeVisible()
  })
  expect(taps).toBe(7)
  await expect(ann.item('Most Wins')).toContainText('Bea and CatA tie, $15 each')
  await expect(ann.text('The pot is $60, from 12 buy-ins. It all goes out.')).toBeVisible()

  await ann.link('See the standings').click()
  await expect(ann.text('the table counts who came and who won prizes')).toBeVisible()
  await expect(ann.page.getByRole('rowheader').first()).toHaveText('Dot')
  await expect(ann.page.getByRole('columnheader', { name: 'Wins' })).toHaveCount(0)
})
