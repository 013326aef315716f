import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays, covers } from './dates'
import { roomForSeason } from './season-room'

const season = (id, from, to, more = {}) => ({ id, from, to, finished: false, hasPrizes: false, ...more })
const closed = (date) => ({ date, status: 'closed' })
const planned = (date) => ({ date, status: 'planned' })

function after(range, seasons, nights) {
  const { removed, trimmed, season: made } = roomForSeason(range, seasons, nights)
  const changed = [...trimmed, ...(made ? [{ ...made, id: made.id ?? 'new' }] : [])]
  return [
    ...seasons.filter(({ id }) => !removed.includes(id) && !changed.some((other) => other.id === id)),
    ...changed,
  ].sort((one, other) => one.from.localeCompare(other.from))
}

test.for([
  {
    name: 'a season with prizes grows to the planned months',
    range: { from: '2027-01-01', to: '2027-06-30' },
    seasons: [season('a', '2027-01-01', '2027-03-31', { hasPrizes: true })],
    nights: [],
    expected: ['a 2027-01-01 2027-06-30'],
  },
  {
    name: 'of two inside the months, the one with results is kept',
    range: { from: '2027-09-01', to: '2028-05-31' },
    seasons: [season('a', '2027-01-01', '2027-12-31'), season('b', '2028-01-01', '2028-12-31')],
    nights: [closed('2028-01-13')],
    expected: ['b 2027-09-01 2028-05-31'],
  },
  {
    name: 'the seasons on both sides give up their months',
    range: { from: '2027-09-01', to: '2028-05-31' },
    seasons: [season('a', '2027-01-01', '2027-12-31'), season('b', '2028-01-01', '2028-12-31')],
    nights: [closed('2027-05-14'), planned('2028-07-04')],
    expected: ['a 2027-01-01 2027-08-31', 'new 2027-09-01 2028-05-31', 'b 2028-06-01 2028-12-31'],
  },
  {
    name: 'a season with results before and in the months keeps its dates',
    range: { from: '2027-09-01', to: '2028-05-31' },
    seasons: [season('a', '2027-01-01', '2027-12-31')],
    nights: [closed('2027-05-14'), closed('2027-09-09')],
    expected: ['a 2027-01-01 2027-12-31', 'new 2028-01-01 2028-05-31'],
  },
  {
    name: 'a finished season keeps its last day',
    range: { from: '2027-06-01', to: '2027-12-31' },
    seasons: [season('a', '2027-01-01', '2027-06-15', { finished: true })],
    nights: [closed('2027-05-14')],
    expected: ['a 2027-01-01 2027-06-15', 'new 2027-06-16 2027-12-31'],
  },
])('$name', ({ range, seasons, nights, expected }) => {
  expect(after(range, seasons, nights).map(({ id, from, to }) => `${id} ${from} ${to}`)).toEqual(expected)
})

test('whatever was there, seasons never overlap, and results, prizes and finished seasons stay', () => {
  const day = (number) => addDays('2027-01-01', number)
  const days = (most) =>
    fc
      .uniqueArray(fc.nat(40), { minLength: 2, maxLength: most })
      .map((all) => all.sort((one, other) => one - other))
  const flags = fc.array(
    fc.record({ finished: fc.constantFrom(false, false, true), hasPrizes: fc.boolean() }),
    { minLength: 4, maxLength: 4 },
  )
  const someNights = fc.array(
    fc.record({ date: fc.nat(40).map(day), status: fc.constantFrom('closed', 'planned') }),
    { maxLength: 6 },
  )
  fc.assert(
    fc.property(days(2), days(8), flags, someNights, ([first, last], edges, kinds, nights) => {
      const range = { from: day(first), to: day(last) }
      const seasons = kinds.flatMap((kind, at) =>
        2 * at + 1 < edges.length ? season(`${at}`, day(edges[2 * at]), day(edges[2 * at + 1]), kind) : [],
      )
      const result = after(range, seasons, nights)
      result.forEach(({ from, to }, at) =>
        expect([from <= to, (result[at - 1]?.to ?? '') < from]).toEqual([true, true]),
      )
      for (const before of seasons) {
        const now = result.find(({ id }) => id === before.id)
        if (before.finished) expect(now).toEqual(before)
        if (before.hasPrizes) expect(now).toBeDefined()
        for (const { date, status } of nights)
          if (status === 'closed' && covers(before, date)) expect(covers(now, date)).toBe(true)
      }
    }),
    { seed: 21, numRuns: 2000 },
  )
})
