import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { LIMITS } from '@/lib/base/settings/limits'
import { byName, type Person } from '@/lib/base/text/names'
import { HOLDS_TOTALS } from '@/lib/core/records/season-totals'

export type SubRecord = Person & {
  phone: string | null
  email: string | null
  byPhone: boolean
  askOrder: number | null
  nights: number
  lastPlayed: string | null
}

/** In the group's order of asking, and otherwise those who play most first. */
export async function readSubs(client: Transaction, groupId: string): Promise<SubRecord[]> {
  const subs = await client.player.findMany({
    where: { groupId, role: 'sub', retiredAt: null },
    select: {
      id: true,
      name: true,
      phone: true,
      email: true,
      byPhone: true,
      askOrder: true,
      attendees: {
        where: {
          playing: true,
          night: { status: 'closed', OR: [{ roundsPlayed: null }, { NOT: HOLDS_TOTALS }] },
        },
        select: { night: { select: { date: true } } },
      },
    },
  })
  return subs
    .map(({ attendees, ...sub }) => ({
      ...sub,
      nights: attendees.length,
      lastPlayed:
        attendees
          .map(({ night }) => fromDateColumn(night.date))
          .sort()
          .at(-1) ?? null,
    }))
    .sort(
      (one, other) =>
        (one.askOrder ?? LIMITS.playersInGroup) - (other.askOrder ?? LIMITS.playersInGroup) ||
        other.nights - one.nights ||
        byName(one, other),
    )
}
