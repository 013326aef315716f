import { expect, test } from 'vitest'
import { nightWith } from '@/testing/night-record'
import { describeChange } from './texts'

test.for([
  ['game', 'Dice Club is now on'],
  ['party', 'Dice Club’s party is now on'],
  ['fundraiser', 'Dice Club’s fundraiser is now on'],
])('the text about a moved %s says what has moved', ([kind, words]) => {
  const night = nightWith({}, { kind, date: '2026-07-10', time: '19:00', hosts: [], place: '' })
  expect(describeChange({ group: { name: 'Dice Club' }, night })).toContain(words)
})
