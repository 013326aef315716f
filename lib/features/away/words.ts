import { monthName } from '@/lib/base/text/dates'
import { type DateRange, monthOf } from '@/lib/bunco/dates'

/** "from January to March", or "in January". */
export function describeAbsence({ from, to }: DateRange): string {
  const [first, last] = [monthName(monthOf(from)), monthName(monthOf(to))]
  return from.slice(0, 7) === to.slice(0, 7) ? `in ${first}` : `from ${first} to ${last}`
}
