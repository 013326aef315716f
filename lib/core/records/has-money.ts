import { db } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { usesMoney } from '@/lib/bunco/prizes'
import type { GroupRecord } from './group'

/** A collection for someone is hidden from her, until it has been given. */
export function collectionsSeenBy(playerId: string | null | undefined): Prisma.CollectionWhereInput {
  return { OR: [{ forPlayerId: null }, { isGiven: true }, { forPlayerId: { not: playerId ?? '' } }] }
}

type Reader = { group: GroupRecord; playerId?: string | null; player?: { id: string } | null }

/**
 * A group without money has no kitty or amounts on its pages. One that has ever recorded money keeps them,
 * but a collection for the reader herself must not make them appear.
 */
export async function hasMoney({ group: { id, prizePlan }, playerId, player }: Reader): Promise<boolean> {
  if (usesMoney(prizePlan)) return true

  const recorded = [
    { payments: { some: { collectionId: null } } },
    { collections: { some: collectionsSeenBy(playerId ?? player?.id) } },
    { seasons: { some: { prizePlan: { path: ['prizes', '0', 'amount'], gt: 0 } } } },
    { nights: { some: { prizePlan: { path: ['buyIn'], gt: 0 } } } },
  ]
  return (await db().group.count({ where: { id, OR: recorded } })) > 0
}
