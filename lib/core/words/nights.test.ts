import { expect, test } from 'vitest'
import { titleOf } from './nights'

test.each([
  ['19:00', '', 'Bunco night'],
  ['12:30', '', 'Bunco'],
  ['12:30', 'Soup and salad', 'Soup and salad'],
])('a game at %s with the theme “%s” is titled %s', (time, theme, title) => {
  expect(titleOf({ kind: 'game', time, theme })).toBe(title)
})
