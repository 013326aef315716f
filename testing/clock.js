// Every test runs on one day, so that the suite gives the same result on any. Imported ahead of a site, this
// sets that site's clock too. `TEST_MOMENT=2027-01-02T20:00Z npm test` tries another day.

/** Afternoon in Chicago, and morning in the phones' zone and the server's: hours from midnight in all three. */
export const TEST_MOMENT = Date.parse(process.env.TEST_MOMENT ?? '2026-12-10T20:00Z')

/** How far the clock is from the machine's. It is in the environment, so that workers and sites agree. */
process.env.TEST_CLOCK_SHIFT ??= `${TEST_MOMENT - Date.now()}`

const shift = Number(process.env.TEST_CLOCK_SHIFT)
globalThis.headTableClock = () => Date.now() + shift
