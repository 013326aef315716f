import { expect, test } from 'vitest'
import { longestStreak, luckiestPartner, middleOf, podiumOf } from './story'

test.for([
  ['', 0],
  ['LLL', 0],
  ['WWLWWWL', 3],
  ['WWSW-WW', 3],
])('the longest streak in %j is %i', ([marks, streak]) => {
  expect(longestStreak(marks)).toBe(streak)
})

test('the luckiest partner is the best share of at least three rounds', () => {
  const together = (partner, marks) => [...marks].map((mark) => ({ partner, won: mark === 'W' }))
  const pairings = [...together('Bea', 'WW'), ...together('Cat', 'WWWL'), ...together('Dot', 'WWWWLL')]
  expect(luckiestPartner(pairings)).toEqual({ partner: 'Cat', wins: 3, rounds: 4 })
})

test('players who are level share a step of the podium', () => {
  const ranks = [1, 1, 3, 4, null].map((rank) => ({ rank }))
  expect(podiumOf(ranks).map(({ rank, players }) => [rank, players.length])).toEqual([
    [1, 2],
    [3, 1],
  ])
})

test('the one in the middle is nearest it of those who won nothing, and is never first or last', () => {
  const cards = [12, 11, 10, 9, 8, 7, 6].map((wins) => ({
    player: `${wins}`,
    wins,
    losses: 18 - wins,
    buncos: 0,
  }))
  expect(middleOf(cards, ['12']).player).toBe('9')
  expect(middleOf(cards, ['9', '10']).player).toBe('8')
  expect(middleOf(cards, ['8', '9', '10'])).toBeUndefined()
  expect(middleOf(cards.slice(0, 2), [])).toBeUndefined()
})
