import { createHash } from 'node:crypto'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { orderOfTurns } from '@/lib/bunco/sitting-out'
import { GROUP_FIELDS, toGroupRecord } from './group'
import { type NightRecord, presentAt, roomAt } from './night'
import { cardsAt } from './night-results'
import { readNights } from './read-nights'

const NIGHTS_REMEMBERED = 24

/** One lot for the night gives everyone her own, so the kit has the same order before anyone has answered. */
function lotOf(night: NightRecord, name: string): number {
  return createHash('sha256').update(`${night.lot} ${name}`).digest().readUInt32BE()
}

/** Those present, in the order in which they sit out. */
export async function readTurns(client: Transaction, night: NightRecord): Promise<string[]> {
  const present = presentAt(night)
  if (roomAt(night, present.length).sittingOut === 0) return present
  const { nights, ...group } = await client.group.findUniqueOrThrow({
    where: { id: night.groupId },
    select: {
      ...GROUP_FIELDS,
      nights: {
        where: { status: 'closed', tableLimit: { not: null }, date: { lt: toDateColumn(night.date) } },
        select: { id: true },
        orderBy: { date: 'desc' },
        take: NIGHTS_REMEMBERED,
      },
    },
  })
  const earlier = await readNights(client, toGroupRecord(group), { ids: nights.map(({ id }) => id) })
  const lots = night.attendees.flatMap(({ player, left }) =>
    left ? [] : [[player.id, lotOf(night, player.name)] as const],
  )
  return orderOfTurns(new Map(lots), earlier.map(cardsAt))
}
