import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { oneAtATime } from './large-jobs'

test('large jobs take turns, and one that fails holds up no other', async () => {
  const steps = []
  const job = (name) => async () => {
    steps.push(`${name} starts`)
    await nextTurn()
    steps.push(`${name} ends`)
    if (name === 'first') throw new Error('It failed')
    return name
  }
  const results = await Promise.allSettled([oneAtATime(job('first')), oneAtATime(job('second'))])
  expect(steps).toEqual(['first starts', 'first ends', 'second starts', 'second ends'])
  expect(results).toMatchObject([{ reason: { message: 'It failed' } }, { value: 'second' }])
})
