import type { Access } from '@/lib/auth/access'
import { newToken } from '@/lib/auth/tokens'
import { db } from '@/lib/db/client'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { playerOnRoster } from './queries'

export async function noteJoined(token: string): Promise<void> {
  await db().player.updateMany({
    where: { linkToken: token, joinedAt: null },
    data: { joinedAt: new Date() },
  })
}

export function replaceLink(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { id, name } = await playerOnRoster(tx, access.groupId, playerId)
    await tx.player.update({
      where: { id },
      data: { linkToken: newToken(), joinedAt: null, calendarToken: null },
    })
    await recordHistory(tx, access, { subject: name, after: 'link replaced' })
  })
}
