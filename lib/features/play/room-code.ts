import { db } from '@/lib/base/db/client'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { revokeLinks } from '@/lib/core/links/end-link'
import { roomIsOpen } from '@/lib/core/links/kinds'
import { nightLink } from '@/lib/core/links/make-link'
import { openLink, type OpenedLink } from '@/lib/core/links/open-link'
import type { NightRecord } from '@/lib/core/records/night'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'

/** Null while the code would not work. */
export async function roomToken(
  { group, nightId }: NightAccess<'see-night'>,
  night: NightSummary,
): Promise<string | null> {
  if (!roomIsOpen(night, group)) return null
  return (await nightLink(db(), 'room', { groupId: group.id, id: nightId })).token
}

/** Only the group's name and the players' names may be shown from it. */
export async function findRoom(
  token: string,
): Promise<{ link: OpenedLink<'enter-room'>; night: NightRecord } | null> {
  const link = await openLink(token, 'enter-room')
  const [night] = link?.nightId
    ? await readNights(db(), link.group, { ids: [link.nightId] }, { withPlay: false })
    : []
  return link && night ? { link, night } : null
}

export function replaceRoomToken(access: NightAccess<'run-night'>): Promise<void> {
  return changeNight(access, ['planned', 'open', 'closed'], async (tx, { id }) => {
    access.ask?.({
      title: 'Replace the code?',
      consequences: [
        'The old code stops working, and everyone who came in by it will have to scan the new one.',
      ],
      yes: 'Yes, replace it',
    })
    await revokeLinks(tx, { groupId: access.groupId, nightId: id, kind: 'room' })
    await recordHistory(tx, access, { subject: 'QR code', after: 'replaced' })
  })
}
