import type { Transaction } from '@/lib/base/db/client'
import { readJson } from '@/lib/base/db/json'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Collection } from '@/lib/base/generated/client'
import { addDays } from '@/lib/bunco/dates'
import type { NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'

type Night = Pick<NightRecord, 'groupId' | 'id'>

export function requireSignUp(night: NightRecord): void {
  if (!traitsOf(night).hasSignUp) throw new Refusal('wrong-kind', 'This night isn’t a fundraiser.')
}

/** Null until it has been set up. */
export function readFundraiser(
  client: Transaction,
  { groupId, id: nightId }: Night,
): Promise<Collection | null> {
  return client.collection.findUnique({ where: { groupId_nightId: { groupId, nightId } } })
}

export async function requireFundraiser(tx: Transaction, night: Night): Promise<Collection> {
  const fundraiser = await readFundraiser(tx, night)
  if (!fundraiser) throw new Refusal('wrong-kind', 'This night has no sign-up yet.')
  return fundraiser
}

/** `smallestParty` is of those that are waiting. */
type Counts = { taken: number; waiting: number; smallestParty: number | null }

export type Places = Counts & { limit: number; free: number }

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
  { groupId, id }: Night,
  limit: number,
): Promise<Places> {
  const counts = await readJson<Counts>(client, COUNTS, groupId, id)
  return { ...counts, limit, free: limit - counts.taken }
}

/** This close to the night, filling a place matters more than keeping to the order of the waiting list. */
const LAST_DAYS = 7

/** Until the last days, free places are kept for whoever is first in line until there are enough for her party. */
export function keepsPlacesInOrder({ date }: Pick<NightRecord, 'date'>, today: string): boolean {
  return addDays(today, LAST_DAYS) < date
}

/** The free places that a newcomer may have: none, if they are for someone who is waiting. */
export function openPlaces({ free, limit, smallestParty }: Places, isInOrder: boolean): number {
  const isClaimed = smallestParty !== null && smallestParty <= (isInOrder ? limit : free)
  return isClaimed ? 0 : Math.max(0, free)
}
