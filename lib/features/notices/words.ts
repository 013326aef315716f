import { counted } from '@/lib/base/text/words'
import type { NoticePlan } from '@/lib/core/records/stored-json'
import { daysFor, SCHEDULE, SCHEDULED_STEPS, type ScheduledStep } from './schedule'

export function describeDays(name: ScheduledStep, days: number | null): string {
  if (days === null) return 'Never'
  if (days === 0) return 'That morning'
  return `${counted(days, 'day')} ${SCHEDULE[name].after ? 'after' : 'before'}`
}

export function describePlan(plan: NoticePlan): Record<string, string> {
  return {
    ...Object.fromEntries(
      SCHEDULED_STEPS.map((name) => [SCHEDULE[name].label, describeDays(name, daysFor(name, plan))]),
    ),
    'Subs are asked': plan.subsInOrder ? 'in order' : 'all at once',
  }
}
