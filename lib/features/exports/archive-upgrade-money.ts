import { formatDate } from '@/lib/base/text/dates'
import type { ArchiveRow, ArchiveTables } from './archive-format'

/** A night that has taken money keeps its price. */
function nightsWithPrices({
  Group = [],
  Night = [],
  Payment = [],
  PaymentClaim = [],
}: ArchiveTables): ArchiveRow[] {
  const [group] = Group
  const paidFor = new Set([...Payment, ...PaymentClaim].map(({ nightId }) => nightId))
  return Night.map((night) =>
    night.rules === null && paidFor.has(night.id) && night.kind !== 'party' && night.kind !== 'fundraiser'
      ? { ...night, rules: group?.rules, prizePlan: group?.prizePlan }
      : night,
  )
}

/** A party's costs were known by their note. */
function paymentsWithParties({ Night = [], Payment = [] }: ArchiveTables): ArchiveRow[] {
  const parties = new Map<unknown, unknown>(
    Night.filter(({ kind }) => kind === 'party').map(({ id, date }) => [
      `The party on ${formatDate(`${date}`, 'short')}`,
      id,
    ]),
  )
  return Payment.map((payment) =>
    payment.kind === 'other' ? { ...payment, nightId: parties.get(payment.note) ?? null } : payment,
  )
}

function paidInto({ Payment = [] }: ArchiveTables): (collection: ArchiveRow, playerId: unknown) => number {
  const paid = new Map<string, number>()
  for (const { collectionId, playerId, amount } of Payment)
    paid.set(`${collectionId} ${playerId}`, (paid.get(`${collectionId} ${playerId}`) ?? 0) + Number(amount))
  return ({ id }, playerId) => paid.get(`${id} ${playerId}`) ?? 0
}

/** Today's members were asked until it was finished, and whoever has paid in full was asked too. */
function collectionsWithPayers(tables: ArchiveTables): ArchiveRow[] {
  const { Collection = [], Player = [] } = tables
  const [paid, roster] = [paidInto(tables), Player.filter(({ role }) => role !== 'guest')]
  return Collection.map((collection) => {
    const { kind, finished, forPlayerId, amount } = collection
    const payers = (kind === 'dues' || kind === 'gift' ? roster : []).filter(
      ({ id, role, retiredAt }) =>
        (!finished && role === 'member' && !retiredAt && id !== forPlayerId) ||
        paid(collection, id) === amount,
    )
    return { ...collection, payerIds: payers.map(({ id }) => id) }
  })
}

/** Finishing a fundraiser let off whatever had not been paid. */
function ticketsWithPrices(tables: ArchiveTables): ArchiveRow[] {
  const paid = paidInto(tables)
  const fundraisers = new Map(tables.Collection?.map((collection) => [collection.nightId, collection]))
  return (tables.Ticket ?? []).map((ticket) => {
    const fundraiser = fundraisers.get(ticket.nightId) ?? { amount: 0 }
    const price = fundraiser.finished ? Math.max(0, paid(fundraiser, ticket.playerId)) : fundraiser.amount
    return { ...ticket, price }
  })
}

/** In the first version, prices and who owed them followed the group as it stood. */
export function withOwnPrices(tables: ArchiveTables): ArchiveTables {
  return {
    ...tables,
    Night: nightsWithPrices(tables),
    Payment: paymentsWithParties(tables),
    Collection: collectionsWithPayers(tables),
    Ticket: ticketsWithPrices(tables),
  }
}
