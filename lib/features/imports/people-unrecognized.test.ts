import fs from 'node:fs'
import { expect, test } from 'vitest'
import { sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { whatIsLeftOut } from './findings'
import { readPeople, readPeopleFrom } from './people'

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
  [
    'Ann Park - need her number\nBea Ortiz (Cat’s sister)\nLinda (tall)',
    ['Ann Park', 'Bea Ortiz', 'Linda (tall)'],
  ],
  ['🎲 Ann Park.......312-555-0101\n🎲 Bea Ortiz.', ['Ann Park', 'Bea Ortiz']],
  ['Ann Park $10\nBea Ortiz\n\nDues $10\nChristmas Party', ['Ann Park', 'Bea Ortiz']],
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

test('a first line that could be a title, over people who all have phones, is a question', () => {
  const { questions } = readPeopleFrom({ text: 'Lucky Sevens\nAnn 312-555-0101\nBea 312-555-0102' })
  expect(questions).toEqual(['Line 1: is “Lucky Sevens” someone’s name?'])
})

test('the words before a line of names can make them subs, and words that are not known leave them out', () => {
  const { people, leftOut } = readPeople('Cat Lee\nSub list: Ann Park, Bea Cole\nLadies who left: Dot, Eve')
  expect(people.map(({ name, role }) => `${name} ${role}`)).toEqual([
    'Cat Lee undefined',
    'Ann Park sub',
    'Bea Cole sub',
  ])
  expect(leftOut).toEqual([expect.stringContaining('Dot, Eve')])
})
