import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { newToken } from '@/lib/base/secrets/tokens'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { forgetHerPhones } from '@/lib/core/outbox/reach'
import { playerOnRoster } from '@/lib/core/roster/queries'

/** `device` is a token with which this browser was waiting to be let in, and needs no answer now. */
export async function noteJoined(token: string, device = ''): Promise<void> {
  await db().device.deleteMany({ where: { token: device, admitted: null } })
  await db().player.updateMany({
    where: { linkToken: token, joinedAt: null },
    data: { joinedAt: now() },
  })
}

export function replaceLink(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { id, name } = await playerOnRoster(tx, access.groupId, playerId)
    access.ask?.({
      title: `Replace ${name}’s link?`,
      consequences: [`The old link stops working, and ${name} is signed out until you send her the new one.`],
      yes: 'Yes, replace it',
    })
    await tx.player.update({
      where: { id },
      data: { linkToken: newToken(), linkReplaced: true, joinedAt: null, calendarToken: null },
    })
    await tx.device.deleteMany({ where: { groupId: access.groupId, playerId: id } })
    await forgetHerPhones(tx, id)
    await recordHistory(tx, access, { subject: name, after: 'link replaced' })
  })
}
