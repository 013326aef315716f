import { expect, test } from './support/fixtures'

test('buy-ins are ticked, envelopes go out, a correction shows, and the kitty explains itself', async ({
  organizer: ann,
  newPhone,
}) => {
  const tick = (name) => ann.page.getByRole('checkbox', { name })
  await ann.goTo('More', 'House rules and prizes', 'Change the prizes')
  await ann.fill({ 'Buy-in': '10' })
  await ann.button('Save the prizes').click()
  await ann.sees('House rules')
  const night = await ann.addNight({ hostess: 'Ann' })

  await test.step('at the door, everyone but Dot pays', async () => {
    await ann.goTo('Home', 'Who has paid')
    await ann.button('Mark everyone here as paid').click()
    await tick('Dot Paid $10').click()
    await expect(ann.text('$30 of $40 is in.')).toBeVisible()
    await expect(ann.section('Every entry')).toContainText('Correction, undoing “Buy-in: Dot”')
  })

  await test.step('the envelopes go out, and then a card is corrected', async () => {
    await ann.page.goto(`${night}/cards`)
    await ann.typeCards({ Ann: { Wins: 12 }, Bea: { Wins: 10 }, Cat: { Wins: 8 }, Dot: { Wins: 6 } })
    await ann.saveCards()
    await expect(ann.text('The kitty is still waiting for 1 buy-in.')).toBeVisible()
    await ann.button('Mark them all handed over').click()
    await expect(ann.text('All handed over.')).toBeVisible()
    await ann.button('Close the night').click()
    await ann.button('Reopen to correct a card').click()
    await ann.typeCards({ Ann: { Wins: 11 }, Bea: { Wins: 11 } })
    await ann.saveCards()
    await expect(ann.section('What to hand out')).toContainText('Ann was handed $15 too much.Bea is due $15.')
    await ann.button('Close the night').click()
    await expect(ann.link('See the standings')).toBeVisible()
  })

  await test.step('other money, and a mistake undone', async () => {
    await ann.goTo('More', 'The kitty')
    for (const [note, amount, direction] of [
      ['Raffle', '$20', 'Money in'],
      ['Dice', '7,50', 'Money out'],
    ]) {
      await ann.fill({ 'What for?': note, Amount: amount })
      await ann.field('Amount').press('Enter')
      await expect(ann.text('Choose money out or money in.')).toBeVisible()
      await ann.field(direction).check()
      await ann.button('Record it').click()
      await expect(ann.page.getByRole('button', { name: `Undo ${note},` })).toBeVisible()
    }
    await ann.page.getByRole('button', { name: 'Undo Dice,' }).click()
    await ann.agrees('Undo this entry?')
    // $30 − $35 + $20 in cash. Dot's $10 and Ann's $15 are owed to it, and it owes Bea $15.
    await expect(ann.section('The balance')).toContainText('Cash$15Still to come in$25Still to pay out$15')
  })

  await test.step('a debt is written off, and that is taken back', async () => {
    await ann.page.goto(`${night}/money`)
    await ann.text('Write off a debt').click()
    await ann.button('Write it off for Dot').click()
    await expect(ann.section('Buy-ins')).toContainText('$30 of $30 is in.')
    await expect(ann.section('Every entry')).toContainText('$10 written off')
    await ann.button('Take that back for Dot').click()
    await expect(tick('Dot Owes $10')).not.toBeChecked()
  })

  await test.step('a member sees the balance and only her own debt', async () => {
    const dot = await (await newPhone()).comeIn(await ann.linkFor('Dot'))
    await dot.goTo('More', 'The kitty')
    await expect(dot.section('You and the kitty')).toHaveText(/\d{4}Dot owes \$10\.$/)
    await expect(dot.section('Other money')).toContainText('Correction, undoing “Dice”')
    await expect(dot.page.getByRole('main').getByRole('button')).toHaveCount(0)
  })

  await ann.goTo('More', 'The kitty')
  await ann.page.getByRole('button', { name: 'Mark it all settled' }).click()
  await expect(ann.text('That records $25 to come in and $15 to hand out')).toBeVisible()
  await ann.agrees('Mark everything settled')
  await expect(ann.section('The balance')).toContainText('Cash$25Still to come in$0Still to pay out$0')
})
