import { expect, test } from 'vitest'
import { readPeople } from './people'

const THREE = [
  { name: 'Ann Park', email: 'ann@example.com', phone: '312-555-0101' },
  { name: 'Renée O’Neil', email: 'renee@example.com', phone: '312-555-0102' },
  { name: 'Bea Ortiz', email: null, phone: '312-555-0103' },
]

test.for([
  [
    'a numbered list',
    '1. Ann Park <ann@example.com> 312-555-0101\n\n2. Renée O’Neil - renee@example.com, 312-555-0102\n3. Bea Ortiz  312-555-0103',
  ],
  [
    'bullets under a heading',
    'Our group:\r\n• Ann Park (Ann@Example.com) cell: 312-555-0101\r\n- Renée O’Neil 312-555-0102 renee@example.com\r\n* Bea Ortiz: 312-555-0103',
    'Our group:',
  ],
  [
    'spreadsheet cells',
    'Ann\tPark\tann@example.com\t312-555-0101\nRenée\tO’Neil\trenee@example.com\t312-555-0102\nBea\tOrtiz\t\t312-555-0103',
  ],
  [
    'a header under a title',
    'Thursday Bunco;;;\n;;;\nCell;FIRST NAME;LAST NAME;E-mail Address\n312-555-0101;Ann ;Park;ann@example.com\n312-555-0102;Renée;O’Neil;renee@example.com\n;;;\n312-555-0103;Bea;Ortiz;n/a',
    'Thursday Bunco',
  ],
  [
    'a phone’s details on their own lines',
    'Ann Park\nann@example.com\n312-555-0101\n\nRenée O’Neil\n312-555-0102\nrenee@example.com\nBea Ortiz\n312-555-0103',
  ],
])('%s', ([, pasted, ...leftOut]) => {
  expect(readPeople(pasted)).toEqual({
    people: THREE,
    problems: [],
    leftOut: leftOut.map((words) => expect.stringContaining(words)),
  })
})

test('subs are told by their heading or their mark', () => {
  const { people } = readPeople('Ann\nLinda B (sub)\nSubs:\nWanda\nMembers\nBea')
  expect(people.map(({ name, role }) => [name, role])).toEqual([
    ['Ann', undefined],
    ['Linda B', 'sub'],
    ['Wanda', 'sub'],
    ['Bea', undefined],
  ])
})

test.for([
  ['Ann, Bea, Cat and Dot', ['Ann', 'Bea', 'Cat', 'Dot']],
  ['Ann Park, Bea Ortiz\nCat Lee, Dot Hale', ['Ann Park', 'Bea Ortiz', 'Cat Lee', 'Dot Hale']],
  ['```csv\nAnn\n=====\nBea\n```', ['Ann', 'Bea']],
  ['Deb Miller - cell 312.555.0104\nAnn Park, Home 312-555-0101', ['Deb Miller', 'Ann Park']],
  ['Bea 312-555-0103 (home) email bea@example.com\nCat - tel. 312-555-0105', ['Bea', 'Cat']],
  [
    'Ann Home 312-555-0101\nBea Douglas-Home 312-555-0103\nCat Cell',
    ['Ann Home', 'Bea Douglas-Home', 'Cat Cell'],
  ],
  ['Guest R\nGuest S', ['Guest R', 'Guest S']],
  ['Park, Ann\nOrtiz, Bea', ['Ann Park', 'Bea Ortiz']],
  ['To: "Park, Ann" <ann@example.com>, Bea <bea@example.com>', ['Ann Park', 'Bea']],
  ['Ann <ann@example.com>; Bea <bea@example.com>', ['Ann', 'Bea']],
  ['Name\nSue B.\nMary-Kate\n<b>Sue</b>\n=1+1', ['Sue B.', 'Mary-Kate', '<b>Sue</b>', '=1+1']],
])('%j names %j', ([pasted, names]) => {
  expect(readPeople(pasted).people.map(({ name }) => name)).toEqual(names)
})

test.for([
  ['bea@example.com\nAnn', 'Line 1: “bea@example.com” needs a name in front of it.'],
  ['Ann\nBea bea@example', 'Line 2: “bea@example” doesn’t look like an e-mail address.'],
  ['x'.repeat(101), 'Line 1: a name can have at most 100 characters.'],
  ['Ann\n'.repeat(6000), 'That is too long. A group can have 500 players.'],
])('bad input %# is named', ([pasted, problem]) => {
  expect(readPeople(pasted).problems).toEqual([problem])
})
