import { expect, test } from 'vitest'
import { missingSeason, seasonName } from './seasons'

const SCHOOL_YEAR = { from: '2026-09-01', to: '2027-05-31' }

test.for([
  ['a first season is the calendar year', [], '2026-03-12', ['2026-01-01', '2026-12-31']],
  ['the next season repeats the dates', [SCHOOL_YEAR], '2028-02-10', ['2027-09-01', '2028-05-31']],
  ['so does an earlier one', [SCHOOL_YEAR], '2025-10-09', ['2025-09-01', '2026-05-31']],
  [
    'February keeps its leap day',
    [{ from: '2026-03-01', to: '2027-02-28' }],
    '2028-02-29',
    ['2027-03-01', '2028-02-29'],
  ],
  ['a covered date needs none', [SCHOOL_YEAR], '2027-05-31', null],
  ['the summer break gets none', [SCHOOL_YEAR], '2027-07-04', null],
])('%s', ([, seasons, date, expected]) => {
  const season = missingSeason(seasons, date)
  expect(season && [season.from, season.to]).toEqual(expected)
})

test('a season is named for its years', () => {
  expect(seasonName(SCHOOL_YEAR)).toBe('2026–27')
  expect(seasonName({ from: '2026-01-01', to: '2026-12-31' })).toBe('2026')
})
