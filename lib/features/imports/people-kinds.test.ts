import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { readPeopleFrom } from './people'

function read(text, options?) {
  const { people, problems, questions } = readPeopleFrom({ text }, options)
  const lines = people.map(({ name, email, phone, address, role }) =>
    [name, email, phone, address, role].filter(Boolean).join(' | '),
  )
  return [...problems, ...questions, ...lines]
}

const [NORA, OPAL] = ['Nora Quill | 608-555-0121', 'Opal Reyes | 608-555-0122']

test.for(
  Object.entries({
    'a form in other words':
      'Submitted,Can we text your cell?,Where can we reach you?,Favorite drink,Who are you?\n2026-08-14 18:02,Yes,608-555-0121,White Wine,Nora Quill\n2026-08-15 09:40,No,608-555-0122,Iced Tea,Opal Reyes',
    'headings that we have never seen': 'Digits,Gal\n608-555-0121,Nora Quill\n608-555-0122,Opal Reyes',
    '“Contact” over the names': 'Contact,Number\nNora Quill,608-555-0121\nOpal Reyes,608-555-0122',
    '“Contact” over the phones': 'Contact,Member\n608-555-0121,Nora Quill\n608-555-0122,Opal Reyes',
    'somebody to call in an emergency':
      'Emergency contact,Emergency phone,Player,Phone\nJim Quill,608-555-0171,Nora Quill,608-555-0121\nSam Reyes,608-555-0172,Opal Reyes,608-555-0122',
    'a hostess with two months, and a month with none':
      'Sep,Nora Quill,608-555-0121\nOct,Opal Reyes,608-555-0122\nNov,Nora Quill,608-555-0121\nDec,TBD,',
    'months typed before the names':
      'Hostesses 2026\nSeptember: Nora Quill 608-555-0121\nOct - Opal Reyes 608-555-0122',
    'first and last names with no header':
      'Nora,Quill,4/12/1960,608-555-0121\nOpal,Reyes,11/3/1958,608-555-0122',
    'labels in the cell':
      'Name,Numbers\nNora Quill,"H: 608-555-0171, C: 608-555-0121"\nOpal Reyes,608-555-0172 (home) 608-555-0122 (cell)',
    'labels after their numbers':
      'Name,Phone,Kind,Phone 2,Kind\nNora Quill,608-555-0171,Home,608-555-0121,Cell\nOpal Reyes,608-555-0122,Cell,608-555-0172,Work',
    'typed labels':
      'Nora Quill home 608-555-0171 cell 608-555-0121\nOpal Reyes, (h) 608-555-0172, (c) 608-555-0122',
    'labels on lines of their own':
      'Nora Quill\nHome: 608-555-0171\nCell: 608-555-0121\n\nOpal Reyes\n608-555-0122',
    'two numbers with only a space between':
      'Name,Phone\nNora Quill,608-555-0121 608-555-0171\nOpal Reyes,608-555-0122 or 608-555-0172',
    'two people in a cell': 'Name,Phone\nNora Quill & Opal Reyes,608-555-0121 / 608-555-0122',
    'two people on two lines of a cell': 'Name,Phone\n"Nora Quill\nOpal Reyes","608-555-0121\n608-555-0122"',
    'two people on a line': 'Nora Quill 608-555-0121 and Opal Reyes 608-555-0122',
    'asides in a form’s questions':
      'Your name (or nickname),Phone (only for Bunco or an emergency)\nNora Quill,608-555-0121\nOpal Reyes,608-555-0122',
    'a cell that is also for paying':
      'Venmo,Name,Cell / Zelle\n608-555-0171,Nora Quill,608-555-0121\n608-555-0172,Opal Reyes,608-555-0122',
    'a number in brackets that is not hers':
      'Name,Phone (spouse),Phone\nNora Quill,608-555-0171,608-555-0121\nOpal Reyes,608-555-0172,608-555-0122',
    'two lists under words that we don’t know':
      'Thursdays,Phone,Fridays,Phone\nNora Quill,608-555-0121,Opal Reyes,608-555-0122',
    'a count under the list': 'Nora Quill 608-555-0121\nOpal Reyes 608-555-0122\nTotal: 2 players',
    'an iPhone after the landline':
      'Name,Day phone,iPhone\nNora Quill,608-555-0171,608-555-0121\nOpal Reyes,608-555-0172,608-555-0122',
    'remarks and birthdays':
      'Nora Quill, 608-555-0121, no nuts\nOpal Reyes 608-555-0122 call after five, 4/12/1960',
    'invisible characters':
      '\u2060Nora\u00A0Qu\u00ADill \u202A608-555-0121\u202C\nOpal Reyes\u200D 608-\uFEFF555-0122',
  }),
)('%s', ([, text]) => {
  expect(read(text)).toEqual([NORA, OPAL])
})

test.for(
  Object.entries({
    'a row for the subs': 'Phone,Name\n608-555-0121,Nora Quill\n,SUBSTITUTES (1):\n608-555-0122,Opal Reyes',
    'a second header': 'Member,Phone\nNora Quill,608-555-0121\n\nCell,Subs\n608-555-0122,Opal Reyes',
    'lists side by side': 'Members,Phone,Subs,Phone\nNora Quill,608-555-0121,Opal Reyes,608-555-0122',
    'lists side by side under titles':
      'Regulars,,,Alternates,\nPhone,Name,,Phone,Name\n608-555-0121,Nora Quill,,608-555-0122,Opal Reyes',
    'her list, beside one under any name':
      'Our Girls,Phone,,Alternates,Phone\nNora Quill,608-555-0121,,Opal Reyes,608-555-0122',
    'a heading beside the members':
      'Name,Phone,Call if short,Phone\nNora Quill,608-555-0121,Opal Reyes,608-555-0122',
    'a row with more to say':
      'Name,Phone\nNora Quill,608-555-0121\nSubs/Alternates - call in this order,\nOpal Reyes,608-555-0122',
    'a row in one other word': 'Name,Phone\nNora Quill,608-555-0121\nExtras,\nOpal Reyes,608-555-0122',
    'a typed heading': 'Nora Quill 608-555-0121\nCall if we’re short:\nOpal Reyes 608-555-0122',
    'her answer on a form':
      'Name,Phone,How often?\nNora Quill,608-555-0121,\nOpal Reyes,608-555-0122,I’d like to sub',
    'a column with no heading': 'Nora Quill,608-555-0121,\nOpal Reyes,608-555-0122,Sub',
    'a note': 'Name,Phone,Notes\nNora Quill,608-555-0121,No nuts\nOpal Reyes,608-555-0122,Sub\nTotal,2,',
    'a star': 'Nora Quill 608-555-0121\nOpal Reyes* 608-555-0122\n* = sub',
    'a word after her number': 'Nora Quill 608-555-0121\nOpal Reyes 608-555-0122 (sub)',
    'a heading on her line': 'Members: Nora Quill 608-555-0121\nSubs: Opal Reyes 608-555-0122',
  }),
)('a sub is told by %s', ([, text]) => {
  expect(read(text)).toEqual([NORA, `${OPAL} | sub`])
})

test.for([
  ['people-subs-row.csv', [undefined, undefined, 'sub']],
  ['people-counted-headings.txt', [undefined, undefined, 'sub']],
])('%s gives each her role', ([file, roles]) => {
  const text = fs.readFileSync(path.join(import.meta.dirname, 'samples', file), 'utf8')
  expect(readPeopleFrom({ text }).people.map(({ role }) => role)).toEqual(roles)
})

test.for([
  'Nora Quill 608-555-0121 12 Oak St, Madison, WI 53703',
  'Nora Quill, 12 Oak St, Madison, WI 53703 608-555-0121',
  'Nora Quill\n12 Oak St\nMadison, WI 53703\n608-555-0121',
  'Where,Who,Cell\n"12 Oak St\nMadison, WI 53703",Nora Quill,608-555-0121',
  'Name,Street,City,Phone\nNora Quill,12 Oak St,"Madison, WI 53703",608-555-0121',
  'BEGIN:VCARD\nFN:Nora Quill\nTEL:608-555-0121\nADR;type=HOME:;;12 Oak St;Madison;WI 53703;;\nEND:VCARD',
])('the address is kept from %j', (text) => {
  expect(read(text)).toEqual([`${NORA} | 12 Oak St, Madison, WI 53703`])
})

test('April, May and June are people', () => {
  expect(read('April - 608-555-0121\nMay\nJune 608-555-0122')).toEqual([
    'April | 608-555-0121',
    'May',
    'June | 608-555-0122',
  ])
})

test.for([
  [
    'Nora Quill,Jim Quill,608-555-0121\nOpal Reyes,Sam Reyes,608-555-0122',
    'Are the names in column A? They could be in column B.',
  ],
  [
    'Name,Phone\nNora Quill,608-555-0121\n8/14/2026,608-555-0122',
    'Row 3, column A: “8/14/2026” doesn’t look like a name.',
  ],
  ['Name,Phone\n8/14/2026,608-555-0122', 'No column of names was found. Put “Name” above it.'],
  ['Name,Phone\nNora Quill,ask Jim', 'Row 2, column B: “ask Jim” doesn’t look like a phone number.'],
])('%j is not offered as sure', ([text, words]) => {
  expect(read(text)[0]).toBe(words)
})

test.for([
  ['Name,Phone\nNroa,608\nJunk,\nOpal Reyes,608-555-0122', 1, ['Nora Quill', '608-555-0121'], 1],
  ['Nroa nora@\nJunk\nOpal Reyes 608-555-0122', 0, ['Nora Quill 608-555-0121']],
  [
    'BEGIN:VCARD\nTEL:608\nBEGIN:VCARD\nFN:Junk\nBEGIN:VCARD\nFN:Opal Reyes\nTEL:608-555-0122',
    0,
    ['Nora Quill', '', '608-555-0121'],
  ],
])('a row of %j is corrected, and another left out', ([text, row, cells, column]) => {
  expect(Object.values(readPeopleFrom({ text }).places)).toEqual([{ sheet: 0, row, column }])
  const corrections = [
    { sheet: 0, row, cells },
    { sheet: 0, row: row + 1, leftOut: true },
  ]
  expect(read(text, { corrections })).toEqual([NORA, OPAL])
})

test.for([
  ['Birthday', 'March 12', '4th of Feb.', ['03-12', '02-04']],
  ['Date of birth', '3/12/1946', '2/29/48', ['03-12', '02-29']],
  ['When is your b-day?', '12.3.', '25.2.', ['03-12', '02-25']],
  ['DOB', '1946-03-12', '--02-04', ['03-12', '02-04']],
  ['Birthday', 'March 12', '0/0/00', ['03-12', undefined]],
  ['Husband’s birthday', 'March 12', 'Feb 4', [undefined, undefined]],
  ['Joined', 'March 12', 'Feb 4', [undefined, undefined]],
])('birthdays under “%s”: %s and %s', ([heading, nora, opal, birthdays]) => {
  const { people, problems, notes } = readPeopleFrom({
    text: `Name,${heading},Phone\nNora Quill,${nora},608-555-0121\nOpal Reyes,${opal},608-555-0122`,
  })
  expect(people.map(({ birthday }) => birthday)).toEqual(birthdays)
  expect([...problems, ...notes]).toEqual([])
})

test.for(['3/4', 'in the spring'])(
  'a birthday of “%s” is left out with a note, and she is not',
  (written) => {
    const { people, problems, notes } = readPeopleFrom({
      text: `Name,Birthday\nNora Quill,March 12\nOpal Reyes,${written}`,
    })
    expect(people.map(({ name, birthday }) => [name, birthday])).toEqual([
      ['Nora Quill', '03-12'],
      ['Opal Reyes', undefined],
    ])
    expect([problems, notes]).toEqual([[], [expect.stringContaining(`such as “${written}”, are left out`)]])
  },
)

test('members beside a list of subs are kept, with no details to go by', () => {
  expect(read('Dice Divas,Subs\nNora Quill,Opal Reyes\nPam Tully,')).toEqual([
    'Nora Quill',
    'Pam Tully',
    'Opal Reyes | sub',
  ])
})

test('a member who needs a sub is not one', () => {
  expect(read('Name,This month\nNora Quill,Need a sub\nOpal Reyes,Need a sub')).toEqual([
    'Nora Quill',
    'Opal Reyes',
  ])
})

test('a remark on a second line of her cell is not another person', () => {
  expect(read('Name,Phone\n"Nora Quill\nno nuts",608-555-0121')).toEqual([
    'Row 2: is “Nora Quill no nuts” someone’s name?',
    'Nora Quill no nuts | 608-555-0121',
  ])
})

test.for([
  [
    'Name,Cell,Neighbor,Her number\nNora Quill,608-555-0121,Opal Reyes,608-555-0122',
    'Is column C (“Neighbor”) another list of players?',
  ],
  [
    'Red Wine,608-555-0121,Nora Quill,nora@example.com\nRed Wine,608-555-0122,Opal Reyes,opal@example.com',
    'Is column A another list of players?',
  ],
  [
    'Quill,Nora,nora@example.com\nReyes,Opal,opal@example.com',
    'Is column A the first name, and column B the last?',
  ],
  [
    'Name,Phone\nNora Quill,608-555-0121\nMoved away,\nOpal Reyes,608-555-0122',
    'Row 3: is “Moved away” someone’s name?',
  ],
])('%j is asked about', ([text, question]) => {
  expect(readPeopleFrom({ text }).questions).toEqual([question])
})

test('among birthdays in both orders, only those that can be read one way are kept', () => {
  const { people } = readPeopleFrom({ text: 'Name,Birthday\nNora,3/12\nOpal,13/5\nPam,6/25\nJoy,7/30' })
  expect(people.map(({ birthday }) => birthday)).toEqual([undefined, '05-13', '06-25', '07-30'])
})

test.for([
  'Nora Quill 608-555-0121 landline\nOpal Reyes 608-555-0122',
  'Nora Quill (landline) 608-555-0121\nOpal Reyes cell 608-555-0122 landline 608-555-0172',
  'Nora Quill, 608-555-0121 (land line only); Opal Reyes, 608-555-0122',
  'Nora Quill\nLandline: 608-555-0121\nOpal Reyes\n608-555-0122 no landline',
  'Name,Phone\nNora Quill,608-555-0121 (landline)\nOpal Reyes,608-555-0122',
  'Name,Landline,Cell\nNora Quill,608-555-0121,\nOpal Reyes,608-555-0172,608-555-0122',
  'Name,Phone,Landline?\nNora Quill,608-555-0121,yes\nOpal Reyes,608-555-0122,no',
  'Name,Phone,Kind\nNora Quill,608-555-0121,Landline\nOpal Reyes,608-555-0122,Cell',
  'Name,Phone,Notes\nNora Quill,608-555-0121,landline - call her\nOpal Reyes,608-555-0122,no nuts',
])('she is to be phoned when all that she has is a landline: %j', (text) => {
  expect(read(text)).toEqual([NORA, OPAL])
  const [nora, opal] = readPeopleFrom({ text }).people
  expect([nora.byPhone, 'byPhone' in opal]).toEqual([true, false])
})
