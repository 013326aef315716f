import { setTimeout as sleep } from 'node:timers/promises'
import { forgetOldReceipts } from '@/lib/db/once'
import { deliverMail, forgetOldMail } from '@/lib/mail/deliver'
import { postReminders } from '@/lib/mail/reminders'
import { reasonFor } from '@/lib/site/fatal'

const MINUTE_MS = 60_000

/** Every instance runs them all: each claims its work through the database, or is harmless when repeated. */
const CHORES: Record<string, [work: () => Promise<unknown>, everyMs: number]> = {
  'send mail': [deliverMail, 2000],
  'post reminders': [postReminders, 15 * MINUTE_MS],
  'forget old forms': [forgetOldReceipts, 24 * 60 * MINUTE_MS],
  'forget old mail': [forgetOldMail, 24 * 60 * MINUTE_MS],
}

/** Answers with a function that stops them, and waits for any that is under way. */
export function startChores(): () => Promise<unknown> {
  const stopping = new AbortController()
  const loops = Object.entries(CHORES).map(async ([name, [work, everyMs]]) => {
    while (!stopping.signal.aborted) {
      await work().catch((error: unknown) => console.error(`Could not ${name}: ${reasonFor(error)}`))
      await sleep(everyMs, undefined, { signal: stopping.signal }).catch(() => {})
    }
  })
  return () => {
    stopping.abort()
    return Promise.all(loops)
  }
}
