import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { randomId } from '@/lib/base/forms/random-id'
import type { Collection } from '@/lib/base/generated/client'

type Fundraiser = Pick<Collection, 'groupId' | 'nightId' | 'amount'>

/**
 * Every ticket is made here, at today's price. Someone who has one already keeps it with its price, and stops waiting.
 * With no `party`, each is a party of her own.
 */
export async function issueTickets(
  tx: Transaction,
  { groupId, nightId, amount: price }: Fundraiser,
  playerIds: string[],
  { party, waiting = false }: { party?: string; waiting?: boolean } = {},
): Promise<void> {
  if (!nightId) throw new Error('Only a fundraiser has tickets')
  if (!waiting)
    await tx.ticket.updateMany({
      where: { groupId, nightId, playerId: { in: playerIds } },
      data: { waiting },
    })
  await tx.ticket.createMany({
    data: playerIds.map((playerId) => ({
      groupId,
      nightId,
      playerId,
      price,
      waiting,
      party: party ?? randomId(),
      at: now(),
    })),
    skipDuplicates: true,
  })
}

/** Gives a ticket to whoever is playing without one, so that her debt outlasts a change to the fundraiser. */
export async function ticketThosePlaying(
  tx: Transaction,
  fundraiser: Fundraiser & Pick<Collection, 'finished'>,
): Promise<void> {
  const { groupId, nightId, finished } = fundraiser
  if (!nightId || finished) return
  const playing = await tx.attendee.findMany({ where: { groupId, nightId, playing: true } })
  await issueTickets(
    tx,
    fundraiser,
    playing.map(({ playerId }) => playerId),
  )
}
