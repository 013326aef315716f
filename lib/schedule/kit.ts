import type { Access } from '@/lib/auth/access'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { playerOnRoster } from '@/lib/roster/queries'

export function writeKitHolder(access: Access<'see-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const { name } = await playerOnRoster(tx, id, playerId, 'playerId')
    await tx.player.updateMany({ where: { groupId: id, hasKit: true }, data: { hasKit: false } })
    await tx.player.update({ where: { id: playerId }, data: { hasKit: true } })
    await recordHistory(tx, access, { subject: 'Has the kit', after: name })
  })
}
