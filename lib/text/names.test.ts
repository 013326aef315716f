import { expect, test } from 'vitest'
import { publicName } from './names'

test.for([
  ['Ann Park', 'Ann P.'],
  ['Renée O’Neil', 'Renée O.'],
  ['Park, Ann', 'Ann P.'],
  ['Mary Jo Van Dyke', 'Mary D.'],
  ['Sue (2)', 'Sue'],
  ['Mrs. Ann Park', 'Ann P.'],
  ['Mrs. Park', 'P.'],
  ['Cat', 'Cat'],
  ['ann@example.com', 'Someone'],
])('in public, %s is %s', ([name, shown]) => {
  expect(publicName(name)).toBe(shown)
})
