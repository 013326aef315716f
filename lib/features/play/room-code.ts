import { db } from '@/lib/base/db/client'
import { newToken } from '@/lib/base/secrets/tokens'
import type { NightAccess } from '@/lib/core/access/access'
import { announceAccessChange } from '@/lib/core/access/access-news'
import { roomIsOpen } from '@/lib/core/access/passes'
import { changeNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'

/** Null while the code would not work. */
export async function roomToken(
  { group, nightId }: NightAccess<'see-night'>,
  night: NightSummary,
): Promise<string | null> {
  if (!roomIsOpen(night, group)) return null
  return (await db().night.findUniqueOrThrow({ where: { id: nightId }, select: { roomToken: true } }))
    .roomToken
}

/** Only the group's name and the players' names may be shown from it. */
export async function findRoom(token: string): Promise<{ group: GroupRecord; night: NightRecord } | null> {
  const pass = await db().night.findUnique({
    where: { roomToken: token },
    select: { id: true, group: { select: GROUP_FIELDS } },
  })
  if (!pass) return null
  const group = toGroupRecord(pass.group)
  const [night] = await readNights(db(), group, { ids: [pass.id] }, { withPlay: false })
  return night && roomIsOpen(night, group) ? { group, night } : null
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
    await tx.night.update({ where: { id }, data: { roomToken: newToken() } })
    await announceAccessChange(tx, access.groupId)
    await recordHistory(tx, access, { subject: 'QR code', after: 'replaced' })
  })
}
