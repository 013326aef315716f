import { expect, test } from 'vitest'
import { dissentingSources, isBlank, NO_TOTALS, scoreFrom } from './cards'
import { applyChange, UNMARKED_CARD } from './marks'

const totals = (figures) => ({ ...NO_TOTALS, ...figures })
const marked = (marks, counts) => ({ ...UNMARKED_CARD, marks, ...counts })

test('the hostess’s totals come before the player’s, and those before her marks', () => {
  const sources = { hostess: totals({ wins: 4 }), player: totals({ wins: 5 }), marks: marked('WL') }
  expect(scoreFrom(sources, 6)).toMatchObject({ wins: 4, losses: 2 })
  expect(scoreFrom({ ...sources, hostess: NO_TOTALS }, 6)).toMatchObject({ wins: 5, losses: 1 })
  expect(scoreFrom({ marks: sources.marks }, 6)).toMatchObject({ wins: 1, losses: 1 })
})

test('round by round, her own mark comes before her table’s result', () => {
  expect(scoreFrom({ marks: marked('W-L'), table: marked('LWWS') }, 6)).toMatchObject({
    marks: 'WWLS',
    satOut: 1,
  })
})

test('a count comes from one source and is never a sum', () => {
  const sources = { marks: marked('W', { buncos: 2 }), table: marked('W', { buncos: 3 }) }
  expect(scoreFrom({ ...sources, hostess: totals({ wins: 4 }) }, 6).buncos).toBe(2)
  expect(scoreFrom({ ...sources, hostess: totals({ wins: 4, buncos: 0 }) }, 6).buncos).toBe(0)
})

test('losses that were not typed follow the rounds played, and typed ones stay', () => {
  expect(scoreFrom({ hostess: totals({ wins: 9, satOut: 1 }) }, 15).losses).toBe(5)
  expect(scoreFrom({ hostess: totals({ wins: 9, losses: 2 }) }, 15).losses).toBe(2)
})

test('an empty row is blank, and no wins is a card', () => {
  expect(isBlank(scoreFrom({ hostess: totals({ buncos: 1 }) }, 18))).toBe(true)
  expect(scoreFrom({ hostess: totals({ wins: 0 }) }, 18)).toMatchObject({ wins: 0, losses: 18 })
})

test('only a source that says something else dissents', () => {
  const hostess = totals({ wins: 1, buncos: 1 })
  expect(dissentingSources({ hostess, marks: marked('WL') }, 2)).toEqual([])
  expect(dissentingSources({ hostess, marks: marked('WW') }, 2)).toMatchObject([
    { source: 'marks', score: { wins: 2 } },
  ])
  expect(dissentingSources({ hostess, marks: marked('', { buncos: 2 }) }, 2)).toMatchObject([
    { source: 'marks' },
  ])
})

test('her own marks after a switch to paper are read together with the tables’', () => {
  const sources = { table: marked('WW', { buncos: 2 }), marks: marked('--WW') }
  expect(dissentingSources(sources, 4)).toEqual([])
  expect(dissentingSources({ ...sources, hostess: totals({ wins: 3 }) }, 4)).toMatchObject([
    { source: 'marks', score: { wins: 4, losses: 0, buncos: 2 } },
  ])
})

test('marks can come in any order and be rubbed out, and a count stops at zero', () => {
  const changes = [
    { kind: 'mark', round: 3, mark: 'W' },
    { kind: 'mark', round: 5, mark: 'L' },
    { kind: 'mark', round: 1, mark: 'L' },
    { kind: 'mark', round: 5, mark: '-' },
    { kind: 'count', count: 'buncos', by: -1 },
  ]
  expect(changes.reduce(applyChange, UNMARKED_CARD)).toEqual(marked('L-W', { buncos: 0 }))
})
