import type { EventEmitter } from 'node:events'
import { MINUTE_MS, nowMs } from '@/lib/base/clock'
import { GAP } from '@/lib/base/db/hub'
import { type Agenda, readAgenda, type Work } from './queries'

/** What the database's `announce_work` triggers publish. */
const WORK_TOPIC = 'work'

/** In case an announcement has been lost. */
const READ_EVERY_MS = MINUTE_MS
/** On a busy site, looking for the work itself costs less than reading the agenda after each change. */
const READ_AT_MOST_EVERY_MS = 5000

/** Answers with a function that says whether some work may be due. When it cannot tell, it says yes. */
export function watchAgenda(hub: EventEmitter): (work: Work) => Promise<boolean> {
  let agenda: Promise<Agenda | undefined> | undefined
  let readAt = -Infinity
  for (const topic of [WORK_TOPIC, GAP]) hub.on(topic, () => (agenda = undefined))
  return async (work) => {
    // The clock may have been put back.
    const age = Math.abs(nowMs() - readAt)
    if (age >= (agenda ? READ_EVERY_MS : READ_AT_MOST_EVERY_MS)) {
      readAt = nowMs()
      agenda = readAgenda().catch((error: unknown) => void console.error('Could not read the agenda.', error))
    }
    const times = await agenda
    return !times || (times.get(work) ?? Infinity) <= nowMs()
  }
}
