import type { NightAccess } from '@/lib/auth/access'
import { roomIsOpen } from '@/lib/auth/passes'
import { newToken } from '@/lib/auth/tokens'
import { db } from '@/lib/db/client'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/groups/record'
import { recordHistory } from '@/lib/history/mutations'
import { changeNight } from '@/lib/nights/change'
import { readNights } from '@/lib/nights/read'
import type { NightRecord } from '@/lib/nights/record'
import type { NightSummary } from '@/lib/nights/summary'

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
    await tx.night.update({ where: { id }, data: { roomToken: newToken() } })
    await recordHistory(tx, access, { subject: 'QR code', after: 'replaced' })
  })
}
