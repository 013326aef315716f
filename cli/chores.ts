import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOUR_MS, MINUTE_MS } from '@/lib/base/clock'
import { forgetOldForms } from '@/lib/base/db/once-per-submission'
import { forgetOldAttempts } from '@/lib/base/rate-limits/attempts'
import type { Connection } from '@/lib/base/runtime/connection'
import { runtime } from '@/lib/base/runtime/runtime'
import { refreshSecret } from '@/lib/base/secrets/site-secret'
import type { Work } from '@/lib/features/agenda/queries'
import { watchAgenda } from '@/lib/features/agenda/watch'
import { chooseWays } from '@/lib/features/delivery/choosing'
import { forgetOldNotices, sendBy } from '@/lib/features/delivery/deliver'
import { giveUpOnSilentPushes } from '@/lib/features/delivery/outcomes'
import { chaseNights } from '@/lib/features/notices/chase'
import { measureGroups } from '@/lib/features/operating/mutations'
import { copyToBucketIfDue } from '@/lib/features/recovery/copying'
import { backUpToFolder, tellOperatorOfTroubles } from '@/lib/features/recovery/troubles'

/** A notice that is cut off by stopping goes again later, so a provider that hangs is not waited for. */
const STOP_WITHIN_MS = 4000

/** How often a waiting chore looks at the agenda, which is in memory. */
const GLANCE_MS = 1000

type Chore = (given: { connection: Connection; stopping: AbortSignal }) => Promise<unknown>

/**
 * Every instance runs them all: each claims its work through the database, or is harmless when repeated. One that
 * names its work waits until the agenda has some, so that a site with nothing due leaves its database alone.
 */
const CHORES: Record<string, [chore: Chore, everyMs: number, work?: Work]> = {
  'back up': [({ connection }) => backUpToFolder(connection), HOUR_MS],
  'copy a backup to the bucket': [copyToBucketIfDue, MINUTE_MS, 'bucket'],
  'tell the operator of trouble': [tellOperatorOfTroubles, MINUTE_MS, 'trouble'],
  'look for a new secret': [refreshSecret, 5000, 'secret'],
  'look for reminders that are due': [({ stopping }) => chaseNights(stopping), 5000, 'reminders'],
  'choose how to send notices': [chooseWays, 1000, 'notices'],
  // Each way has a loop of its own, so that one that hangs holds up no other.
  'send pushes': [({ stopping }) => sendBy('push', stopping), 2000, 'notices'],
  'send texts': [({ stopping }) => sendBy('text', stopping), 2000, 'notices'],
  'send mail': [({ stopping }) => sendBy('mail', stopping), 2000, 'notices'],
  'give up on silent pushes': [giveUpOnSilentPushes, MINUTE_MS, 'silentPushes'],
  'tidy the database': [async ({ connection, stopping }) => connection.tidy?.(stopping), 5000],
  'measure the groups': [measureGroups, HOUR_MS],
  'forget old forms': [forgetOldForms, HOUR_MS],
  'forget old tries': [forgetOldAttempts, HOUR_MS],
  'forget old notices': [forgetOldNotices, 24 * HOUR_MS],
}

function attemptChore(name: string, work: () => Promise<unknown>): Promise<unknown> {
  return work().catch((error: unknown) => console.error(`Could not ${name}.`, error))
}

/** Answers with a function that stops them, and waits a little for any that is under way. */
export function startChores(connection: Connection): () => Promise<unknown> {
  const stopping = new AbortController()
  // Each chore listens while it sleeps, and past ten Node logs a warning of a leak.
  setMaxListeners(0, stopping.signal)
  const mayBeDue = watchAgenda(runtime().hub)
  const loops = Object.entries(CHORES).map(async ([name, [chore, everyMs, work]]) => {
    while (!stopping.signal.aborted) {
      const isDue = !work || connection.isDeaf || (await mayBeDue(work))
      if (isDue) await attemptChore(name, () => chore({ connection, stopping: stopping.signal }))
      await sleep(isDue ? everyMs : GLANCE_MS, undefined, { signal: stopping.signal }).catch(() => {})
    }
  })
  return async () => {
    stopping.abort()
    await Promise.race([Promise.all(loops), sleep(STOP_WITHIN_MS)])
    // A site on a laptop may run for one evening only, and stop before the hour is up.
    if (!runtime().settings.databaseUrl) await attemptChore('back up', () => backUpToFolder(connection))
  }
}
