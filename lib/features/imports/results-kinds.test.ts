import { expect, test } from 'vitest'
import { whatIsLeftOut } from './findings'
import { readResults } from './results'

function read(text, options?) {
  const { cards, problems, questions } = readResults(typeof text === 'string' ? { text } : text, options)
  const lines = cards.map(
    ({ date, name, wins, losses, buncos }) => `${date} ${name} ${wins}-${losses}-${buncos ?? 0}`,
  )
  return [...problems, ...questions, ...lines]
}

const NIGHT = ['2026-03-19 Nora 4-2-1', '2026-03-19 Opal 2-4-0']

test.for(
  Object.entries({
    'a form in other words':
      'Timestamp,How many Buncos did you roll?,Rounds you lost,Who are you?,Rounds you won,Which night was it?\n3/20/2026 8:01:12,1,2,Nora,4,3/19/2026\n3/20/2026 8:14:40,0,4,Opal,2,3/19/2026',
    'money with no sign under “Won”':
      'Date,Name,Won,W,L,B\n2026-03-19,Nora,20,4,2,1\n2026-03-19,Opal,0,2,4,0',
    'a running total':
      'Date,Name,Season Wins,Mini Buncos,Total Wins,Total Losses,# of Buncos\n2026-03-19,Nora,30,3,4,2,1\n2026-03-19,Opal,21,2,2,4,0',
    'a hostess on each row': 'Hostess,When,Lady,W,L,B\nPam,2026-03-19,Nora,4,2,1\nPam,2026-03-19,Opal,2,4,0',
    'rounds and no totals': '3/19/2026\nName,R1,R2,R3,R4,R5,R6,Buncos\nNora,W,W,L,W,W,L,1\nOpal,L,L,W,L,L,W,',
    'rounds as ones and noughts': '3/19/2026\n,1,2,3,4,5,6,Buncos\nNora,1,1,0,1,1,0,1\nOpal,0,0,1,0,0,1,0',
    'a Bunco marked in its round': '3/19/2026\nName,1,2,3,4,5,6\nNora,W,WB,L,W,W,L\nOpal,L,L,W,L,L,W',
    'wins for each set': 'Date,Name,Set 1,Set 2,Losses,Buncos\n3/19/2026,Nora,3,1,2,1\n,Opal,0,2,4,',
    'every figure for each set':
      '3/19/2026\nName,Game 1 Wins,Game 1 Losses,Game 1 Buncos,Game 2 Wins,Game 2 Losses,Game 2 Buncos\nNora,3,0,,1,2,1\nOpal,0,3,,2,1,',
    'sets over the headings':
      'March 19 2026\n,1st set,,2nd set,,\nName,W,L,W,L,Buncos\nNora,3,0,1,2,1\nOpal,0,3,2,1,0',
    'a card for each set': 'Date,Name,Set 1,Set 2,Buncos\n3/19/2026,Nora,3-0,1-2,1\n,Opal,0-3,2-1,0',
    'sets and their totals':
      'Date,Name,Wins (set 1),Wins (set 2),Total wins,Losses,Buncos\n3/19/2026,Nora,3,1,4,2,1\n,Opal,,,2,4,0',
    'sets and a sum of the season':
      'Date,Name,W1,L1,W2,L2,Season wins,Buncos\n3/19/2026,Nora,3,0,1,2,31,1\n,Opal,0,3,2,1,20,0',
    'a column each for the year, month and day':
      'Year,Month,Day,Name,Wins,Losses,Buncos\n2026,3,19,Nora,4,2,1\n2026,3,19,Opal,2,4,0',
    'a year, month and day with decimal points':
      'Year,Month,Day,Name,Wins,Losses,Buncos\n2026.0,3.0,19.0,Nora,4,2,1\n2026.00,３,19.00,Opal,2,4,0',
    'a month and a day, given once beside someone who was away':
      'Bunco 2026\nDay,Month,Name,Wins,Losses,Buncos\n19th,March,Pam,absent\n,,Nora,4,2,1\n,,Opal,2,4,0',
    'the year beside the date':
      'Year,Date,Name,Wins,Losses,Buncos\n2026,Mar 19,Nora,4,2,1\n,3/19/2026,Opal,2,4,0',
    'points for each round':
      'Date,Name,Round 1,Round 2,Round 3,Wins,Losses,Buncos\n3/19/2026,Nora,21,9,14,4,2,1\n3/19/2026,Opal,3,8,12,2,4,0',
    'a date and a hostess over the table':
      'Date:,"March 19, 2026"\nHostess:,Pam\n\nName,Wins,Losses,Buncos\nNora,4,2,1\nOpal,2,4,0',
    'the traveler and the ghost':
      'Date,Name,Wins,Losses,Traveling Bunco,Bunco\n3/19/2026,Nora,4,2,0,1\n,Ghost,3,3,0,2\n,Opal,2,4,1,0',
    'the season’s sums after the nights':
      'Dice Divas 2025-26 (est. 2009)\n,Mar 19,,,Apr 16,,,YTD,,\n,B,W,L,B,W,L,B,W,L\nNora,1,4,2,,,,1,4,2\nOpal,0,2,4,,,,0,2,4',
    'each figure named before its count':
      'March 19 2026\n1. Nora: Wins 4, Losses 2, Buncos 1\n2. Opal: Wins 2, Losses 4',
    'counts in words': 'March 19 2026\nNora 4 wins, two losses and a bunco\nOpal 2 wins, 4 losses, no Buncos',
    'columns lined up with spaces':
      'March 19, 2026\n\nName   Wins  Losses  Buncos\nNora    4     2       1\nOpal    2     4       0',
    'a row for each figure':
      'Player,,3/19/2026\nNora,Wins,4\n,Losses,2\n,Buncos,1\nOpal,Wins,2\n,Losses,4\n,Buncos,0',
    'the pot under the cards': '3/19/2026\nName,Wins,Losses,Buncos\nNora,4,2,1\nOpal,2,4,0\nPot,$20',
    absences:
      'Date,Name,Wins,Losses,Buncos\n3/19/2026,Pam,ABSENT,0,0\n,Nora,4,2,1\n,Joy,out sick,,\n,Kim,A,A,A\n,Una,away till April 16,,\n,Opal,2,4,0',
    'dates in notes':
      'Bunco 2026\nMar 19\nName,W,L,B,Notes\nNora,4,2,1,Apr 2\nPam,,,,Apr 16\nNext game Apr 16\nOpal,2,4,0',
  }),
)('%s', ([, text]) => {
  expect(read(text)).toEqual(NIGHT)
})

test.for([
  [
    'Timestamp,Name,Wins,Losses,Buncos\n3/19/2026 21:40:12,Nora,4,2,1\n3/19/2026 9:44:40 PM,Opal,2,4,0',
    'Is the night’s date in column A (“Timestamp”)? It may be when the form was sent.',
  ],
  [
    'Date,Name,Won,Good,Losses,Buncos\n2026-03-19,Nora,$20,4,2,1\n2026-03-19,Opal,$0,2,4,0',
    'Is column D (“Good”) the wins?',
  ],
  [
    'Date,Name,Table,Wins,Bad,Buncos\n2026-03-19,Nora,1,4,2,1\n2026-03-19,Opal,2,2,4,0',
    'Is column E (“Bad”) the losses?',
  ],
])('%j is proposed rightly, as one question', ([text, question]) => {
  expect(read(text)).toEqual([question, ...NIGHT])
})

const datesUnder = (title, dates) =>
  read(`${title}\nDate,Name,Wins\n${dates.map((date) => `${date},Nora,9`).join('\n')}`).map((line) =>
    line.replace(' Nora 9-null-0', ''),
  )

test.for([
  ['Bunco 2025', ['Nov 13', 'Dec 11', 'Jan 8'], ['2025-11-13', '2025-12-11', '2026-01-08']],
  ['Bunco 2025', ['Jan 8', 'Dec 11', 'Nov 13'], ['2026-01-08', '2025-12-11', '2025-11-13']],
  ['Bunco 2025', ['Nov 13', 'Jun 12', 'Jan 9'], ['2025-11-13', '2025-06-12', '2025-01-09']],
  ['Bunco 2025', ['Jan 25', 'Feb 22'], ['2025-01-25', '2025-02-22']],
  ['Bunco 2025', ['Jan-16', 'Feb-20'], ['2025-01-16', '2025-02-20']],
  ['2025/26', ['3/12', '10/16', '1/8'], ['2026-03-12', '2025-10-16', '2026-01-08']],
  ['Season 25-26', ['Jan 8'], ['2026-01-08']],
  ['Season ending May 2026', ['Sep 11', 'May 14'], ['2025-09-11', '2026-05-14']],
  ['Bunco 2025\nUpdated 1/20/2026', ['Mar 13'], ['2025-03-13']],
])('under %j, %j have their years', ([title, dates, expected]) => {
  expect(datesUnder(title, dates)).toEqual(expected)
})

test.for([
  [['Sep-24', 'Oct-24', 'Jan-25'], 'Row 3, column A: “Sep-24” is a month with no day.'],
  [['Jan 25', 'Feb 25'], 'Row 3, column A: “Jan 25” is a month with no day.'],
  [['January 2025'], 'Row 3, column A: “January 2025” is a month with no day.'],
  [['March'], 'Row 3, column A: “March” is a month with no day.'],
  [['Nov 13', 'Feb 13', 'Oct 9', 'Jan 9'], 'Row 6, column A: is “Jan 9” Jan 9, 2025?'],
])('%j are not guessed at', ([dates, words]) => {
  expect(datesUnder('Bunco 2025', dates)[0]).toContain(words)
})

test.for([
  ['Date,Name,Wins\n2026-03-19,Nora,60', 'Row 2: did Nora really have 60 wins in one night?'],
  ['Date,Name,W,L\n2026-03-19,Nora,17,9\n,Opal,9,9\n,Pam,8,10\n,Joy,10,8', 'did Nora really have 26 rounds'],
  ['Date,Name,Won\n2026-03-19,Nora,20\n,Opal,0', 'Is column C (“Won”) the wins?'],
  ['Date,Name,Won,Lost\n2026-03-19,Nora,20,5\n,Opal,0,13', 'Is column C (“Won”) the wins?'],
  ['2026-03-19,Nora,13,5\n2026-03-19,Opal,5,13', 'Is column C the wins?'],
  ['3/19/2026\nName,1,2,3,4,5,6\nNora,W,B,L,W,W,L', 'Is a round that is marked “B” a win, with a Bunco?'],
  [
    '3/19/2026\nName,1,2,3,4,5,6\nNora,W,X,W,X,X,W\nOpal,X,W,X,W,W,X',
    'Is a round that is marked “X” a loss?',
  ],
  ['3/19/2026\nName,1,2,3,4,5,6\nNora,W,T,L,W,W,L', 'Row 3, column C: “T” isn’t a W or an L.'],
  ['Date,Name,Round 1,Round 2,Round 3\n3/19/2026,Nora,4,2,5', 'Are the wins the sum of'],
  ['Year,Month,Day,Name,Wins\n2026,2,19,Nora,9\n,3,,Nora,8', '“March 2026” is a month with no day.'],
  ['Year,Month,Day,Name,Wins\n2026,2,19,Nora,9\n,13,5,Nora,8', '“month 13” isn’t a date'],
  ['Timestamp,Name,Wins\n3/20/2026 8:01:12,Nora,13', 'It may be when the form was sent.'],
  ['Date,Name,Wins\n2026-03-19,Nora,13\n2026-03-19,3/19/2026,5', '“3/19/2026” doesn’t look like a name.'],
  [
    {
      sheets: [
        {
          name: 'A',
          rows: [
            ['Name', '2025-01-01', '2025-02-01'],
            ['Nora', '9', '8'],
          ],
        },
      ],
    },
    'the first of a month',
  ],
])('%j is not offered as sure', ([text, words]) => {
  expect(read(text)[0]).toContain(words)
})

test.for([
  ['W,B,L,W,W,L', '4-2-1'],
  ['W,X,W,W,X,W', '4-2-0'],
  ['W,X,L,W,-,W', '3-1-0'],
  ['W,,W,W,,W', '4-null-0'],
  ['1,,1,1,,1', '4-null-0'],
])('the rounds %s come to %s', ([marks, card]) => {
  expect(read(`3/19/2026\nName,1,2,3,4,5,6\nNora,${marks}`).at(-1)).toBe(`2026-03-19 Nora ${card}`)
})

test('points for each of twelve rounds are added up', () => {
  const rounds = Array.from({ length: 12 }, (_, index) => index + 1)
  const text = `Date,Name,Wins,${rounds.map((round) => `Round ${round} points`)}\n3/19/2026,Nora,7,${rounds}`
  expect(readResults({ text }).cards).toMatchObject([{ wins: 7, points: 78 }])
})

test('more wins than the group plays rounds are a question, unless the night’s cards agree on more', () => {
  const header = 'Date,Name,Wins,Losses\n2026-03-19'
  expect(read(`${header},Nora,20,`, { rounds: 18 })[0]).toContain('20 wins')
  expect(read(`${header},Nora,20,4\n,Opal,4,20`, { rounds: 18 })[0]).toBe('2026-03-19 Nora 20-4-0')
})

test.for([
  ['Pam Tully (sub for Opal)', 'sub', 'Opal'],
  ['Pam Tully [Sub]', 'sub', ''],
  ['Pam Tully subbing for Opal Reyes', 'sub', 'Opal Reyes'],
  ['Pam Tully (for Opal)', 'sub', 'Opal'],
  ['Pam Tully (S)', 'sub', ''],
  ['Pam Tully - S', 'sub', ''],
  ['Pam Tully (sub - Opal)', 'sub', 'Opal'],
  ['Pam Tully*', 'sub', ''],
  ['SUB: Pam Tully', 'sub', ''],
  ['Sub - Pam Tully', 'sub', ''],
  ['Pam Tully (guest)', 'guest', ''],
  ['Pam Tully (hostess)', '', ''],
  ['Pam Tully - treasurer', '', ''],
])('%s', ([name, role, subFor]) => {
  const { cards } = readResults({ text: `Date,Name,Wins\n2026-03-19,${name},9\n* = sub` })
  expect(cards).toMatchObject([{ name: 'Pam Tully', role, subFor }])
})

test('a cell is corrected, and a row that is left out still gives its date to those below', () => {
  const text = 'Date,Name,Wins,Losses,Buncos\n2026-02-19,Joy,3,3\n2026-03-19,Junk,99\n,Nora,A4,2,1\n,Opal,2,4'
  const corrections = [
    { sheet: 0, row: 1, leftOut: true },
    { sheet: 0, row: 2, leftOut: true },
    { sheet: 0, row: 3, cells: ['', 'Nora', '4', '2', '1'] },
  ]
  expect(read(text, { corrections })).toEqual(NIGHT)
})

test('the accounts beside the scores are left out, and are said to be', () => {
  const sheetOf = (name, text) => ({ name, rows: text.split('\n').map((line) => line.split(',')) })
  const sheets = [
    sheetOf('Money', 'Date,Who,In,Out\n2026-03-19,Pam,5,0\n2026-03-19,Joy,5,3\n2026-03-19,,12,1'),
    sheetOf('March', 'Date,Name,Wins,Losses,Buncos\n2026-03-19,Nora,4,2,1\n2026-03-19,Opal,2,4,0'),
  ]
  expect(read({ sheets })).toEqual(NIGHT)
  expect(whatIsLeftOut(readResults({ sheets }))).toEqual(['Sheet “Money” is left out.'])
})

test('a line of the accounts with a sum paid out is not a heading over a round', () => {
  const accounts = [
    ['Date', 'For', 'What', 'Cash', 'Owed'],
    ['2026-03-19', 'Mar 19, 2026', 'Buy-in: Pam', '5', ''],
    ['2026-03-19', 'Mar 19, 2026', 'Prize: Joy', '-25', ''],
    ['2026-03-19', 'Mar 19, 2026', 'Buy-in: Joy', '5', ''],
    ['2026-03-19', '', '', '12', '3'],
  ]
  const scores = [
    ['Date', 'Name', 'Wins', 'Losses', 'Buncos'],
    ['2026-03-19', 'Nora', '4', '2', '1'],
    ['2026-03-19', 'Opal', '2', '4', '0'],
  ]
  const sheets = [
    { name: 'Money', rows: accounts },
    { name: 'March', rows: scores },
  ]
  expect(whatIsLeftOut(readResults({ sheets }))).toEqual(['Sheet “Money” is left out.'])
})

test.for([
  ['Total', '21'],
  ['Avg', '10.5'],
  ['Best', '12'],
])('days across, with “%s” after them', ([heading, figure]) => {
  expect(read(`Bunco 2025-2026\nName,9/18,1/15,${heading}\nNora,12,9,${figure}`)).toEqual([
    '2025-09-18 Nora 12-null-0',
    '2026-01-15 Nora 9-null-0',
  ])
})

const afterANight = (heading) => read(`Name,Wins\nJanuary 15 2026\nNora,9\n${heading}\nOpal,8`)

test.for(['February 2026', 'February', 'May at Joy’s', 'February (at Joy’s)'])(
  'the cards under “%s” never join the night before',
  (heading) => {
    expect(afterANight(heading)).toEqual([
      expect.stringContaining(`Row 4, column A: “${heading}”`),
      '2026-01-15 Nora 9-null-0',
    ])
  },
)

test.for([
  ['Feb 19 2026 (back at Joy’s)', '2026-02-19'],
  ['April', '2026-01-15'],
  ['June (away)', '2026-01-15'],
])('the cards under “%s” are of %s', ([heading, date]) => {
  expect(afterANight(heading)).toEqual(['2026-01-15 Nora 9-null-0', `${date} Opal 8-null-0`])
})

test.for([
  ['Nora 4 wins, bunco\nOpal 2 wins', '“bunco” isn’t a whole number'],
  ['Name  Wins  Losses  Buncos\nNora  4             1', '“4 1” isn’t a whole number'],
])('a figure that is missing from %j is not guessed', ([lines, words]) => {
  expect(read(`March 19 2026\n${lines}`)[0]).toContain(words)
})

test.for([
  'Winners 2026\n3/19 - Most wins: Nora, Most Buncos: Opal\n4/16: Most Buncos: Nora; Most wins: Opal',
  'March 19 2026\nMost wins Nora\nMost Buncos Opal\n\nApril 16 2026\nMost wins Opal\nMost Buncos Nora',
])('the winners in %j', (text) => {
  expect(readResults({ text }).cards.map(({ date, name, prizes }) => `${date} ${name} ${prizes}`)).toEqual([
    '2026-03-19 Nora Most wins',
    '2026-03-19 Opal Most Buncos',
    '2026-04-16 Opal Most wins',
    '2026-04-16 Nora Most Buncos',
  ])
})
