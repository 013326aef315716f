import type { Transaction } from '@/lib/base/db/client'
import { readJson } from '@/lib/base/db/json'
import { Refusal } from '@/lib/base/errors/refusal'
import { randomId } from '@/lib/base/forms/random-id'
import type { Collection } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Person } from '@/lib/base/text/names'
import { addDays } from '@/lib/bunco/dates'
import type { NightProof } from '@/lib/core/access/access'
import { clearAnswer } from '@/lib/core/changes/answers'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { WITHOUT_RECORD } from '@/lib/core/roster/no-record'
import { issueTickets } from '@/lib/features/kitty/tickets'

// Everything here runs under the night's lock, which is what keeps the last place from being taken twice.

export async function requireFundraiser(
  tx: Transaction,
  { groupId, id: nightId }: NightRecord,
): Promise<Collection> {
  const fundraiser = await tx.collection.findUnique({ where: { groupId_nightId: { groupId, nightId } } })
  if (!fundraiser) throw new Refusal('wrong-kind', 'This night has no sign-up yet.')
  return fundraiser
}

export type Places = { free: number; waiting: number; smallestParty: number | null }

const OF_NIGHT = `"groupId" = $1 AND "nightId" = $2`

/** Someone who is here holds a place, however she came. */
const COUNTS = `
  WITH here AS (SELECT "playerId" FROM "Seat" WHERE ${OF_NIGHT} AND playing),
  tickets AS (SELECT party, waiting FROM "Ticket" WHERE ${OF_NIGHT} AND "playerId" NOT IN (TABLE here)),
  queue AS (SELECT count(*) AS size FROM tickets WHERE waiting GROUP BY party)
  SELECT (SELECT count(*) FROM here) + (SELECT count(*) FROM tickets WHERE NOT waiting) AS taken,
    coalesce(sum(size), 0) AS waiting, min(size) AS "smallestParty"
  FROM queue`

/** Counted by the database, because every guest in a full hall asks at the same time. */
export async function countPlaces(
  client: Transaction,
  { groupId, id }: Pick<NightRecord, 'groupId' | 'id'>,
  places: number,
): Promise<Places> {
  const { taken, waiting, smallestParty } = await readJson<{
    taken: number
    waiting: number
    smallestParty: number | null
  }>(client, COUNTS, groupId, id)
  return { free: places - taken, waiting, smallestParty }
}

/** From then on an empty place is worse than a party that is passed. */
const LAST_DAYS = 7

/** Until the last days, free places are kept for whoever is first in line until there are enough for her party. */
export function keepsPlacesInOrder({ date }: Pick<NightRecord, 'date'>, today: string): boolean {
  return addDays(today, LAST_DAYS) < date
}

/** The free places that a newcomer may have: none, if they are for someone who is waiting. */
export function openPlaces({ free, smallestParty }: Places, limit: number, isInOrder: boolean): number {
  const isClaimed = smallestParty !== null && smallestParty <= (isInOrder ? limit : free)
  return isClaimed ? 0 : Math.max(0, free)
}

/** They get places together or wait together. Answers with their party. */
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
  const open = openPlaces(places, fundraiser.places, keepsPlacesInOrder(night, access.group.today))
  const [party, waiting] = [randomId(), open < people.length]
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
