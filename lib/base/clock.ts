// The launcher and Next's bundles share no modules, so a clock that has been set is kept where both can see it.
const shared = globalThis as { headTableClock?: () => number }

/** The site's one clock, in milliseconds. Rows are stamped from it too, and never by the database's own. */
export function nowMs(): number {
  return (shared.headTableClock ?? Date.now)()
}

export function now(): Date {
  return new Date(nowMs())
}

/** For tests. */
export function setClock(read: () => number): void {
  shared.headTableClock = read
}

export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

/** A negative number gives a moment in the past. */
export function inHours(hours: number): Date {
  return new Date(nowMs() + hours * HOUR_MS)
}
