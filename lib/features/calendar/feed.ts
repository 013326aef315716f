import ical, { ICalEventStatus } from 'ical-generator'
import { db } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import type { Prisma } from '@/lib/base/generated/client'
import { newToken } from '@/lib/base/secrets/tokens'
import { instantOf } from '@/lib/bunco/dates'
import { type Access, type NightAccess, ownPlayerId } from '@/lib/core/access/access'
import { ownInviteToken } from '@/lib/core/access/shared-links'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import { SUMMARY_FIELDS, toNightSummary } from '@/lib/core/records/night-summary'
import { describeHosts } from '@/lib/core/words/nights'
import { ownPathOf } from '@/lib/features/invites/queries'
import { invitePath } from '@/lib/web/paths'

const NIGHT_LASTS_MS = 3 * 3_600_000

/** Times are instants in UTC, which every calendar shows rightly in its own zone. */
async function calendarOf(
  group: GroupRecord,
  where: Prisma.NightWhereInput,
  linkTo: (nightId: string) => string,
): Promise<string> {
  const rows = await db().night.findMany({
    where: { ...where, groupId: group.id },
    select: { ...SUMMARY_FIELDS, place: true, directions: true, notes: true, revision: true },
    orderBy: { date: 'asc' },
  })
  const calendar = ical({
    name: group.name,
    prodId: { company: 'Head Table', product: 'Head Table' },
    ttl: 6 * 3600,
  })
  for (const row of rows) {
    const night = toNightSummary(row, group)
    const start = instantOf(night, group.timeZone)
    const cancelled = night.status === 'cancelled'
    calendar.createEvent({
      id: `${night.id}@head-table`,
      sequence: row.revision,
      start: new Date(start),
      end: new Date(start + NIGHT_LASTS_MS),
      summary: `${cancelled ? 'Cancelled: ' : ''}${group.name}${night.kind === 'party' || night.kind === 'fundraiser' ? ` ${night.kind}` : ''}`,
      description: [describeHosts(night), night.theme, row.directions, row.notes].filter(Boolean).join('\n'),
      location: row.place || null,
      url: linkTo(night.id),
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })
  }
  return calendar.toString()
}

export async function nightCalendar(access: NightAccess<'see-invitation'>, origin: string): Promise<string> {
  const path = await ownPathOf(access)
  return calendarOf(access.group, { id: access.nightId }, () => origin + path)
}

/** A member's has every night; a sub's, those where she plays. Null once the address is replaced or she has retired. */
export async function playerCalendar(token: string, origin: string): Promise<string | null> {
  const player = await db().player.findFirst({
    where: { calendarToken: token, retiredAt: null },
    include: { group: { select: GROUP_FIELDS } },
  })
  return (
    player &&
    calendarOf(
      toGroupRecord(player.group),
      player.role === 'member' ? {} : { attendees: { some: { playerId: player.id, playing: true } } },
      (nightId) => origin + invitePath(ownInviteToken(nightId, player)),
    )
  )
}

export async function replaceCalendarToken(access: Access<'choose-own-reminders'>): Promise<void> {
  await oncePerSubmission(access.submission, async (tx) => {
    const id = ownPlayerId(access)
    if (await tx.player.count({ where: { id, calendarToken: { not: null } } }))
      access.ask?.({
        title: 'Replace your calendar’s address?',
        consequences: ['Calendars that use the old address will stop updating.'],
        yes: 'Yes, replace it',
      })
    await tx.player.update({ where: { id }, data: { calendarToken: newToken() } })
  })
}
