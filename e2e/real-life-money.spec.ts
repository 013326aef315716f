import { db } from '@/lib/base/db/client'
import { createCollection } from '@/lib/features/collections/mutations'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from './support/fixtures'

async function seed() {
  const group = await makeGroup()
  const night = await group.addNight(group.today)
  const [access, { Dot: collectorId, Bea: forPlayerId }] = [await group.manage(), group.ids]
  const { id: seasonId } = await db().season.findFirst({ where: { groupId: group.id } })
  await createCollection(access, { kind: 'dues', name: 'Dues', amount: 2000, seasonId, collectorId })
  await createCollection(access, { kind: 'gift', name: 'Roses', amount: 300, forPlayerId, collectorId })
  return { group, nightId: night.id, olive: await cookieFor(group.grants.Olive) }
}

test.use({ siteOptions: { seed } })

test('a group moves its money in, and its treasurer keeps the kitty', async ({ site, newPhone }) => {
  const { group, nightId } = site.seeded
  const home = `/groups/${group.id}`
  const comeIn = async (name) => (await newPhone()).comeIn(`/join/${group.grants[name].links[0].token}`)
  const [olive, ann, dot] = [await newPhone(), await comeIn('Ann'), await comeIn('Dot')]
  const [name, value] = site.seeded.olive.split('=')
  await olive.page.context().addCookies([{ name, value, url: site.origin }])
  const cash = (who) => who.section('Who holds the cash')

  await test.step('the organizer says what was saved, and names Dot', async () => {
    await olive.page.goto(`${home}/start?step=kitty`)
    await olive.text('We save for a party').click()
    await olive.fill({
      'How much is in it today?': '140',
      'How much of that is for the party?': '100',
      'From each buy-in, for the party': '$2',
    })
    await olive.button('Save, and go on').click()
    await olive.sees('Tell the group')
    await olive.page.goto(`${home}/kitty`)
    await olive.text('Name a treasurer').click()
    await olive.field('Who is the treasurer?').selectOption('Dot')
    await olive.button('Save the treasurer').click()
    await olive.button('The rest: Count it as Dot’s').click()
    await expect(cash(olive)).toContainText('Dot TreasurerHolds $140')
    await olive.link('The party').click()
    await expect(olive.text('A share of each pot: $2 each.')).toBeVisible()
  })

  await test.step('the hostess takes the buy-ins and hands them to Dot', async () => {
    await ann.page.goto(`${home}/nights/${nightId}/money`)
    await expect(ann.text('put down as cash that Ann holds')).toBeVisible()
    await ann.button('Mark everyone here as paid').click()
    await expect(ann.text('$20 of $20 is in.')).toBeVisible()
    await ann.goTo('Home')
    await expect(ann.text('You hold $20 of the kitty’s cash')).toBeVisible()
    await ann.goTo('More', 'The kitty')
    await expect(ann.field('What for?'), 'only a keeper records other money').toBeHidden()
    await ann.button('Ann: Mark as handed over').click()
    await expect(cash(ann)).toContainText('Ann handed $20 to Dot')
    await dot.goTo('More', 'The kitty')
    await expect(cash(dot)).toContainText(/Holds \$160.*Ann handed \$20 to Dot/)
  })

  await test.step('Dot records new dice and the dues', async () => {
    await dot.fill({ 'What for?': 'Dice', Amount: '10' })
    await dot.field('Money out').check()
    await dot.button('Record it').click()
    await expect(cash(dot)).toContainText('Holds $150')
    await dot.follow(dot.link('Dues'))
    await dot.text('Someone paid part of it').click()
    await dot.field('Who paid?').selectOption('Bea')
    await dot.fill({ 'How much?': '5' })
    await dot.button('Record it', dot.section('Who has paid')).click()
    await expect(dot.page.getByRole('checkbox', { name: 'Bea Owes $15, having paid $5' })).toBeVisible()
    await dot.text('Let someone off').click()
    await dot.page.getByRole('button', { name: /^Let her off\W+Cat$/ }).click()
    await expect(dot.text('0 of 3. 1 was let off.')).toBeVisible()
    await dot.text('Rename or change it').click()
    await dot.fill({ 'What is it for?': 'Winter dues' })
    await dot.button('Save').click()
    await dot.sees('Winter dues')
  })

  await test.step('Bea sees her roses once she has them', async () => {
    const bea = await comeIn('Bea')
    await bea.goTo('More', 'The kitty')
    await expect(bea.section('Collections')).not.toContainText('Roses')
    await dot.goTo('More', 'The kitty', 'Roses')
    await dot.button('We’ve given it to Bea').click()
    await dot.agrees('Has Bea been given it?')
    await bea.page.reload()
    await expect(bea.section('Collections')).toContainText('Roses')
  })

  await test.step('next year is every sixth week at the hall, and the year after keeps its step', async () => {
    await olive.page.goto(`${home}/nights/plan`)
    await olive.field('Which').selectOption('Every 6th week')
    await olive.field('Starting on').selectOption('Thursday, January 21')
    await olive.fill({ 'Always at': 'The hall' })
    await olive.button('Create these nights').click()
    await olive.sees('Who hosts when')
    await olive.page.goto(`${home}/nights/plan`)
    // The last night of 2027 is December 23.
    await expect(olive.field('Starting on').locator('option:checked')).toHaveText(/^Thursday, February 3/)
    await expect(olive.field('Always at')).toHaveValue('The hall')
  })
})
