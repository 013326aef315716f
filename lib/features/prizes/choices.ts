import type { Person } from '@/lib/base/text/names'
import { canBeShared } from '@/lib/bunco/prizes'
import type { Outcome } from '@/lib/bunco/settle'
import type { Contest } from '@/lib/core/records/night-results'

/** The choices that are not a player's id. */
export const CHOICES = { split: 'split', random: 'random', nobody: 'nobody', undo: 'undo' } as const

/** Where the house splits the traveler's cash, those whom the hostess can add to it. */
export function maySplitTravelerWith(
  { prize, status, between }: Outcome,
  { prizePlan, attendees }: Contest,
): Person[] {
  const isOpen = prize.category === 'traveler' && (status === 'won' || status === 'split')
  if (!isOpen || !prizePlan || !canBeShared(prize, prizePlan)) return []
  return attendees.flatMap(({ player }) => (between.includes(player.id) ? [] : player))
}
