import fc from 'fast-check'
import { expect, inject, test } from 'vitest'
import { stories, tell } from '@/testing/simulated-night/night'

// Each database gets nights of its own.
const seed = Number(process.env.SIM_SEED ?? 1) * (inject('database') === 'server' ? -1 : 1)
const numRuns = Number(process.env.SIM_RUNS ?? 15)

test(
  `after every step of ${numRuns} nights, the site agrees with the room or is asking`,
  { timeout: 0 },
  async () => {
    let closed = 0
    const property = fc.asyncProperty(stories, async (story) => {
      if ((await tell(story)).includes('The night is closed.')) closed += 1
    })
    const { failed, errorInstance: failure } = await fc.check(property, { seed, numRuns, unbiased: true })
    if (failed)
      throw new Error(`With SIM_SEED=${Math.abs(seed)}. ${failure.message}`, { cause: failure.cause })
    expect(closed).toBe(numRuns)
  },
)
