import fc from 'fast-check'
import { expect, inject, test } from 'vitest'
import { stories, tell } from '@/testing/simulated-year/year'

// Each database gets years of its own.
const seed = Number(process.env.SIM_SEED ?? 1) * (inject('database') === 'server' ? -1 : 1)
const numRuns = Number(process.env.SIM_RUNS ?? 3)

test(
  `after every step of ${numRuns} years, the debts, balances and kitty are the model’s`,
  { timeout: 0 },
  async () => {
    let events = 0
    const property = fc.asyncProperty(stories, async (story) => {
      events += (await tell(story)).length
    })
    const { failed, errorInstance: failure } = await fc.check(property, { seed, numRuns, unbiased: true })
    if (failed)
      throw new Error(`With SIM_SEED=${Math.abs(seed)}. ${failure.message}`, { cause: failure.cause })
    expect(events, 'what happened in them').toBeGreaterThan(0)
  },
)
