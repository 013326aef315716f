import { MEMBERS, SUBS } from '@/lib/features/demo/people'
import { expect, test } from './support/fixtures'

const wins = (...counts) =>
  Object.fromEntries(['Ann', 'Bea', 'Cat', 'Dot'].map((name, index) => [name, { Wins: counts[index] }]))

test('a season is told as a story, from no nights to a dead heat in review', async ({ organizer: ann }) => {
  await ann.goTo('Standings', 'Hall of fame')
  await expect(ann.text('Every record is up for grabs')).toBeVisible()
  await ann.text('Add an earlier year’s champion').click()
  await ann.fill({ Year: '2019', Champion: 'Ida' })
  await ann.button('Add her').click()
  await expect(ann.section('Champions')).toContainText('Ida2019')

  await ann.recordNight('2025-01-09', wins(12, 10, 8, 6))
  await ann.goTo('Standings')
  await expect(ann.section('The race')).toBeHidden()
  await ann.recordNight('2025-02-13', wins(9, 11, 5, 11))
  await ann.link('Share the recap').click()
  expect(await ann.readyText()).toContain(
    'Most Wins: Bea and Dot\nBiggest Loser: Cat\nAnd a cheer for Ann, in the thick of it with 9 wins.\n\nLeading 2025:\n1st Ann, 21 wins\n1st Bea, 21 wins\n3rd Dot, 17 wins',
  )
  await ann.addNight({ hostess: 'Cat', date: '2025-02-01' })

  await test.step('movement, sorting, the chart and a player’s page', async () => {
    await ann.goTo('Standings')
    await expect(ann.standing('Dot').getByRole('img')).toHaveAccessibleName('up 1')
    await expect(ann.section('The race').locator('polyline')).toHaveCount(4)
    // On a laptop the table has room for every heading.
    if (ann.page.viewportSize().width < 768) await ann.text('Sort by').click()
    await ann.link(/^Losses$/).click()
    await expect(ann.page.getByRole('rowheader')).toContainText(['Cat', 'Dot', 'Ann', 'Bea'])
    await ann.link('As a table').click()
    await expect(ann.page.getByRole('row', { name: 'Dot' })).toHaveText('Dot43')
    await ann.goTo('Standings', 'Cat')
    await expect(ann.section('All time')).toContainText(/Wins\s*13|13\s*Wins/)
  })

  await test.step('the season is finished at its last party', async () => {
    await ann.goTo('Standings', 'The year in review')
    await expect(ann.text('Not counted, because nobody has closed it: Feb 1, 2025')).toBeVisible()
    await ann.text('Set the season’s prizes').click()
    await ann.fill({ Champion: '$40', 'Runner-up': '20' }, ann.section('For the organizer'))
    await ann.button('Save the prizes').click()
    await ann.fill({ 'Its last day': '2025-02-13' })
    await expect(ann.text('Saved.')).toBeVisible()
    await ann.button('Finish the season').click()
    await expect(ann.text('The saved prizes are Champion $40 and Runner-up $20.')).toBeVisible()
    await ann.agrees('Finish 2025')
    await expect(ann.text('Jan 1, 2025 to Feb 13, 2025')).toBeVisible()
    await expect(ann.section('Champion')).toContainText('A dead heat! Your championsAnn and Bea21 wins each')
    await expect(ann.item('Champion')).toContainText('$30 each')
    await expect(ann.section('Everyone’s moment').getByRole('listitem')).toHaveCount(4)
    await ann.page.getByRole('checkbox', { name: 'Bea Is due $30' }).click()
    await expect(ann.page.getByRole('checkbox', { name: 'Bea Was handed $30' })).toBeChecked()
  })
})

test.describe('the public link', () => {
  test.use({ siteOptions: { command: 'demo' } })

  test('sends no surname, contact detail, address or amount, and can be replaced and turned off', async ({
    newPhone,
  }) => {
    const ann = await (await newPhone()).enterDemoAs('organizer')
    const facesFor = ({ page }) =>
      page
        .getByRole('list', { name: 'The podium' })
        .locator('.face')
        .evaluateAll((faces) => faces.map(({ dataset, style }) => `${dataset.initials} ${style.background}`))
    const faces = await facesFor(ann)
    expect(faces.length).toBeGreaterThan(2)
    await ann.goTo('More', 'Group settings', 'Public standings')
    const link = await ann.textedLink('Text this message')

    const stranger = await newPhone()
    const responses = []
    stranger.page.on('response', (response) =>
      responses.push(response.text().then((body) => ({ url: response.url(), body }))),
    )
    await stranger.page.goto(link, { waitUntil: 'networkidle' })
    await expect(stranger.standing('Renée O.')).toBeVisible()
    stranger.page.removeAllListeners('response')
    expect(await facesFor(stranger), 'the faces that the group sees').toEqual(faces)
    const surnames = [...MEMBERS, ...SUBS].map((name) => name.split(' ')[1])
    const secrets = new RegExp(`\\b(${surnames.join('|')})\\b|@example\\.com|312-555|\\d+ Maple Street`)
    for (const { url, body } of await Promise.all(responses)) {
      if (url.endsWith('.woff2')) continue
      expect(body.match(secrets)?.[0], url).toBeUndefined()
      if (url === link) expect(body).not.toMatch(/winnings|amount|buyIn|currency|\$\$\d/)
    }
    expect(await stranger.page.locator('body').textContent()).toContain('Most wins')
    expect(await stranger.page.locator('main').textContent()).not.toContain('$')

    const picture = await stranger.page.goto(
      await stranger.page.locator('meta[property="og:image"]').getAttribute('content'),
    )
    expect((await picture.body()).subarray(1, 4).toString()).toBe('PNG')

    await ann.button('Replace the link').click()
    await ann.agrees('Replace the public link?')
    await expect.poll(() => ann.textedLink('Text this message')).not.toBe(link)
    expect((await stranger.page.goto(picture.url())).status()).toBe(404)
    const replaced = await ann.textedLink('Text this message')
    await ann.button('Turn it off').click()
    await ann.agrees('Turn the public link off?')
    await expect(ann.text('The link is off')).toBeVisible()
    for (const dead of [link, replaced]) {
      await stranger.page.goto(dead)
      await stranger.sees('This link is switched off')
    }
  })
})
