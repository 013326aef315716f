import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { revokeLinks } from '@/lib/core/links/end-link'
import { createLink, readLink, slotOn } from '@/lib/core/links/make-link'

export function replaceCalendarToken(access: Access<'choose-own-reminders'>): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const playerId = ownPlayerId(access)
    const slot = slotOn(access, playerId)
    if (await readLink(tx, 'calendar', slot)) {
      access.ask?.({
        title: 'Replace your calendar’s address?',
        consequences: ['Calendars that use an old address of yours will stop updating.'],
        yes: 'Yes, replace it',
      })
      await revokeLinks(tx, { groupId, playerId, kind: 'calendar' })
    }
    await createLink(tx, 'calendar', { groupId, playerId, slot, parentId: access.linkId })
  })
}
