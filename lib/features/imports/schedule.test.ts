import { expect, test } from 'vitest'
import { refused } from '@/testing/refused'
import { readSchedule } from './schedule'

const NAMES = ['Tess Marlow', 'Una Birch', 'May Fry', 'Linda Hart', 'Linda Kay', 'Renée O’Neil']

function read(text, today = '2026-12-01') {
  const { nights, questions } = readSchedule({ text }, { names: NAMES, today })
  return [...questions, ...nights.map(({ date, hostess, doubt }) => doubt ?? `${date} ${hostess}`)]
}

test.for([
  'Thursday, January 14th - Tess\nThurs. Feb 11 at Una’s',
  '1. Jan 14: tess marlow\n2. Feb 11: UNA',
  'Jan 14 Tess, Feb 11 Una',
  'Hi ladies! Here’s the lineup: Jan 14 Tess, Feb 11 Una. Let me know if you need to swap!',
  'Tess will take Jan 14\nUna is doing Feb 11',
  'Month,Date,Host\nJanuary,1/14/2027,Tess\nFebruary,2027-02-11,Una',
  'Month,Date,Host\nJanuary,14-Jan,Tess\nFebruary,Feb 11,Una',
  'January 1/14/2027 Tess\nFebruary: Feb 11 Una',
  'Jan 14 Tess\nFeb 11 Una\n\nBirthdays\nTess June 3\nUna Aug 19',
  'Birthdays:\n\nTess June 3\n\nHosting\nJan 14 Tess\nFeb 11 Una',
  'From: Zelda\nDate: Mon, Nov 30, 2026 at 9:12 AM\nSubject: Next year\n\nJan 14 Tess\nFeb 11 Una',
  'Ok so Tess has Jan 14 and Una has Feb 11',
  'Jan 14 - Tess, 4 May Ct\nFeb 11 Una',
  'Date,Hostess,,Date,Hostess\n1/14/27,Tess,,2/11/27,Una',
  'Jan 14 Tess\nFeb 11 Una\nSubs: Kim, Nancy, June\n\nIf you can’t host, find a swap and tell Tess.',
  'Date,Name,Host gift\nJan 14,Tess,Candle\nFeb 11,Una,Soap',
  'Here is the lineup: Jan 14 Tess, Feb 11 Una',
  'Jan 14 - Tess\t\tFeb 11 - Una',
  'Date,Jan 14,Feb 11\nHostess,Tess,Una',
  '- [x] January (14th) Tess\n- [ ] Feb 11 6:30-9 Una\nMarch 11 - May CANCELLED',
  'Jan 14 Tess\nFeb 11 Una\n\nLet me know if you need to swap.\nMay Fry',
  '• Tess - 1/14\n• Una B. - 2/11',
  'Tess Marlow January 14\nUna Birch (February 11)',
  '14 January 2027\tTess\n2027-02-11\tUna',
  'Date,Dessert,Hostess\n1/14/2027,Una,Tess\n2/11/2027,Tess,Una',
  'Month;Day;Hostess\nJanuary;14;Tess\nFebruary;11;Una',
  '1-14 Tess Co-Hostess: May\n2.11.27 Valentines at Una’s\nMarch - none',
  'January 14\nTess\n\nFebruary 11\nUna',
  'January\nJan 14 7pm hosted by Tess, RSVP by Jan 10\nFebruary\nFeb 11, 6:30 - Una & May',
  'Date: Jan 14\nSnacks: Una\nHost: Tess\nRSVP: by Jan 10\nDate: Feb 11\nCo-hostess: Tess\nHostess: Una',
  'Our year, Jan 2027 - Nov 2027\nJan 14 Tess Pajamas: yes\nFeb 11 Una\nMarch 11 - cancelled',
])('%j', (text) => {
  expect(read(text)).toEqual(['2027-01-14 Tess Marlow', '2027-02-11 Una Birch'])
})

test.for([
  [
    "Jan 19 - May\nMay 18 - Renee O'Neil\nJune - TBD",
    ['2027-01-19 May Fry', '2027-05-18 Renée O’Neil', '2027-06 null'],
  ],
  ['Jan 19\nMay\nFeb 16 Linda K', ['2027-01-19 May Fry', '2027-02-16 Linda Kay']],
  [
    'Tess - March\nUna - January\nMay - December\nLinda H - Feb',
    ['2027-03 Tess Marlow', '2027-01 Una Birch', '2026-12 May Fry', '2027-02 Linda Hart'],
  ],
  ['Jan,Feb,Mar\nTess,Una,May', ['2027-01 Tess Marlow', '2027-02 Una Birch', '2027-03 May Fry']],
  [
    'Name,Birthday,Host Month\nTess,3/14,January\nUna,July 19,February',
    ['2027-01 Tess Marlow', '2027-02 Una Birch'],
  ],
  ['Timestamp,Name,Which month can you host?\n11/2/2026 10:01:11,Tess,January', ['2027-01 Tess Marlow']],
  ['May 1/14\nUna 2/11', ['2027-01-14 May Fry', '2027-02-11 Una Birch']],
  ['14/1 Tess\n11/2 Una', ['2027-01-14 Tess Marlow', '2027-02-11 Una Birch']],
  ['1/7 Tess\n2/4 Una\n3/4 May', ['2027-01-07 Tess Marlow', '2027-02-04 Una Birch', '2027-03-04 May Fry']],
])('%j', ([text, nights]) => {
  expect(read(text)).toEqual(nights)
})

test.for([
  ['2027-01-03', 'Sep 10 Tess\nDec 10 Una\nJan 14 May\nApr 8 Tess', ['2026', '2026', '2027', '2027']],
  ['2027-08-01', 'Sep 10 Tess\nDec 10 Una\nJan 14 May\nApr 8 Tess', ['2027', '2027', '2028', '2028']],
  ['2026-12-01', 'Jan 14 Tess\nJune 10 Una\nDec 9 May', ['2027', '2027', '2027']],
  ['2026-12-01', 'Bunco 2025-26\nOct 9 Tess\nMar 12 Una', ['2025', '2026']],
  ['2026-12-01', 'Dec 9 Tess\nJan 13, 2028 Una\nFeb 10 May', ['2027', '2028', '2028']],
])('on %s, the years of %j', ([today, text, years]) => {
  expect(read(text, today).map((night) => night.slice(0, 4))).toEqual(years)
})

test.for([
  ['Jan 14 Linda', 'Who hosts? We couldn’t tell from “Linda”.'],
  ['Jan 14 Tess Jones', 'from “Tess Jones”'],
  ['Jan 14 Zelda (dessert: Una)', 'from “Zelda (dessert: Una Birch)”'],
  ['Jan 14 - Zelda - Una', 'Is Una Birch the hostess?'],
  ['Jan 14 Tess\nFebuary 11 Una', 'Line 2 has a name, and no date'],
  ['Feb 11 moved to Feb 18 - Una', 'There are two dates here'],
  ['Feb 11 - Una - moved to Feb 18', 'There are two dates here'],
  ['Jan 14, 2072 Tess', 'in 2072?'],
  ['Jan 14 Tess\nUna can’t do Feb 11', 'Line 2 has a name'],
  ['Jan 14 Tess\nUna will not host Feb 11', 'Line 2 has a name'],
  ['Feb 29 Tess', 'isn’t a day in 2027'],
  ['3/4 Tess', 'does the month come first?'],
])('%j is a question', ([text, words]) => {
  expect(read(text)[0]).toContain(words)
})

test('a co-hostess and a time are read, and the rest is kept beside its night', () => {
  const text = 'Welcome\nJan 14 at 6:30 Tess & Una: soup night\nBring a bowl'
  expect(readSchedule({ text }, { names: NAMES, today: '2026-12-01' })).toMatchObject({
    nights: [{ time: '18:30', coHostesses: ['Una Birch'], unread: ['soup night', 'Bring a bowl'] }],
    notes: ['Line 1 is left out: “Welcome”.'],
  })
})

test('a workbook’s other sheets are said to be left out', () => {
  const sheets = [
    {
      name: 'Roster',
      rows: [
        ['Name', 'Birthday'],
        ['Una', 'May 3'],
      ],
    },
    {
      name: 'Year',
      rows: [
        ['Date', 'Host'],
        ['Jan 14', 'Tess'],
      ],
    },
  ]
  expect(readSchedule({ sheets }, { names: NAMES, today: '2026-12-01' })).toMatchObject({
    nights: [{ date: '2027-01-14', hostess: 'Tess Marlow' }],
    notes: ['Sheet “Roster” is left out.'],
  })
})

test('a list past the limit is refused', () => {
  expect(() => read('Jan 14 Tess\n'.repeat(1001))).toThrow(refused('over-limit', '1,000 lines'))
  expect(() => read('Jan 14 Tess, '.repeat(50))).toThrow(refused('over-limit', 'Line 1', '500'))
})
