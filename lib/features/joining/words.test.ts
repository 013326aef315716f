import { expect, test } from 'vitest'
import { describeClaim, describeOwnClaim } from './words'

const claim = (...answers) => ({
  player: { name: 'Bea' },
  answers: answers.map(([date, coming]) => ({ date, coming })),
})

test('a waiting phone’s answers are one sentence, with the nights that she is coming to first', () => {
  expect(describeClaim(claim(['2027-01-14', false], ['2027-02-11', true], ['2027-03-11', true]))).toBe(
    'Bea is coming on Thursday, February 11 and Thursday, March 11, but can’t come on Thursday, January 14',
  )
  expect(describeOwnClaim(claim(['2027-01-14', false]))).toBe(
    'It said that you can’t come on Thursday, January 14.',
  )
})

test('one with no answer is only asking, and says so if she hosts', () => {
  expect(describeClaim(claim())).toBe('Bea is asking to be let in')
  expect(describeClaim({ ...claim(), hostsOn: '2027-01-14' })).toBe(
    'Bea, who hosts on Thursday, January 14, is asking to be let in',
  )
  expect(describeOwnClaim(claim())).toBeUndefined()
})
