import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { GroupRecord } from '@/lib/core/records/group'
import { kindsWhere } from '@/lib/core/records/night-kinds'
import { type NightSummary, readSummaries } from '@/lib/core/records/night-summary'

/** The caller holds the group's lock. */
export async function giveKitTo(tx: Transaction, groupId: string, playerId: string): Promise<void> {
  await tx.player.updateMany({ where: { groupId, hasKit: true }, data: { hasKit: false } })
  await tx.player.update({ where: { id: playerId }, data: { hasKit: true } })
}

/** Whoever is then down to host next takes it home from a night. No later change of hostess moves it. */
export async function passKitOn(tx: Transaction, group: GroupRecord, night: NightSummary): Promise<void> {
  const later = await readSummaries(tx, group, {
    date: { gt: toDateColumn(night.date) },
    status: { not: 'cancelled' },
    kind: { in: kindsWhere('hasGame') },
  })
  // A night that is closed late says nothing of where the kit is now.
  if (later.some(({ status }) => status === 'closed')) return
  const taker = later[0]?.hosts[0] ?? night.hosts[0]
  if (taker) await giveKitTo(tx, group.id, taker.id)
}
