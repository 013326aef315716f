import fs from 'node:fs'
import { expect, test } from './support/fixtures'
import { inDays } from './support/visitor'

test('the organizer plans a season, members say what suits them, and two hostesses swap', async ({
  organizer: ann,
  newPhone,
}) => {
  const year = Number(inDays(0).slice(0, 4)) + 1
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  const cat = await (await newPhone()).comeIn(await ann.linkFor('Cat'))

  await test.step('Bea would like October and cannot do September', async () => {
    await bea.goTo('More', 'Months you are away, or can host')
    for (const [month, answer] of [
      ['October', 'Best'],
      ['September', 'Can’t'],
    ])
      await bea.page.getByRole('radiogroup', { name: month }).getByLabel(answer).check()
    await bea.button('Save').click()
    await expect(bea.text('Would like October; can’t do September')).toBeVisible()
  })

  const hostessIn = (month) => ann.item(month).locator('option:checked')

  await test.step('second Thursdays, September to January, without December', async () => {
    await ann.goTo('Home', 'Plan your season')
    await ann.field('From').selectOption(`September ${year}`)
    await ann.field('To').selectOption('January')
    await expect(ann.page.getByRole('checkbox', { name: /^Thursday, \w+ ([89]|1[0-4]), / })).toHaveCount(5)
    await ann.page.getByRole('checkbox', { name: 'December' }).uncheck()
    await ann.button('Create these nights').click()
    await expect(ann.page.locator('option:checked', { hasText: 'Open' })).toHaveCount(4)
  })

  await test.step('Cat claims January, and the rest are assigned', async () => {
    await cat.goTo('Nights', 'Who hosts when')
    await cat.button('I’ll host', cat.item('January')).click()
    await expect(cat.item('January')).toContainText('Cat')
    await ann.page.reload()
    await ann.button('Assign hostesses').click()
    await expect(hostessIn('October')).toHaveText('Bea')
    await cat.page.reload()
    await expect(cat.item('October')).toContainText('Open')
    await ann.button('Save').click()
    await expect(ann.text('Saved.')).toBeVisible()
    await cat.page.reload()
    await expect(cat.item('October')).toContainText('Bea')
  })

  await test.step('it should have been Tuesdays, and then Thursdays after all', async () => {
    for (const day of ['Tuesday', 'Thursday']) {
      await ann.link('Change or undo the plan').click()
      await ann.field('Day').selectOption(day)
      await ann.button('Move the nights').click()
      expect(await ann.readyText()).toMatch(new RegExp(`${day}, October \\d+, \\d{4}, 7 pm, Bea`))
      await ann.goTo('Home')
      // Only Cat knew of a night, and once it is back there is nothing to tell her.
      await expect(async () => {
        await ann.page.reload()
        const manualMessage = ann.section('Tell everyone what changed')
        if (day === 'Thursday') await expect(manualMessage).toBeHidden({ timeout: 1000 })
        else
          await expect(manualMessage).toContainText(/from Thursday, January \d+ to Tuesday/, {
            timeout: 1000,
          })
      }).toPass({ timeout: 30_000 })
      await ann.goTo('Nights', 'Who hosts when')
    }
  })

  await test.step('a night added by mistake is deleted', async () => {
    await ann.addNight({ hostess: 'Dot', date: inDays(1) })
    await ann.link('Date, place and theme').click()
    await ann.button('Added by mistake? Delete it').click()
    await ann.agrees('Delete')
    await expect(ann.section('Coming up').getByRole('link')).toHaveCount(4)
  })

  await test.step('Bea sets up her night', async () => {
    await bea.goTo('Nights', 'October', 'Date, place and theme')
    const date = await bea.field('Date').inputValue()
    await bea.fill({ Date: `2020${date.slice(4)}` })
    await expect(bea.field('Date')).toHaveAccessibleDescription('That day has passed. Is the year right?')
    await bea.fill({ Date: date, 'Her home address': '12 Elm Street' })
    await expect(bea.text('That day has passed')).toBeHidden()
    await bea.button('Save').click()
    await expect(bea.link('12 Elm Street')).toHaveAttribute('href', /maps.*12%20Elm%20Street/)
    await bea.follow(bea.link('Get ready'))
    await bea.fill({ 'Ask for': 'Salad, wine' })
    await bea.button('Add to the list').click()
    await expect(bea.section('The kit')).toContainText(
      /takes it, for Thursday, November.*1 table3 dice4 scorecards/,
    )
    await cat.goTo('Nights', 'October')
    await cat.page.getByRole('button', { name: /bring it ?: Salad/ }).click()
    await expect(cat.text('You’re bringing it')).toBeVisible()
    const [file] = await Promise.all([cat.page.waitForEvent('download'), cat.link('Add to calendar').click()])
    expect(fs.readFileSync(await file.path(), 'utf8')).toContain('LOCATION:12 Elm Street')
  })

  await test.step('Bea and Cat swap, and the address goes with Bea', async () => {
    await bea.goTo('Nights', 'October', 'Swap or hand over', 'Swap for another month')
    await bea.button('Ask Cat').click()
    expect(await bea.readyText()).toMatch(
      /You would host on Thursday, October \d+, and Bea on Thursday, January/,
    )
    await cat.goTo('Home')
    await cat.button('Yes, let’s swap').click()
    expect(await cat.readyText()).toMatch(
      /October \d+ at 7 pm, at Cat’s\. Thursday, January \d+ at 7 pm, at Bea’s\.(?!.*Elm)/s,
    )
  })

  await test.step('retiring Cat frees her night, and cancelling it ends with a text', async () => {
    await ann.goTo('Players', 'Edit Cat')
    await ann.button('Retire Cat').click()
    await expect(ann.text(/October \d+ will need a new hostess/)).toBeVisible()
    await ann.agrees('Retire Cat?')
    await expect(ann.button('Bring Cat back')).toBeVisible()
    await ann.goTo('Nights', 'Who hosts when')
    await expect(hostessIn('October')).toHaveText('Open')
    await ann.goTo('Nights', 'October', 'Postpone or cancel')
    await ann.button('Cancel this night').click()
    await ann.agrees('Cancel')
    expect(await ann.readyText()).toMatch(/October \d+ is cancelled/)
  })
})

for (const javaScriptEnabled of [true, false])
  test(`a pasted list fills the table, and is corrected there, ${javaScriptEnabled ? 'with' : 'without'} scripts`, async ({
    organizer,
    newPhone,
  }) => {
    const ann = await newPhone({ javaScriptEnabled })
    await ann.page.context().addCookies(await organizer.page.context().cookies())
    await ann.page.goto(`${organizer.home}/hosting`)
    await ann.fill({ 'Your list': 'Sep 9, 2027 - Bea (soup)\nOct 14 - Zelda\nNov 11 - Dot\nMay 11 - Ann' })
    await ann.button('Read my list').click()
    await expect(ann.item('September')).toContainText('Left out: “(soup)”.')
    await expect(ann.item('October')).toContainText('We couldn’t tell from “Zelda”.')
    await ann.item('October').getByRole('combobox').selectOption('Cat')
    await ann.item('November').getByRole('combobox').selectOption('No night')
    await ann.button('Save').click()
    await expect(ann.text('Your season will run Sep 1, 2027 to May 31, 2028.')).toBeVisible()
    if (javaScriptEnabled) {
      await ann.link(/^No, /).click()
      await expect(ann.page.locator('li option:checked')).toHaveText(['Bea', 'Cat', 'No night', 'Ann'])
      await ann.button('Save').click()
    }
    await ann.agrees('Save who hosts when?')
    await ann.page.goto(`${organizer.home}/hosting`)
    await expect(ann.page.locator('li option:checked')).toHaveText(['Bea', 'Cat', 'Ann'])
  })
