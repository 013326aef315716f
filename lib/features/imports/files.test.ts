import fs from 'node:fs'
import path from 'node:path'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { MB } from '@/lib/base/settings/limits'
import { sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { toWorkbook } from '@/lib/base/spreadsheets/write-workbook'
import { refused } from '@/testing/refused'
import { headTable } from '@/testing/site'
import { PRINTERS } from './printed'
import { readResults } from './results'

const SAMPLES = path.join(import.meta.dirname, 'samples')
const EXPECTED = JSON.parse(fs.readFileSync(path.join(SAMPLES, 'expected.json'), 'utf8'))
const inAnyOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort()
const sample = (name) => fs.readFileSync(path.join(SAMPLES, name), 'utf8')

/** Of the files that may be asked about, those that are. */
const ASKED = {
  'people-hidden-rows.xlsx': /row 3 is hidden/,
}

const kindOf = (file) => file.split(/\W/)[0]

test.for(Object.entries(EXPECTED))('%s is read', async ([file, expected]) => {
  const [, names, , today] = expected.args ?? []
  const found = await read(kindOf(file), fs.readFileSync(path.join(SAMPLES, file)), { names, today })
  if (expected.refused) expect(found.join('\n')).toContain(expected.refused)
  else if (ASKED[file]) expect(found).toEqual([expect.stringMatching(ASKED[file])])
  else expect(found).toEqual(inAnyOrder(expected.rows ?? expected))
})

// Each start of the command takes a second, so it is given one file of each outcome.
test.for([
  'people-excel.csv',
  'people-phone.vcf',
  'results-date-once.csv',
  'results-ambiguous-dates.csv',
  'results-bad-number.csv',
  'schedule-notes-app.txt',
])('the command reads %s', async (file) => {
  const expected = EXPECTED[file]
  const { code, stdout, stderr } = await headTable([
    'read',
    kindOf(file),
    path.join(SAMPLES, file),
    ...(expected.args ?? []),
  ]).finished
  if (expected.refused)
    expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining(expected.refused)])
  else expect(inAnyOrder(JSON.parse(stdout))).toEqual(inAnyOrder(expected.rows ?? expected))
})

test.for([
  ['day-first', '2026-04-03'],
  ['month-first', '2026-03-04'],
])('--dates %s settles an ambiguous file', async ([order, date]) => {
  const { stdout } = await headTable([
    'read',
    'results',
    path.join(SAMPLES, 'results-ambiguous-dates.csv'),
    '--dates',
    order,
  ]).finished
  expect(JSON.parse(stdout)[0].date).toBe(date)
})

async function read(kind, content, options = {}) {
  const { rows, problems, questions } = PRINTERS[kind](await sourceFrom(Buffer.from(content)), options)
  return problems.length + questions.length > 0 ? [...problems, ...questions] : inAnyOrder(rows)
}
const cellsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split(','))
const byLine = (change) => (text) => cellsOf(text).map(change).join('\n')

describe.each(['people', 'results'])('%s.csv', (kind) => {
  test.for(
    Object.entries({
      'with semicolons and Excel’s hint': (text) => `sep=;\n${text.replaceAll(',', ';')}`,
      'as UTF-16 with tabs': (text) =>
        Buffer.from(`\uFEFF${text.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
      'with old Mac line ends': (text) => text.replaceAll('\n', '\r'),
      'under a title, with gaps and a total': (text) =>
        `Our Bunco group, all of us\n\n${text.replace(/\n/g, '\n,,\n')}Total,,3\n`,
      'backwards, quoted and padded': byLine((cells) =>
        cells
          .reverse()
          .map((cell) => ` " ${cell} "`)
          .join(),
      ),
      'with its header repeated': (text) => text.replace(/^(.*\n)(.*\n)/, '$1$2$1'),
      'as a workbook': (text) =>
        toWorkbook({
          sheet1: cellsOf(text).map((cells) =>
            cells.map((cell) =>
              /^\d+$/.test(cell) ? Number(cell) : /^2026/.test(cell) ? { date: cell } : cell,
            ),
          ),
        }),
    }),
  )('%s', async ([, vary]) => {
    expect(await read(kind, await vary(sample(`${kind}.csv`)))).toEqual(inAnyOrder(EXPECTED[`${kind}.csv`]))
  })
})

test.for(
  Object.entries({
    Google:
      'First Name,Middle Name,Last Name,Notes,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value\nAnn,,Park,"Likes\ngin",* Home,ann@example.com ::: a@example.org,Mobile,312-555-0101',
    Outlook:
      'First Name,Last Name,Home Phone,Mobile Phone,Business Fax,E-mail Address,E-mail Display Name\nAnn,Park,312-555-0199,312-555-0101,,Ann@Example.com,Ann (home)',
    'no header': 'Ann Park,312-555-0101,ann@example.com',
    'vCard 4':
      'BEGIN:VCARD\nVERSION:4.0\nFN:Ann\n  Park\nTEL;TYPE=home:312-555-0199\nTEL;VALUE=uri;TYPE="voice,cell":tel:312-555-0101\nEMAIL:ann@example.com\nEND:VCARD',
    'vCard 2.1':
      'BEGIN:VCARD\nVERSION:2.1\nN;ENCODING=QUOTED-PRINTABLE:Pa=\n=72k;Ann\nTEL;CELL:312-555-0101\nEMAIL:ann@example.com\nEND:VCARD',
  }),
)('people from %s', async ([, text]) => {
  expect(await read('people', text)).toEqual(inAnyOrder(EXPECTED['people.csv'].slice(0, 1)))
})

const TWO_NIGHTS = inAnyOrder(EXPECTED['results.csv'].filter(({ name }) => name === 'Ann Park'))

test.for(
  Object.entries({
    'a date over each block':
      'Thursday 15th January 2026\nName,W,L,B\nAnn Park,12,6,2\n\n19-Feb-26,,,\nAnn Park,6,12,-\nBea,absent,,',
    'the year only in the title': 'Bunco 2026\nPlayer,Jan 15,Feb 19,Total\nAnn Park,12-6-2,6-12,18',
    'dates in the headings':
      'Name,1/15/26 Wins,1/15/26 Losses,1/15/26 Buncos,2/19/26 Wins,2/19/26 Losses\nAnn Park,12,6,2,6,12',
    'nights across, then totals':
      'Name,15.01.2026,,,19.02.2026,,,Total,,\n,W,L,B,W,L,B,W,L,B\nAnn Park,12,6,2,6,12,,18,18,2',
    'serial dates and decimals':
      'Date;Name;Wins;Losses;Buncos\n46037;Ann Park;12,0;6,0;2,0\n2026-02-19 19:00:00;Ann Park;6.00;12;0',
  }),
)('results with %s', async ([, text]) => {
  expect(await read('results', text)).toEqual(TWO_NIGHTS)
})

test('results with a sheet for each night, beside a summary', async () => {
  const night = (...figures) => [
    ['Name', 'Wins', 'Losses', 'Buncos'],
    ['Ann Park', ...figures],
  ]
  expect(
    await read(
      'results',
      await toWorkbook({
        summary: night(18, 18, 2),
        'Jan 15 2026': night(12, 6, 2),
        '2026-02-19': night(6, 12, 0),
      }),
    ),
  ).toEqual(TWO_NIGHTS)
})

test('headings that mean nothing are a question, which her own columns answer', async () => {
  const text = 'Quand,Qui,G,P,X\n2026-01-15,Ann Park,12,6,2\n2026-02-19,Ann Park,6,12,0'
  expect(await read('results', text)).toEqual([
    'Is column C (“G”) the wins?',
    'Is column D (“P”) the losses?',
    'Is column E (“X”) the Buncos?',
  ])
  const columns = { 'Column C (“G”)': 'losses', 'Column D (“P”)': 'wins', 'Column E (“X”)': '' }
  expect(readResults({ text }, { columns })).toMatchObject({
    questions: [],
    cards: [{ wins: 6, losses: 12, buncos: null }, { wins: 12 }],
    columns: { 'Column E (“X”)': { field: null, sample: '2, 0' } },
  })
})

test.for([
  ['2026-01-15,Bea,1O,8', 'Row 2, column C: “1O” isn’t a whole number from 0 to 60.'],
  ['2026-02-30,Bea,10,8', 'Row 2, column A: “2026-02-30” isn’t a date with a day, month and year.'],
  [
    'Jan 15,Bea,10,8',
    'Row 2, column A: the date “Jan 15” has no year. Add it, or put it in a title above the table.',
  ],
  ['2026-01-15,Bea,,8', 'Row 2, column C: Bea’s wins are blank. Type them, even if it’s 0.'],
  ['2026-01-15,Bea,10,8\n,bea,9,9', 'Row 3: bea has two different cards for Jan 15, 2026.'],
  ['1/15/26,Bea,10,8\n15/2/26,Bea,9,9', 'Row 3, column A: “15/2/26” isn’t a month-first date.'],
])('%j is refused by its cell', async ([rows, problem]) => {
  expect(await read('results', `Date,Name,Wins,Losses\n${rows}`)).toEqual([problem])
})

test.for([
  ['a picture', fs.readFileSync('app/apple-icon.png'), ['unreadable']],
  ['a list with a NUL in it', Buffer.from('Ann\rB\0ea\r'), ['unreadable', 'line 2']],
  ['a PDF', Buffer.from('%PDF-1.7\n'), ['unreadable']],
  ['another kind of zip', zipSync({ 'word/document.xml': new Uint8Array(9) }), ['unreadable']],
  ['a big file', Buffer.alloc(5 * MB + 1, 'a'), ['over-limit', '5 MB']],
  ['a zip bomb', zipSync({ 'xl/workbook.xml': new Uint8Array(51 * MB) }), ['over-limit', '50 MB']],
])('%s is refused', async ([, bytes, refusal]) => {
  await expect(sourceFrom(bytes)).rejects.toThrow(refused(...refusal))
})

test('a row with a name and no scores is listed as left out, and its date stands for the rows below', () => {
  const { cards, notes } = readResults({ text: 'Date,Name,Wins\n2026-01-15,Bea,\n,Ann,9' })
  expect([cards[0].date, notes]).toEqual([
    '2026-01-15',
    ['Row 2 has no scores, and is left out: “2026-01-15, Bea”.'],
  ])
})

test('a total is passed over wherever the names are, and a note that begins with the word is not one', () => {
  const { cards, problems } = readResults({
    text: 'Buncos,Losses,Wins,Name,Date,Note\n2,6,12,Ann,2026-01-15,Total luck\n7,72,72,TOTAL,,',
  })
  expect(problems).toEqual([])
  expect(cards).toMatchObject([{ name: 'Ann', wins: 12 }])
})

test.for([
  ['UTF-8', 'Ren=C3=A9e'],
  ['ISO-8859-1', 'Ren=E9e'],
])('a vCard 2.1 name in %s keeps its accent', async ([charset, name]) => {
  const card = `BEGIN:VCARD\nVERSION:2.1\nFN;CHARSET=${charset};ENCODING=QUOTED-PRINTABLE:${name}\nEND:VCARD`
  expect(JSON.stringify(await read('people', card))).toContain('Renée')
})
