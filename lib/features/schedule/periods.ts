// When a plan changes, which of its new dates takes the place of which night.
import { daysBetween, mondayOf, type Pattern } from '@/lib/bunco/dates'
import { playsOften } from './pattern'

const weeksOf = ({ on }: Pattern): number => ('everyWeeks' in on ? on.everyWeeks : 4)

/** Whether a date of the new plan stands for a night's date. It never holds for two of one plan's dates and one of the other's. */
export function standsFor(before: Pattern, after: Pattern): (planned: string, night: string) => boolean {
  const both = [before, after]
  if (both.some(playsOften)) return (planned, night) => mondayOf(planned) === mondayOf(night)
  if (both.every(({ on }) => !('everyWeeks' in on)))
    return (planned, night) => planned.slice(0, 7) === night.slice(0, 7)
  // A month can have two nights of such a rhythm, or none, so each goes to the nearest.
  const reach = 3.5 * Math.min(...both.map(weeksOf))
  return (planned, night) => daysBetween(night, planned) > -reach && daysBetween(night, planned) <= reach
}

export function describeMoving(pattern: Pattern): string {
  if (playsOften(pattern)) return 'within its week'
  return 'everyWeeks' in pattern.on ? 'to the nearest new date' : 'within its month'
}
