import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Player } from '@/lib/base/generated/client'
import { type Proof, reachingNight } from '@/lib/core/access/access'
import { privateTo, recordHistory } from '@/lib/core/history/record-history'
import { writePlayer } from '@/lib/core/roster/write-player'
import { lockNight } from './change-night'
import { reviseNight } from './revise-night'

/** The coming nights at her home follow. The caller holds the group's lock. */
export async function writeAddress(
  tx: Transaction,
  access: Proof<
    'manage-group' | 'edit-own-details' | 'run-night' | 'choose-own-reminders' | 'ask-to-come-in'
  >,
  player: Pick<Player, 'id' | 'name' | 'address'>,
  address: string,
): Promise<void> {
  if (address === player.address) return
  const { groupId, group, actor, linkId } = access
  await writePlayer(tx, access, player.id, { address })
  await recordHistory(
    tx,
    { groupId, actor, linkId },
    {
      subject: `${player.name}’s address`,
      before: player.address || undefined,
      after: address || undefined,
      ...privateTo(player.id),
    },
  )
  const atHers = await tx.night.findMany({
    where: {
      groupId,
      atHome: true,
      scoringStartedAt: null,
      date: { gte: toDateColumn(group.today) },
      hosts: { some: { playerId: player.id, lead: true } },
    },
  })
  for (const { id } of atHers) {
    const atNight = reachingNight(access, id)
    await reviseNight(tx, atNight, await lockNight(tx, atNight), { place: address })
  }
}
