// A hostess or an organizer writes about a night in her own words.
import { inHours, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight } from '@/lib/core/changes/change-night'
import { noteWrite } from '@/lib/core/links/link-writes'
import { post } from '@/lib/core/outbox/outbox'
import { readReachable } from '@/lib/core/outbox/reach'
import { membersAt, playersAt } from '@/lib/core/records/night'
import { ANY_STATUS } from '@/lib/core/records/night-summary'

const WORTH_SENDING_HOURS = 72

export function createAnnouncement(
  access: NightAccess<'run-night'>,
  text: string,
  isForAll: boolean,
): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) => {
    const { groupId, id: nightId } = night
    if ((await tx.announcement.count({ where: { groupId, nightId } })) >= LIMITS.announcements)
      throw new Refusal('over-limit', `A night can have at most ${LIMITS.announcements} messages.`)
    const { id: announcementId } = await tx.announcement.create({
      data: { groupId, nightId, author: access.actor, text, isForAll, at: now() },
    })
    await noteWrite(tx, access, 'announcement', announcementId)

    const tickets = await tx.ticket.findMany({ where: { groupId, nightId, waiting: false } })
    const readerIds = new Set([
      ...[...playersAt(night), ...(isForAll ? membersAt(night) : [])].map(({ id }) => id),
      ...tickets.map(({ playerId }) => playerId),
    ])
    const letters = [...readerIds]
      .filter((playerId) => playerId !== access.playerId)
      .map((playerId) => ({ kind: 'announcement', announcementId, nightId, playerId }) as const)
    await post(tx, letters, { groupId, expiresAt: inHours(WORTH_SENDING_HOURS) })
    // The next page has the message for whoever the site cannot reach, and so cannot wait for the timer to find that out.
    const notIn = [...(await readReachable(tx, groupId)), ...tickets.map(({ playerId }) => playerId)]
    await tx.notice.updateMany({
      where: { groupId, nightId, kind: 'announcement', way: null, playerId: { notIn } },
      data: { way: 'person' },
    })
  })
}

/** It no longer goes to anyone who has not had it yet. */
export function deleteAnnouncement(access: NightAccess<'run-night'>, id: string): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, { groupId, id: nightId }) => {
    access.ask?.({
      title: 'Take this message down?',
      consequences: ['It is taken off the site. Whoever has been sent it already still has it.'],
      yes: 'Yes, take it down',
    })
    await tx.announcement.deleteMany({ where: { groupId, nightId, id } })
    const itsOwn = { path: ['announcementId'], equals: id }
    await tx.notice.deleteMany({ where: { groupId, nightId, doneAt: null, letter: itsOwn } })
  })
}
