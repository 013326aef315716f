import { setTimeout as sleep } from 'node:timers/promises'
import { todayIn } from '@/lib/base/text/dates'
import { addDays, instantOf } from '@/lib/bunco/dates'
import { SERVER_ZONE } from '@/testing/site'

/** The test groups' zone, and the server's, which the demo takes. */
const ZONES = ['America/Chicago', SERVER_ZONE]
const LONGEST_TEST_MS = 5 * 60_000

/** A test's "tonight" must not become last night under it. */
export async function waitOutMidnight() {
  for (const zone of ZONES) {
    const left = instantOf({ date: addDays(todayIn(zone), 1), time: '00:00' }, zone) - Date.now()
    if (left < LONGEST_TEST_MS) await sleep(left + 1000)
  }
}
