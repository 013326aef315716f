import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { randomId } from '@/lib/base/forms/random-id'
import type { Collection } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Person } from '@/lib/base/text/names'
import type { NightProof } from '@/lib/core/access/access'
import { clearAnswer } from '@/lib/core/changes/answers'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { WITHOUT_RECORD } from '@/lib/core/roster/no-record'
import { countPlaces, keepsPlacesInOrder, openPlaces, requireFundraiser } from './places'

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

/**
 * They get places together or wait together. Answers with their party. The caller holds the night's lock, which is what
 * keeps the last place from being taken twice.
 */
export async function giveTickets(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  people: Person[],
): Promise<string> {
  if (!isStillToPlay(night, access.group.today))
    throw new Refusal('too-late', 'It’s too late to sign up here. Ask at the door.')
  const fundraiser = await requireFundraiser(tx, night)
  const places = await countPlaces(tx, night, fundraiser.places)
  const open = openPlaces(places, keepsPlacesInOrder(night, access.group.today))
  const party = randomId()
  const waiting = open < people.length
  if (waiting && places.waiting + people.length > LIMITS.waitingList)
    throw new Refusal('full', 'Sorry, the waiting list is full too.')
  await issueTickets(
    tx,
    fundraiser,
    people.map(({ id }) => id),
    { party, waiting },
  )
  await recordHistory(
    tx,
    access,
    ...people.map(({ name }) => ({ subject: name, after: waiting ? 'on the waiting list' : 'signed up' })),
  )
  return party
}

/** A guest with nothing recorded goes altogether, with her details. Answers with whose they were. */
export async function takeBackTickets(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  where: { party: string } | { playerId: string },
): Promise<Person[]> {
  const { groupId, id: nightId } = night
  const { id: collectionId } = await requireFundraiser(tx, night)
  const tickets = await tx.ticket.findMany({
    where: { ...where, groupId, nightId },
    include: { player: true },
  })
  const playerId = { in: tickets.map((ticket) => ticket.playerId) }
  if (tickets.some((ticket) => attendeeOf(night, ticket.playerId)))
    throw new Refusal('has-record', 'That place has been checked in at the door.')
  const paid = await tx.payment.aggregate({
    where: { collectionId, playerId, isWriteOff: false },
    _sum: { amount: true },
  })
  if (paid._sum.amount)
    throw new Refusal('has-money', 'That place has been paid for, so the money must be given back first.')
  await tx.ticket.deleteMany({ where: { groupId, nightId, playerId } })
  for (const ticket of tickets) await clearAnswer(tx, night, ticket.playerId)
  await tx.player.deleteMany({ where: { groupId, id: playerId, role: 'guest', ...WITHOUT_RECORD } })
  await recordHistory(
    tx,
    access,
    ...tickets.map(({ player }) => ({ subject: player.name, after: 'off the list' })),
  )
  return tickets.map(({ player }) => player)
}
