import fs from 'node:fs'
import { expect, test } from 'vitest'
import { sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { whatIsLeftOut } from './findings'
import { readPeople, readPeopleFrom } from './people'
import { readResults } from './results'

// What a reader does not recognize is said to be left out, or is a question, and she can say what it is.

const sample = (name) => sourceFrom(fs.readFileSync(`${import.meta.dirname}/samples/${name}`))
const namesIn = ({ people }) => people.map(({ name }) => name)

test.for([
  ['people-pasted-mail.txt', ['Line 2 is left out: “Sent: Monday', 'Line 4 is left out: “Subject']],
  ['people-id-column.csv', ['Order #', 'Order Date', 'Quantity', 'Ticket Type', 'Attendee Status']],
  ['people-dated-lines.txt', ['“Jan 14”', '“Feb 11”', '“Mar 11”']],
  ['people-subs-row-with-note.csv', ['Column D (“Notes”)', 'call in this order']],
  ['people-apple-numbers.xlsx', ['Export Summary', 'Supplies']],
])('what is not used of %s is listed', async ([file, words]) => {
  const leftOut = whatIsLeftOut(readPeopleFrom(await sample(file)))
  expect(leftOut).toEqual(words.map((each) => expect.stringContaining(each)))
})

test('she can put back a hidden row, and say that a line is a player', async () => {
  const corrections = [{ sheet: 0, row: 2, leftOut: false }]
  const shown = readPeopleFrom(await sample('people-hidden-rows.xlsx'), { corrections })
  expect([namesIn(shown), shown.questions]).toEqual([['Tess Marlow', 'Una Birch', 'Vera Kline'], []])
  const source = { text: 'Ann\nBea\nTuesday Weld' }
  expect(namesIn(readPeopleFrom(source))).toEqual(['Ann', 'Bea'])
  expect(namesIn(readPeopleFrom(source, { corrections }))).toEqual(['Ann', 'Bea', 'Tuesday Weld'])
})

test('a sheet of subs is read with the members, and another when she says so', () => {
  const sheetOf = (name, person) => ({
    name,
    rows: [
      ['Name', 'Phone'],
      [person, '312-555-0101'],
    ],
  })
  const sheets = [sheetOf('Ours', 'Ann'), sheetOf('Subs', 'Bea'), sheetOf('Friends', 'Cat')]
  expect(readPeopleFrom({ sheets }).people).toMatchObject([{ name: 'Ann' }, { name: 'Bea', role: 'sub' }])
  expect(namesIn(readPeopleFrom({ sheets }, { sheets: { 0: false, 2: true } }))).toEqual(['Bea', 'Cat'])
})

test.for([
  ['Hi all,\nPlease bring five dollars\nAnn Park\nThanks!', ['Ann Park']],
  ['Ann Park 312-555-0101\nHusband: Jim 312-555-0102\nEmergency: 312-555-0103', ['Ann Park']],
  [
    'Treasurer: Ann Park\nBea Ortiz - no nuts\nSue van der Berg',
    ['Ann Park', 'Bea Ortiz', 'Sue van der Berg'],
  ],
  [
    'Thu Jan 14 Ann Park\nBea Ortiz (Feb 11)\nCat Lee 3/11\nMay - Dot',
    ['Ann Park', 'Bea Ortiz', 'Cat Lee', 'Dot'],
  ],
  [
    '---- Forwarded message ----\nFrom: Ann Park <ann@example.com>\nSubject: Thursday\n\nLove\nAnn',
    ['Ann Park'],
  ],
  ['Vice President - Ann Park\nAnniversary June 3\nMax\nKim Low', ['Ann Park', 'Max', 'Kim Low']],
  ['Lucky Sevens\n\nAnn Park\nBea Ortiz', ['Ann Park', 'Bea Ortiz']],
  ['🎲 Ann Park.......312-555-0101\n🎲 Bea Ortiz.', ['Ann Park', 'Bea Ortiz']],
  ['Ann Park\nMe\nGate code 1234\n7pm\nHostess provides dinner\nBring Your Own Drinks', ['Ann Park']],
  ['Ann Park\nBea Ortiz\n\nThanks,\nAnn', ['Ann Park', 'Bea Ortiz']],
  ['- [x] Ann Park\n- [ ] Bea Ortiz (new)', ['Ann Park', 'Bea Ortiz']],
  ['Name,Phone\nAnn Park NEW,312-555-0101\nOPEN,', ['Ann Park']],
  ['Table 1: Ann, Bea\nTable 2: Cat, Dot', ['Ann', 'Bea', 'Cat', 'Dot']],
  ['Here’s who we have so far: Ann, Bea and Cat', ['Ann', 'Bea', 'Cat']],
  ['Lucky Sevens\nMembers\nAnn Park\nBea Ortiz', ['Ann Park', 'Bea Ortiz']],
  ['Dice Divas\nTable 1\nAnn Park -- no email, 312-555-0101', ['Ann Park']],
  ['Ann Park\n\nSubs\nBea\nCat', ['Ann Park', 'Bea', 'Cat']],
  ['Ann Park\n\nBea\n\nCat', ['Ann Park', 'Bea', 'Cat']],
  ['Name,Phone\n"Van Dyke, Mary Jo",312-555-0101', ['Mary Jo Van Dyke']],
  ['1/14 Ann Park\nFebruary 11, 2027 - Bea Ortiz', ['Ann Park', 'Bea Ortiz']],
  ['Park, Ann <ann@example.com>; Ortiz, Bea <bea@example.com>', ['Ann Park', 'Bea Ortiz']],
  ['Park, Ann <ann@example.com>, Ortiz, Bea <bea@example.com>', ['Ann Park', 'Bea Ortiz']],
  ['Ann Park, Madison, 312-555-0101\nBea Ortiz, Jr., 312-555-0102', ['Ann Park', 'Bea Ortiz, Jr.']],
])('%j names %j', ([text, names]) => {
  const reading = readPeople(text)
  expect([namesIn(reading), reading.problems]).toEqual([names, []])
})

test('the dates in a typed list are birthdays only if its title says so', () => {
  const birthdaysUnder = (title) =>
    readPeople(`${title}\nAnn Park - March 3\nBea Ortiz - 11/30`).people.map(({ birthday }) => birthday)
  expect([birthdaysUnder('Bunco birthdays'), birthdaysUnder('Bunco hostesses')]).toEqual([
    ['03-03', '11-30'],
    [undefined, undefined],
  ])
})

test('a phone beside words that are no name is a question', () => {
  expect(readPeopleFrom({ text: 'Ann Park 312-555-0101\nBea is 312-555-0102' }).questions).toEqual([
    'Line 2: is “Bea is” someone’s name?',
  ])
})

test('of two e-mails she keeps the one that is not for work, and the other is said to be left out', () => {
  const reading = readPeopleFrom({
    text: 'Name,Work Email,Home Email\nAnn Park,ap@example.org,ann@example.com',
  })
  expect([reading.people[0].email, whatIsLeftOut(reading)]).toEqual([
    'ann@example.com',
    ['Row 2: “ap@example.org” is left out.'],
  ])
})

test('a town under a street is part of the address, and is not said to be left out', () => {
  expect(readPeople('Ann Park\n12 Elm St\nDublin, OH 43017')).toMatchObject({
    people: [{ address: '12 Elm St, Dublin, OH 43017' }],
    leftOut: [],
  })
})

test('a whole name after a label that is not known is a question', () => {
  expect(readPeopleFrom({ text: 'Ann Park\nSunshine Lady: Bea Ortiz' }).questions).toEqual([
    'Line 2: is “Bea Ortiz” someone’s name?',
  ])
})

test('winners can have the prizes down the side and the nights across', () => {
  const { cards, problems } = readResults({
    text: 'Bunco 2026\nPrize,Jan 15,Feb 19\nHostess,Tess,Una\nMost Wins,Una,Vera',
  })
  expect([
    problems,
    cards.map(({ date, name, prizes, isHostess }) => `${date} ${name} ${isHostess ? 'hosts' : prizes}`),
  ]).toEqual([
    [],
    [
      '2026-01-15 Tess hosts',
      '2026-01-15 Una Most Wins',
      '2026-02-19 Una hosts',
      '2026-02-19 Vera Most Wins',
    ],
  ])
})

test('a first line that could be a title, over people who all have phones, is a question', () => {
  const { questions } = readPeopleFrom({ text: 'Lucky Sevens\nAnn 312-555-0101\nBea 312-555-0102' })
  expect(questions).toEqual(['Line 1: is “Lucky Sevens” someone’s name?'])
})

test.for([
  'January 15, 2026\nHostess: Tess\nMost Wins: Una - 14\nMost Buncos - Vera and Tess',
  'January 15, 2026\nHostess: Tess\nMost Wins: Una with 14 (sorry all!)\nMost Buncos: Vera $10 & Tess $10',
  '1/15/2026\nHostess,Tess\nMost Wins,Una (14 wins)\nMost Buncos,Vera/Tess (tie)',
  'Lucky Sevens\nDate,Host,Most Wins,Most Buncos\n1/15/2026,Tess,Una: 14,Vera & Tess\n2/19/2026,Una,cancelled,',
])('the winners in %j', (text) => {
  const { cards, problems, questions, notes } = readResults({ text })
  expect([...problems, ...questions]).toEqual([])
  expect(notes).toContainEqual(expect.stringContaining('beside a winner’s name'))
  expect(cards).toMatchObject([
    { date: '2026-01-15', name: 'Tess', isHostess: true, prizes: ['Most Buncos'] },
    { name: 'Una', prizes: ['Most Wins'] },
    { name: 'Vera', prizes: ['Most Buncos'] },
  ])
})

test.for([
  'Date,Most Wins,# of Wins,Most Buncos,# of Buncos\n1/15/26,Una,14,Vera,3',
  'Date,Most Wins,Most Buncos\n1/15/26,Una,Vera (sub)',
  'Date,Most Wins,Most Buncos,Door Prize\n1/15/26,Una,Vera (sub for Ann),N/A\n2/19/26,"Cancelled, snow",,',
  'Prize,1/15/26\nMost Wins,Una\nMost Buncos,Vera',
  'January 15, 2026\nUna - Most Wins\nVera - Most Buncos',
])('two winners are in %j', (text) => {
  const { cards, problems, questions } = readResults({ text })
  expect([
    ...problems,
    ...questions,
    ...cards.map(({ date, name, prizes }) => `${date} ${name} ${prizes}`),
  ]).toEqual(['2026-01-15 Una Most Wins', '2026-01-15 Vera Most Buncos'])
})

test('prizes beside cards, and the words around a night’s date, are said to be left out', () => {
  const text = 'At Tess’s, 1/15/2026\nName,Wins,Prize\nNora,12,Most Wins'
  expect(whatIsLeftOut(readResults({ text }))).toEqual([
    'Column C (“Prize”) is left out.',
    'Row 1: only the date is taken from “At Tess’s 1/15/2026”.',
  ])
})

function read(text, options?) {
  const { cards, problems, questions } = readResults({ text }, options)
  return [
    ...problems,
    ...questions,
    ...cards.map(({ date, name, wins, buncos }) => `${date} ${name} ${wins}-${buncos ?? 0}`).sort(),
  ]
}

const TWO_NIGHTS = [
  '2026-01-15 Nora 12-2',
  '2026-01-15 Opal 6-0',
  '2026-02-19 Nora 7-0',
  '2026-02-19 Opal 11-1',
]

test.for(
  Object.entries({
    'players across the top': 'Date,Nora,Opal\n1/15/2026,12-6-2,6-12-0\n2/19/2026,7-11-0,11-7-1',
    'players over their wins and Buncos':
      ',Nora,,Opal,\nDate,Wins,Buncos,Wins,Buncos\n1/15/2026,12,2,6,0\n2/19/2026,7,,11,1\nTotal,19,2,17,1',
    'wins and Buncos in two grids':
      'Wins\nName,1/15/2026,2/19/2026,Total\nNora,12,7,19\nOpal,6,11,17\n\nBuncos\nName,1/15/2026,2/19/2026,Total\nNora,2,,2\nOpal,0,1,1',
    'cards that were typed in words':
      'January 15, 2026\nNora - 12 wins, 2 buncos\nOpal: 6 wins and no buncos\n\nFebruary 19, 2026\n1. Nora 7W 11L 0B\n2. Opal 11-7, 1 bunco',
    'cards that were typed in figures':
      '1/15/2026\nNora 12/6/2\nOpal 6-12-0\nThursday 2/19/26\nNora 7-11-0\nOpal 11/7/1',
    'a pivot table':
      'Date,Name,SUM of Wins,SUM of Buncos\n1/15/2026,Nora,12,2\n,Opal,6,0\n2/19/2026,Nora,7,0\n,Opal,11,1',
    'two grids with their titles in the corner':
      'Wins,1/15/26,2/19/26\nNora,12,7\nOpal,6,11\n\nBuncos,1/15/26,2/19/26\nNora,2,0\nOpal,0,1',
    'hostesses between the dates and the headings':
      ',1/15/26,,2/19/26,\nHostess,Opal,,Nora,\n,Wins,Buncos,Wins,Buncos\nNora,12,2,7,0\nOpal,6,0,11,1',
    'a total under each player':
      'Name,Date,Wins,Buncos\nNora,1/15/2026,12,2\n,2/19/2026,7,0\nNora Total,,19,2\nOpal,1/15/2026,6,0\n,2/19/2026,11,1\nOpal Total,,17,1',
    'a sub beside the member whom she played for':
      'Date,Member,Sub,Wins,Buncos\n1/15/2026,Nora,,12,2\n1/15/2026,Pam,Opal,6,0\n2/19/2026,Nora,,7,0\n2/19/2026,Opal,-,11,1',
    'two grids with players across':
      'Buncos,Nora,Opal\n1/15/2026,2,0\n2/19/2026,0,1\n\nWins,Nora,Opal\n1/15/2026,12,6\n2/19/2026,7,11',
    'two grids side by side':
      'WINS,,,,,BUNCOS\n\nName,1/15/26,2/19/26,Total,,Name,1/15/26,2/19/26\nNora,12,7,19,,Opal,0,1\nOpal,6,11,17,,Nora,2,\nPam,,,0,,Pam,0,0\nTotal,18,18,36,,,2,1',
    'two grids beside one list of names':
      'Bunco 2026\n,Wins,,Buncos,\nPlayer,Jan 15,Feb 19,Jan 15,Feb 19\nNora,12,7,2,0\nOpal,6,11,0,1',
    'two grids side by side, with players across':
      'Buncos,Nora,Opal,,Wins,Nora,Opal\n1/15/26,2,0,,1/15/26,12,6\n2/19/26,0,1,,2/19/26,7,11',
    'two grids beside one list of dates':
      ',Wins,,Buncos,\nDate,Nora,Opal,Nora,Opal\n1/15/2026,12,6,2,0\n2/19/2026,7,11,0,1',
    'a date in figures after a title that names its month':
      'January Bunco - 1/15/2026\nName,Wins,Buncos\nNora,12,2\nOpal,6,0\nFebruary Bunco - 2/19/2026\nName,Wins,Buncos\nNora,7,0\nOpal,11,1',
    'a name beside her first row':
      'Name,Date,Wins,Buncos\nNora,1/15/2026,12,2\n,2/19/2026,7,0\nOpal,1/15/2026,6,0\n,2/19/2026,11,1',
    'a name above her rows':
      'Date,Wins,Buncos\nNora\n1/15/2026,12,2\n2/19/2026,7,0\nOpal\n1/15/2026,6,0\n2/19/2026,11,1',
    'a name above her rows, in its own column':
      'Name,Date,Wins,Buncos\nNora,,,\n,1/15/2026,12,2\n,2/19/2026,7,0\nOpal,,,\n,1/15/2026,6,0\n,2/19/2026,11,1',
    'a name above her own table':
      'Nora\nDate,Wins,Buncos\n1/15/2026,12,2\n2/19/2026,7,0\n\nOpal\nDate,Wins,Buncos\n1/15/2026,6,0\n2/19/2026,11,1',
    'a footer under each night':
      'Date,Name,Wins,Buncos\n1/15/2026,Nora,12,2\n,Opal,6,0\n,High score,12,2\n2/19/2026,Nora,7,0\n,Opal,11,1\n,Most,11,1',
    'rounds that are numbered from 2':
      '1/15/2026\nName,2,3,4,5,6,Wins,Buncos\nNora,W,W,L,W,W,12,2\nOpal,L,L,W,L,L,6,0\n2/19/2026\nName,2,3,4,5,6,Wins,Buncos\nNora,W,W,L,W,W,7,0\nOpal,L,L,W,L,L,11,1',
  }),
)('%s', ([, text]) => {
  expect(read(text)).toEqual(TWO_NIGHTS)
})

test.for([
  ['Name,1/15/2026,2/19/2026\nNora,2,1\nOpal,0,3', 'don’t look like wins'],
  ['Dues 2026\nName,1/15/2026,2/19/2026\nNora,7,7\nOpal,7,14', 'don’t look like wins'],
  [
    '1/15/2026\nName,Wins\nNora,9\n2/19/2026\nScores by Vera 3/22/2026\nName,Wins\nNora,8',
    'Row 5 has another date',
  ],
  ['Money won\nName,1/15/2026,2/19/2026\nNora,8,11\nOpal,10,7', 'don’t look like wins'],
  ['Date,Name,Sub,Wins\n1/15/2026,Nora,,12\n1/15/2026,Pam,Opal,6', 'the sub who played in her place?'],
  ['Name,1/15/2026,1/15/2026\nNora,12,2', 'Nora has two different cards'],
  ['Lucky Sevens\nDate,Wins\n1/15/2026,12', 'Row 1: is “Lucky Sevens” someone’s name?'],
  ['Points\nName,1/15/2026,2/19/2026\nNora,212,187', 'points and not wins'],
  ['Name,Wins,Buncos\nNora,12,2\nOpal,6,0', 'Are these each player’s totals'],
  ['Date,Name,Wins\n1/15/2026,Nora,12\n,Door money,6', 'is “Door money” someone’s name?'],
  ['Date,Name,Wins\n1/15/2026,Nora,12\n,,6,1', 'these scores have no name'],
])('%j is not taken on trust', ([text, words]) => {
  expect(read(text)[0]).toContain(words)
})

test('a card with a sub beside the member is the sub’s', () => {
  const { cards } = readResults({ text: 'Date,Member,Sub,Wins\n1/15/2026,Pam,Opal,6' })
  expect(cards).toMatchObject([{ name: 'Opal', role: 'sub', subFor: 'Pam' }])
})

test('one choice says what a whole grid holds', () => {
  const text = 'Buncos 2026\nName,1/15,2/19\nNora,12,7'
  const [label] = Object.entries(readResults({ text }).columns).find(([, { field }]) => field === 'buncos')
  expect(read(text, { columns: { [label]: 'wins' } })).toEqual([
    '2026-01-15 Nora 12-0',
    '2026-02-19 Nora 7-0',
  ])
})
