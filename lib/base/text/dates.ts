import { now } from '@/lib/base/clock'

const formats = new Map<string, Intl.DateTimeFormat>()

function formatter(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options)
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-US', options)
  formats.set(key, format)
  return format
}

/** The ISO date in a zone, whatever zone this machine is in. */
export function todayIn(timeZone: string, moment = now()): string {
  const parts = formatter({ timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }).formatToParts(
    moment,
  )
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-')
}

const DATE_STYLES = {
  /** Thursday, March 11, 2027 */
  full: { dateStyle: 'full' },
  /** Thursday, March 11 */
  day: { weekday: 'long', month: 'long', day: 'numeric' },
  /** Thu, Mar 11 */
  brief: { weekday: 'short', month: 'short', day: 'numeric' },
  /** Mar 11, 2027 */
  short: { dateStyle: 'medium' },
  /** Mar 11 */
  monthAndDay: { month: 'short', day: 'numeric' },
  /** Mar */
  month: { month: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>

export function formatDate(date: string, style: keyof typeof DATE_STYLES): string {
  return formatter({ ...DATE_STYLES[style], timeZone: 'UTC' }).format(new Date(`${date}T00:00:00Z`))
}

/** "7 pm", "6:30 pm", from HH:MM. */
export function formatTime(time: string): string {
  const [hour = 0, minute = 0] = time.split(':').map(Number)
  return `${hour % 12 || 12}${minute ? `:${time.slice(3)}` : ''} ${hour < 12 ? 'am' : 'pm'}`
}

export function formatMoment(moment: Date, timeZone: string): string {
  return formatter({ timeZone, dateStyle: 'medium', timeStyle: 'short' }).format(moment)
}

export function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone })
    return true
  } catch {
    return false
  }
}

export const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1)

export function monthName(month: number): string {
  return formatter({ month: 'long', timeZone: 'UTC' }).format(Date.UTC(2000, month - 1))
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']
