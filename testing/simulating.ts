import fc from 'fast-check'
import { expect, inject } from 'vitest'

export const YEARS = Number(process.env.SIM_RUNS ?? 3)

/** `tell` answers with what happened. Each database gets stories of its own, and a failure gives the shortest. */
export async function tellYears(stories, tell) {
  const seed = Number(process.env.SIM_SEED ?? 1) * (inject('database') === 'server' ? -1 : 1)
  let events = 0
  const property = fc.asyncProperty(stories, async (story) => {
    events += (await tell(story)).length
  })
  const { failed, errorInstance: failure } = await fc.check(property, {
    seed,
    numRuns: YEARS,
    unbiased: true,
  })
  if (failed) throw new Error(`With SIM_SEED=${Math.abs(seed)}. ${failure.message}`, { cause: failure.cause })
  expect(events, 'what happened in them').toBeGreaterThan(YEARS)
}
