import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import type { Collection, Prisma } from '@/lib/base/generated/client'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Amount } from '@/lib/bunco/kitty'
import { type Access, noAccess, type Proof } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import { collectionsSeenBy } from '@/lib/core/records/has-money'
import { onRoster } from '@/lib/core/roster/queries'
import { type Book, bookOf } from './books'
import { amountsIn, type Entry, readEntries } from './entries'

export type CollectionRecord = Omit<Collection, 'date'> & { date: string }

/** A collection with its money. `others` is what was added to it or spent from it, apart from people's own parts. */
export type Fund = { collection: CollectionRecord; book: Book; others: Entry[] }

const withGuests = (playerId?: { in: string[] }) =>
  ({
    night: {
      select: {
        status: true,
        tickets: {
          where: { playerId, waiting: false },
          select: { price: true, player: { select: PERSON_FIELDS } },
        },
        attendees: { where: { playerId, playing: true }, select: { player: { select: PERSON_FIELDS } } },
      },
    },
  }) as const satisfies Prisma.CollectionInclude

type Row = Prisma.CollectionGetPayload<{ include: ReturnType<typeof withGuests> }>

/** Who is asked, and for how much. Someone who is playing with no ticket is asked today's price. */
function pricesOf(
  { night, amount, finished, payerIds, forPlayerId }: Row,
  roster: Person[],
): Map<Person, number> {
  if (!night)
    return new Map(
      roster.filter(({ id }) => payerIds.includes(id) && id !== forPlayerId).map((payer) => [payer, amount]),
    )
  const ticketless = night.attendees.filter(
    ({ player }) => !night.tickets.some((ticket) => ticket.player.id === player.id),
  )
  return new Map([
    ...night.tickets.map(({ player, price }) => [player, price] as const),
    ...(finished ? [] : ticketless.map(({ player }) => [player, amount] as const)),
  ])
}

/** Whoever has paid without being asked to is square, unless a fundraiser was called off. */
function fundOf(stored: Row, group: GroupRecord, roster: Person[], entries: Entry[]): Fund {
  const { night, ...row } = stored
  const collection = { ...row, date: fromDateColumn(row.date) }
  const { id: collectionId, name } = collection
  const parts = entries.filter((entry) => entry.kind !== 'other')
  const prices = pricesOf(stored, roster)
  const people = [...prices.keys()]
  const due: Amount[] = [
    ...[...prices].map(([{ id }, amount]): Amount => ({ kind: 'buy-in', player: id, amount })),
    ...amountsIn(parts, 'cash').filter(({ player }) => !people.some(({ id }) => id === player)),
  ]
  const here = new Set<string | null>(night?.attendees.map(({ player }) => player.id))
  const about = {
    title: name,
    date: collection.date,
    currency: group.currency,
    fields: { groupId: group.id, collectionId },
    collectorId: collection.collectorId ?? undefined,
    entries: parts,
  }
  return {
    collection,
    book: bookOf(about, night?.status === 'cancelled' ? [] : due, people, {
      isAhead: (player) => night !== null && !here.has(player),
    }),
    others: entries.filter((entry) => entry.kind === 'other'),
  }
}

/**
 * Latest first. Every read of a collection's money comes through here, which leaves out any that is for the reader
 * herself. With `playerIds`, each book has only their lines.
 */
export async function readFunds(
  client: Transaction,
  { group, playerId }: Proof,
  where: Prisma.CollectionWhereInput = {},
  playerIds?: string[],
): Promise<Fund[]> {
  const only = playerIds && { in: playerIds }
  const rows = await client.collection.findMany({
    where: {
      ...where,
      groupId: group.id,
      ...collectionsSeenBy(playerId),
    },
    include: withGuests(only),
    orderBy: [{ date: 'desc' }, { id: 'desc' }],
  })
  if (rows.length === 0) return []
  const roster = rows.every(({ night }) => night)
    ? []
    : await client.player.findMany({ where: { ...onRoster(group.id), id: only }, select: PERSON_FIELDS })
  const entries = await readEntries(client, group, {
    collectionId: { in: rows.map(({ id }) => id) },
    playerId: only,
  })
  return rows.map((row) =>
    fundOf(
      row,
      group,
      roster,
      entries.filter(({ collectionId }) => collectionId === row.id),
    ),
  )
}

/** The same refusal whether it is hidden from her or does not exist. */
export async function requireFund(client: Transaction, access: Proof, id: string): Promise<Fund> {
  const [fund] = await readFunds(client, access, { id })
  if (!fund) throw noAccess()
  return fund
}

/** An organizer, the treasurer, or whoever holds its money. */
export function keepsFund(
  { keepsKitty, playerId }: Access<'see-group'>,
  { collectorId }: CollectionRecord,
): boolean {
  return keepsKitty || (playerId !== null && collectorId === playerId)
}

export async function requireOwnFund(
  client: Transaction,
  access: Access<'see-group'>,
  id: string,
): Promise<Fund> {
  const fund = await requireFund(client, access, id)
  if (!keepsFund(access, fund.collection)) throw noAccess()
  return fund
}

/** Dues and gifts are asked of a list of people. */
export function hasPayers({ kind }: CollectionRecord): boolean {
  return kind === 'dues' || kind === 'gift'
}

export function isStillToCome({ kind, date }: CollectionRecord, today: string): boolean {
  return kind === 'fundraiser' && date >= today
}
