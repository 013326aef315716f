import type { Transaction } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import type { PlayEvent } from '@/lib/bunco/play'
import type { PlayLog } from '@/lib/bunco/play-log'
import { tableFrom } from '@/lib/bunco/seating'
import type { NightSummary } from './night-summary'
import { storedPlayEvent } from './stored-json'

/** `sequence` is the order of arrival. */
export type StoredEvent = PlayEvent & { sequence: number }

export const EVENT_FIELDS = {
  id: true,
  sequence: true,
  round: true,
  table: true,
  event: true,
  at: true,
} as const

export function toStoredEvent({
  event,
  at,
  ...place
}: Prisma.PlayEventGetPayload<{ select: typeof EVENT_FIELDS }>): StoredEvent {
  return { ...storedPlayEvent.parse(event), ...place, arrivedAt: at.getTime() }
}

export type StoredLog = PlayLog<StoredEvent>

export const EMPTY_LOG: StoredLog = { rounds: [], events: [] }

/** By night. */
export async function readLogs(
  client: Transaction,
  groupId: string,
  nightIds: string[],
): Promise<Map<string, StoredLog>> {
  if (nightIds.length === 0) return new Map()
  const nights = await client.night.findMany({
    where: { groupId, id: { in: nightIds } },
    select: {
      id: true,
      rounds: {
        select: {
          tables: true,
          sittingOut: true,
          seats: { select: { table: true, seat: true, playerId: true } },
        },
        orderBy: { number: 'asc' },
      },
      playEvents: { select: EVENT_FIELDS, orderBy: { sequence: 'asc' } },
    },
  })
  return new Map(
    nights.map(({ id, rounds, playEvents }) => [
      id,
      {
        events: playEvents.map(toStoredEvent),
        rounds: rounds.map(({ tables, sittingOut, seats }) => {
          const chairs: string[] = []
          for (const { table, seat, playerId } of seats) chairs[4 * table + seat - 5] = playerId
          return {
            sittingOut,
            tables: Array.from({ length: tables }, (_, index) =>
              tableFrom(chairs.slice(4 * index, 4 * index + 4)),
            ),
          }
        }),
      },
    ]),
  )
}

export async function readLog(client: Transaction, { groupId, id }: NightSummary): Promise<StoredLog> {
  return (await readLogs(client, groupId, [id])).get(id) ?? EMPTY_LOG
}
