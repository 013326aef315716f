import ical, { ICalEventStatus, ICalEventTransparency } from 'ical-generator'
import { HOUR_MS } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { instantOf } from '@/lib/bunco/dates'
import { type Access, type NightAccess, ownPlayerId } from '@/lib/core/access/access'
import { nightLink, readLink, signLink, slotOn } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import type { GroupRecord } from '@/lib/core/records/group'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { SUMMARY_FIELDS, toNightSummary } from '@/lib/core/records/night-summary'
import { describeHosts } from '@/lib/core/words/nights'
import { invitationPath } from '@/lib/web/paths'

const NIGHT_LASTS_MS = 3 * HOUR_MS

/** Times are instants in UTC, which every calendar shows rightly in its own zone. `playerId` is whose calendar it is. */
async function calendarOf(
  group: GroupRecord,
  where: Prisma.NightWhereInput,
  origin: string,
  signer: { token: string; id: string | null },
  playerId = '',
): Promise<string> {
  const rows = await db().night.findMany({
    where: { ...where, groupId: group.id },
    select: {
      ...SUMMARY_FIELDS,
      place: true,
      directions: true,
      notes: true,
      revision: true,
      attendees: { where: { playerId, playing: false }, select: { playerId: true } },
    },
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
    const isAway = row.attendees.length > 0
    // Families share calendars, so this link only shows the night.
    const url = origin + invitationPath(signLink('calendar-night', signer, night.id, signer.id ?? ''))
    calendar.createEvent({
      id: `${night.id}@head-table`,
      sequence: row.revision,
      start: new Date(start),
      end: new Date(start + NIGHT_LASTS_MS),
      summary: `${cancelled ? 'Cancelled: ' : isAway ? 'Not going: ' : ''}${group.name}${traitsOf(night).isSpecial ? ` ${night.kind}` : ''}`,
      // Google Calendar doesn't show an event's own link.
      description: [describeHosts(night), night.theme, row.directions, row.notes, url]
        .filter(Boolean)
        .join('\n'),
      location: row.place || null,
      url,
      transparency: cancelled || isAway ? ICalEventTransparency.TRANSPARENT : ICalEventTransparency.OPAQUE,
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })
  }
  return calendar.toString()
}

export async function nightCalendar(
  { group, groupId, nightId: id }: NightAccess<'see-invitation'>,
  origin: string,
): Promise<string> {
  return calendarOf(group, { id }, origin, await nightLink(db(), 'invitation', { groupId, id }))
}

/** A member's has every night; a sub's, those where she plays. Null once the address is revoked or she has retired. */
export async function playerCalendar(token: string, origin: string): Promise<string | null> {
  const link = await openLink(token, 'read-calendar')
  if (!link?.owner) return null
  const { id: playerId, role } = await db().player.findUniqueOrThrow({ where: { id: link.owner.id } })
  const hers = role === 'member' ? {} : { attendees: { some: { playerId, playing: true } } }
  return calendarOf(link.group, hers, origin, link, playerId)
}

/** Each of her phones has its own, which no other is shown. */
export async function findCalendarToken(access: Access<'choose-own-reminders'>): Promise<string | undefined> {
  return (await readLink(db(), 'calendar', slotOn(access, ownPlayerId(access))))?.token
}
