import type { Transaction } from '@/lib/base/db/client'
import type { Access, Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, type NightSummary, readCalendar } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'

export function writeKitHolder(access: Access<'see-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const { name } = await playerOnRoster(tx, id, playerId, 'playerId')
    await tx.player.updateMany({ where: { groupId: id, hasKit: true }, data: { hasKit: false } })
    await tx.player.update({ where: { id: playerId }, data: { hasKit: true } })
    await recordHistory(tx, access, { subject: 'Has the kit', after: name })
  })
}

/** Until someone says who has it, the kit is taken to be with the next hostess. It must not follow a change of hostess. */
export async function keepKitWhereItIs(
  tx: Transaction,
  { group, groupId }: Proof,
  changing: NightSummary[],
): Promise<void> {
  if (await tx.player.count({ where: { groupId, hasKit: true } })) return
  const next = (await readCalendar(tx, group)).find(
    (night) => isAhead(night, group.today) && traitsOf(night).hasGame,
  )
  const holder = changing.find(({ id }) => id === next?.id)?.hosts[0]
  if (holder) await tx.player.update({ where: { id: holder.id }, data: { hasKit: true } })
}
