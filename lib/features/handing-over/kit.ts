import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { giveKitTo } from '@/lib/core/changes/kit'
import { recordHistory } from '@/lib/core/history/record-history'
import { playerOnRoster } from '@/lib/core/roster/queries'

export function writeKitHolder(access: Access<'see-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const { name } = await playerOnRoster(tx, id, playerId, 'playerId')
    await giveKitTo(tx, id, playerId)
    await recordHistory(tx, access, { subject: 'Has the kit', after: name })
  })
}
