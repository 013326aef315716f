import { performance } from 'node:perf_hooks'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'

/** Another request needs the thread a dozen times, so each turn is far shorter than anyone should wait. */
const TURN_MS = 3

/** Infinity again each time that the thread has been free. */
let givesWayAt = Infinity

/** For work that awaits only promises, which by itself would never let another request be read. */
export async function yieldToRequests(): Promise<void> {
  if (givesWayAt === Infinity) {
    givesWayAt = performance.now() + TURN_MS
    void nextTurn().then(() => (givesWayAt = Infinity))
  }
  if (performance.now() >= givesWayAt) await nextTurn()
}

const [WORK_MS, LONGEST_REST_MS, GLANCE_MS] = [40, 60, 2]

let restedAt = -Infinity

/** Waits for the thread to fall idle, so that the requests that have queued up can finish. */
export async function rest(): Promise<void> {
  const endsAt = performance.now() + LONGEST_REST_MS
  for (let isBusy = true; isBusy && performance.now() < endsAt;) {
    const before = performance.eventLoopUtilization()
    await sleep(GLANCE_MS)
    isBusy = performance.eventLoopUtilization(before).utilization > 0.5
  }
  restedAt = performance.now()
}

/** For long work. A page has dozens of steps, and with turns alone it would wait before every one. */
export function endTurn(): Promise<void> {
  return performance.now() - restedAt < WORK_MS ? nextTurn() : rest()
}

/** A `map` over a group's whole history, which lets other requests in as it goes. */
export async function mapInTurns<T, R>(items: readonly T[], change: (item: T) => R): Promise<R[]> {
  const changed: R[] = []
  let turnEnds = performance.now() + TURN_MS
  for (const item of items) {
    changed.push(change(item))
    if (performance.now() < turnEnds) continue
    await endTurn()
    turnEnds = performance.now() + TURN_MS
  }
  return changed
}

export async function flatMapInTurns<T, R>(items: readonly T[], change: (item: T) => R[]): Promise<R[]> {
  return (await mapInTurns(items, change)).flat()
}

export function batchesOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, batch) =>
    items.slice(batch * size, (batch + 1) * size),
  )
}

/** Reads rows a page at a time, since one long answer would hold up the thread, and the embedded database with it. */
export async function readInPages<T>(
  size: number,
  readPage: (after: T | undefined) => Promise<T[]>,
): Promise<T[]> {
  const rows: T[] = []
  for (;;) {
    const page = await readPage(rows.at(-1))
    rows.push(...page)
    if (page.length < size) return rows
    await endTurn()
  }
}
