import { inHours, now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { byName, type Person } from '@/lib/base/text/names'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import type { SiteWay } from '@/lib/core/outbox/letters'
import { type Reachable, waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import { onRoster } from '@/lib/core/roster/queries'
import { whyUnreachable } from './words'

const FAILURES_SHOWN_HOURS = 7 * 24

export type NoticeFailure = { id: string; failure: string; givenUp: boolean }

/** Leaves out whatever reached her by another way. */
export async function listFailures({ groupId }: Access<'manage-group'>): Promise<NoticeFailure[]> {
  const rows = await db().notice.findMany({
    where: {
      groupId,
      doneAt: null,
      failure: { not: null },
      expiresAt: { gt: inHours(-FAILURES_SHOWN_HOURS) },
    },
    orderBy: { id: 'desc' },
    take: 100,
  })
  return rows.map(({ id, failure, expiresAt, way }) => ({
    id,
    failure: failure ?? '',
    givenUp: way === 'person' || expiresAt < now(),
  }))
}

/** `why` is for someone with no way. */
export type Reach = Person & { way: SiteWay | undefined; why: string }

export async function listReach({ groupId }: Access<'manage-group'>): Promise<Reach[]> {
  const players = await db().player.findMany({
    where: { ...onRoster(groupId), retiredAt: null },
    include: WITH_REACH,
  })
  return players.sort(byName).map((player) => ({
    id: player.id,
    name: player.name,
    way: waysTo(player)[0],
    why: whyUnreachable(player),
  }))
}

export function findOwnReminders(access: Access<'choose-own-reminders'>): Promise<Reachable> {
  return db().player.findUniqueOrThrow({ where: { id: ownPlayerId(access) }, include: WITH_REACH })
}
