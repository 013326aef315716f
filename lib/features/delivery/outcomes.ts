// What became of a sending. One that a service took and did not deliver goes on by her next way, or to a person.
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Notice, Prisma } from '@/lib/base/generated/client'
import type { SiteWay } from '@/lib/core/outbox/letters'
import { hasAnsweredSince, noteMaybeTold, noteNotTold, noteTold } from '@/lib/core/told/sendings'

export function givingUp({ failedWays }: Notice, ...ways: SiteWay[]): Prisma.NoticeUpdateManyMutationInput {
  return { way: null, failedWays: [...failedWays, ...ways], attempts: 0, tryAt: now() }
}

/** Does nothing where word of its failure, or another instance, has come first. */
export async function noteSent(notice: Notice, way: SiteWay): Promise<void> {
  const { count } = await db().notice.updateMany({
    where: { id: notice.id, way, doneAt: null },
    data: { doneAt: now(), sentAt: now(), outcome: 'sent', failure: null },
  })
  if (count > 0) await noteTold(notice, way)
}

export async function noteUndelivered(notice: Notice, way: SiteWay, reason: string): Promise<void> {
  const player = await db().player.findUnique({ where: { id: notice.playerId ?? '' } })
  await noteNotTold(notice)
  // A phone that was only switched off will still show it.
  if (way === 'push') await noteMaybeTold(notice)
  await db().notice.updateMany({
    where: { id: notice.id, way },
    data: {
      ...givingUp(notice, way),
      outcome: 'failed',
      failure: `${player?.name}: ${reason}`,
      doubts: 0,
      doneAt: null,
      sentAt: null,
      confirmBy: null,
    },
  })
}

/** Her phone's word that it has shown the notification. */
export async function notePushArrived(id: string): Promise<void> {
  await db().notice.updateMany({ where: { id, way: 'push' }, data: { confirmBy: null } })
}

/** Apple goes on answering with success for a phone that is gone. */
export async function giveUpOnSilentPushes(): Promise<void> {
  const overdue = await db().notice.findMany({
    where: { confirmBy: { lte: now() }, outcome: 'sent' },
    orderBy: { sentAt: 'desc' },
  })
  for (const notice of overdue) {
    const { count } = await db().notice.updateMany({
      where: { id: notice.id, confirmBy: notice.confirmBy },
      data: { confirmBy: null },
    })
    if (count === 0 || (await hasAnsweredSince(notice, notice.sentAt ?? now()))) continue
    await noteUndelivered(notice, 'push', 'her phone gave no sign of the notification')
  }
}
