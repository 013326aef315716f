import { formatDate, monthName } from '@/lib/base/text/dates'
import { capitalized, counted, listed } from '@/lib/base/text/words'
import { type NightRecord, roomAt } from '@/lib/core/records/night'
import type { HostingWishes } from './schema'

export function describeWishes({
  excused,
  blockedMonths,
  wishedMonths,
}: Omit<HostingWishes, 'playerId'>): string {
  if (excused) return 'Excused from hosting'
  const wished = wishedMonths.length > 0 && `would like ${wishedMonths.map(monthName).join(' or ')}`
  const blocked = blockedMonths.length > 0 && `can’t do ${listed(blockedMonths.map(monthName))}`
  return capitalized([wished, blocked].filter(Boolean).join('; ') || 'any month')
}

/** What the hostess sets out. A ghost has a card, but no pencil. */
export function suppliesFor(night: NightRecord): string[] {
  const players = Math.max(2, night.attendees.length)
  const { tables, ghosts } = roomAt(night, players)
  return [
    counted(tables, 'table'),
    `${3 * tables} dice`,
    counted(players + ghosts, 'scorecard'),
    counted(tables, 'tally sheet'),
    counted(players, 'pencil'),
    'The bell',
    ...(night.rules.traveler === 'none' ? [] : [`The ${night.rules.travelerName}`]),
    ...(night.prizePlan.prizes.length === 0 ? [] : ['The prizes']),
  ]
}

export function describeKept(dates: string[]): string {
  return `${listed(dates.map((date) => formatDate(date, 'short')))} ${dates.length === 1 ? 'has' : 'have'} invitations, answers or money recorded, and can only be cancelled.`
}
