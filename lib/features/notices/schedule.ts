// When each reminder comes due, by its own row and the group's plan.
import { DAY_MS } from '@/lib/base/clock'
import { addDays, instantOf } from '@/lib/bunco/dates'
import { type Reminder, REMINDERS } from '@/lib/core/outbox/letters'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import type { NoticePlan } from '@/lib/core/records/stored-json'
import { REMINDER_KINDS, type Timing } from './reminders'
import { needingSubs } from './seats'

type NightState = { night: NightRecord; group: GroupRecord; plan: NoticePlan }

export type ScheduledStep = Reminder | 'find-subs'

const USUAL_TIME = '09:00'
/** How long one that follows the night is still worth sending. */
export const DAYS_AFTER_LAST = 3

/** `find-subs` is planned like a reminder. Its `to` are the members whose seats are offered. */
export const SCHEDULE: Record<ScheduledStep, Timing> = {
  ...REMINDER_KINDS,
  'find-subs': { label: 'Start asking subs for empty seats', days: 21, to: needingSubs },
}

export const SCHEDULED_STEPS: ScheduledStep[] = ['find-subs', ...REMINDERS]

/** Null where the organizer has turned it off. */
export function daysFor(name: ScheduledStep, { days }: NoticePlan): number | null {
  return days[name] === undefined ? SCHEDULE[name].days : days[name]
}

function startOf(name: ScheduledStep, { night, plan, group }: NightState): number {
  const [{ after, time = USUAL_TIME }, days] = [SCHEDULE[name], daysFor(name, plan)]
  return days === null
    ? Infinity
    : instantOf({ date: addDays(night.date, after ? days : -days), time }, group.timeZone)
}

function endOf(name: ScheduledStep, state: NightState): number {
  const [{ after, until = [] }, start] = [SCHEDULE[name], startOf(name, state)]
  if (after) return start + DAYS_AFTER_LAST * DAY_MS
  const later = until.map((other) => startOf(other, state)).filter((other) => other > start)
  return Math.min(instantOf(state.night, state.group.timeZone), ...later)
}

type Due = { name: ScheduledStep; to: string[]; expiresAt: number }

/** Everything that is true and timely now. The outbox sees to it that each goes once. */
export async function dueAt(state: NightState, now: number): Promise<Due[]> {
  const { night, group } = state
  const isToCome = isUnfinished(night) && !night.scoringStarted
  const due: Due[] = []
  for (const name of SCHEDULED_STEPS) {
    const timing = SCHEDULE[name]
    if (!(timing.after || isToCome) || now < startOf(name, state)) continue
    const expiresAt = endOf(name, state)
    const to = now < expiresAt ? await timing.to(night, group) : []
    if (to.length > 0) due.push({ name, to: [...new Set(to.map(({ id }) => id))], expiresAt })
  }
  return due
}
