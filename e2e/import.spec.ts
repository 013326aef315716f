import { toWorkbook } from '@/lib/base/spreadsheets/write-workbook'
import { expect, test } from './support/fixtures'

const MESSY = [
  'Bunco scores;;;;',
  ';;;;',
  'NIGHT;Player ;Won;Lost;Bunkos',
  '3/4/25;ann;12;6;2',
  ';Bea O.;10;8;',
  ';Renée;8;10;1',
  ';Dot;6;12;',
  ';TOTAL;36;36;3',
  '',
  '1/5/25;Ann;7;11;',
  ';Bea O.;1O;5;1',
  ';Renée;9;9;',
  ';Dot;7;11;',
].join('\r\n')
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text, 'latin1') })

test('a messy spreadsheet becomes correct standings, which travel in an archive', async ({
  organizer: ann,
}) => {
  await ann.goTo('More', 'Import or export', 'Import people or past results')
  const [people, results] = [ann.section('People'), ann.section('Past results')]

  await test.step('a bad cell is named and corrected, and the dates and names are asked about', async () => {
    await expect(results.getByLabel('Choose a file')).toBeEnabled()
    await results.getByLabel('Choose a file').setInputFiles(file('scores.csv', MESSY))
    await expect(results).toContainText('Row 11, column C: “1O” isn’t a whole number')
    await expect(ann.button('Import', results)).toBeHidden()
    await ann.button('Correct Row 11', results.getByRole('alert')).click()
    await expect(ann.field('Won', results)).toBeFocused()
    await ann.field('Won', results).fill('13')
    await ann.button('Use this').click()
    await ann.button('Thursday, April 3, 2025').click()
    await expect(results).toContainText('May 1, 2025: 4 cards')
    await ann.button('Import', results).click()
    await expect(results).toContainText('Say who “Bea O.” is.')
    await ann.field('Is “Bea O.” Bea?').selectOption('Yes, Bea')
    await expect(results).toContainText('Champion of 2025: Bea')
    await ann.button('Import', results).click()
    await expect(results).toContainText('Imported 2 nights and 1 player.')
  })

  await test.step('contacts are read whatever their file is called, though their photos pass the limit of 5 MB', async () => {
    const photo = `PHOTO;ENCODING=b:${`\n ${'A'.repeat(74)}`.repeat(40_000)}`
    const cards = ['Vera Lane', 'Wilma Ross'].map((name) => `BEGIN:VCARD\nFN:${name}\n${photo}\nEND:VCARD\n`)
    await people.getByLabel('Choose a file').setInputFiles(file('Contacts', cards.join('')))
    await expect(people).toContainText('Wilma Ross')
  })

  await test.step('people, with a corrected column, are imported and undone', async () => {
    await people
      .getByLabel('Choose another file')
      .setInputFiles(file('friends.csv', 'Name,Handy\nUna,3125550121\nCat,'))
    await expect(ann.field('Column B (“Handy”)', people)).toHaveValue('')
    await ann.field('Column B (“Handy”)', people).selectOption('Mobile')
    await expect(ann.field('Una')).toHaveAccessibleDescription('3125550121')
    await ann.button('Import', people).click()
    await ann.button('Undo 1 player').click()
    await ann.agrees('Take out what this import added?')
    await expect(ann.text('The import is undone.')).toBeVisible()
    await ann.link('Continue').click()
  })

  await test.step('a name that is on the list twice is merged, parted and merged again', async () => {
    await ann.goTo('Players', 'Dot', 'Edit')
    await ann.link('She is listed twice, or by mistake').click()
    await ann.field('Her other name').selectOption('Renée')
    await ann.button('See what would change').click()
    await expect(ann.text('Both played on Apr 3, 2025, so they look like two people.')).toBeVisible()
    await ann.field('Her other name').selectOption('Cat')
    await ann.button('See what would change').click()
    await ann.link('Keep the name Cat instead').click()
    await expect(ann.section('What would change')).toContainText('Cat gains 2 cards.')
    await ann.button('Merge them as Cat').click()
    await ann.button('Undo the merge with Dot').click()
    await ann.agrees('Make them two players again?')
    await expect(ann.text('Dot and Cat are two players again.')).toBeVisible()
    await ann.link('Continue').click()
    await ann.field('Her other name').selectOption('Dot')
    await ann.button('See what would change').click()
    await ann.button('Merge them as Cat').click()
    await expect(ann.section('Merged with her')).toContainText('Dot')
  })

  async function expectStandings() {
    await ann.goTo('Standings')
    await ann.sees('2025 standings')
    await expect(ann.page.getByRole('rowheader')).toContainText(['Bea', 'Ann', 'Renée', 'Cat'])
    await expect(ann.standing('Bea').getByRole('cell')).toContainText(['1', '23', '1'])
  }
  await expectStandings()

  await test.step('the group is archived, deleted and restored', async () => {
    await ann.goTo('More', 'Import or export')
    const downloaded = async (name) =>
      (await Promise.all([ann.page.waitForEvent('download'), ann.link(name).click()]))[0]
    expect((await downloaded('Everything, for Excel')).suggestedFilename()).toMatch(
      /^thursday-bunco-[\d-]+\.xlsx$/,
    )
    await ann.text('Delete this group').click()
    const archive = await downloaded('Download the archive first')
    await ann.page.getByLabel('to confirm').fill('Thursday Bunco')
    await ann.button('Delete it for good').click()
    await ann.link('I have a Head Table archive').click()
    await expect(ann.field('Choose the archive')).toBeEnabled()
    await ann.field('Choose the archive').setInputFiles(await archive.path())
    await ann.sees('Hello')
    expect(ann.page.url()).not.toBe(ann.home)
  })
  await expectStandings()
})

test('one tap says what a sheet or a row is', async ({ organizer: ann }) => {
  await ann.goTo('More', 'Import or export', 'Import people or past results')
  const people = ann.section('People')
  const workbook = await toWorkbook({
    Ours: [
      ['Name', 'Phone'],
      ['Una Birch', '312-555-0121'],
      ['Moved away', ''],
      ['Tuesday Weld', ''],
    ],
    Friends: [['Name'], ['Vera Kline']],
  })
  await expect(people.getByLabel('Choose a file')).toBeEnabled()
  await people
    .getByLabel('Choose a file')
    .setInputFiles({ ...file('list.xlsx', ''), buffer: Buffer.from(workbook) })
  await ann.button('No, leave it out').click()
  await expect(people).toContainText('1 row left out')
  await ann.button('This is a player').click()
  await expect(ann.field('Tuesday Weld')).toBeVisible()
  await ann.button('Use this sheet').click()
  await expect(ann.field('Vera Kline')).toBeVisible()
  await ann.button('Import', people).click()
  await expect(people).toContainText('Imported 3 players.')
})

test('a season’s totals are shown as totals, and never as a night that was played', async ({
  organizer: ann,
}) => {
  await ann.goTo('More', 'Import or export', 'Import people or past results')
  const results = ann.section('Past results')
  await expect(results.getByLabel('Choose a file')).toBeEnabled()
  await results
    .getByLabel('Choose a file')
    .setInputFiles(file('so-far.csv', 'Name,Wins,Buncos\nAnn,98,11\nBea,104,7\nCat,77,3\nDot,80,2'))
  await ann.button('Import', results).click()
  await expect(results).toContainText('Imported the season’s totals.')
  const untrue = /1.night|0.losses|100.0%|in a night|Played on|[Tt]he winners|a cheer/
  const main = ann.page.getByRole('main')

  await ann.goTo('Standings')
  await expect(main).toContainText('After the totals up to Dec 9, 2026')
  await expect(main).not.toContainText(untrue)
  await ann.standing('Bea').getByRole('link').click()
  await expect(ann.section('Season by season')).toContainText(/104.wins/)
  await expect(main).not.toContainText(untrue)
  await ann.page.getByRole('link', { name: 'Totals up to Dec 9, 2026' }).click()
  await expect(ann.section('Totals up to this day')).toContainText('104')
  await expect(main).not.toContainText(untrue)
  await ann.goTo('Home')
  await ann.sees('Hello')
  await expect(main).not.toContainText(untrue)
})
