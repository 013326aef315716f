import { expect, test } from 'vitest'
import { whatIsLeftOut } from './findings'
import { readResults } from './results'

// What a reader does not recognize is said to be left out, or is a question, and she can say what it is.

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
      'January 15, 2026\nNora - 12 wins, 2 buncos\nOpal: 6 wins and no buncos\n\nFebruary 19, 2026\n1. Nora W7 11L 0B\n2. Opal 11-7, 1 bunco',
    'cards that were typed in figures':
      '1/15/2026\nNora 12/6/2\nOpal 6-12-0\nThursday 2/19/26\nNora 7-11-0\nOpal 11/7/1',
    'a night that was moved':
      'Name,Wins,Buncos\nJanuary 15 2026,,\nNora,12,2\nOpal,6,0\nFebruary 19 2026 (moved from Feb 12),,\nNora,7,0\nOpal (Pam’s sub),11,1',
    'players across, with short years': 'Date,Nora,Opal\n1/15/26,12-6-2,6-12-0\n2/19/26,7-11-0,11-7-1',
    'a remark with three numbers in it':
      '1/15/2026\nName,Wins,Buncos\nNora,12,2\nPam had 12 and 6 and 2\nOpal,6,0\n2/19/2026\nNora,7,0\nOpal,11,1',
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

test('words after a typed card are its note, and a score is never taken for a prize', () => {
  const { cards } = readResults({ text: '1/15/2026\nNora - 12 wins, 2 buncos (sub for Pam)\nOpal - 6 wins' })
  expect(cards).toMatchObject([
    { name: 'Nora', wins: 12, buncos: 2, subFor: 'Pam' },
    { name: 'Opal', wins: 6 },
  ])
  expect(read('1/15/2026\nNora - 12 wins at table 2\nOpal - 6 wins at table 1')).toEqual([
    expect.stringContaining('No names with their wins'),
  ])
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
