import { expect, test } from 'vitest'
import { MB } from '@/lib/base/settings/limits'
import { byDayAndMonth, newestThatFit } from './retention'

/** What is left after a backup on each day, of the size that `megabytesOn` gives. */
function keptAfter(days, megabytesOn) {
  let kept = []
  for (let index = 0; index < days; index++) {
    const day = new Date(Date.UTC(2026, 0, 1 + index)).toJSON().slice(0, 10)
    const all = [{ day, bytes: megabytesOn(index) * MB }, ...kept]
    const wanted = newestThatFit(4, byDayAndMonth(all))
    kept = all.filter((backup) => wanted.includes(backup))
  }
  return kept.map(({ day }) => day)
}

test('a small site keeps fourteen days and twelve months', () => {
  expect(keptAfter(380, () => 1)).toHaveLength(25)
})

test('a group at its photo quota keeps four, which reach back to last month', () => {
  expect(keptAfter(380, () => 34)).toEqual(['2027-01-15', '2027-01-14', '2027-01-13', '2026-12-31'])
})

test('deleting a group by mistake does not delete the backups that have it', () => {
  expect(keptAfter(381, (index) => (index < 380 ? 60 : 0.1))).toEqual(
    expect.arrayContaining(['2027-01-15', '2027-01-14', '2026-12-31']),
  )
})
