import type { PaymentClaim } from '@/lib/base/generated/client'
import type { Person } from '@/lib/base/text/names'
import { type DebtKind, outstanding } from '@/lib/bunco/kitty'
import { type Book, type NamedLine, unsettled } from '@/lib/features/kitty/books'
import { collectorOf, type PayDirectory } from '@/lib/features/kitty/pay-directory'
import { type WayToPay, waysToPay } from './apps'

/** One debt, as money from one person to another. `amount` is signed as the book has it. */
export type Transfer = {
  book: Book
  line: NamedLine & { player: string }
  amount: number
  collectorId: string
  from: Person
  to: Person
  ways: WayToPay[]
  claim: PaymentClaim | undefined
}

const PURPOSES = { 'buy-in': 'Buy-in', prize: 'Prize', 'gift-cost': 'Gifts' }

export function describePurpose(book: Book, line: NamedLine): string {
  const isGoingBack = (line.kind === 'buy-in') !== outstanding(line) > 0
  if (book.fields.collectionId) return `${book.title}${isGoingBack ? ', to give back' : ''}`
  const purpose = line.kind === 'gift-cost' && line.isForFood ? 'Food and gifts' : PURPOSES[line.kind]
  return `${purpose}${isGoingBack ? ' to give back' : ''}, ${book.title}`
}

type Debt = { line: NamedLine; claim?: PaymentClaim }

/** Money that is said to be sent still has to be answered for, whatever has become of the debt. */
function debtsAndClaims(book: Book, { claims, people }: PayDirectory): Debt[] {
  const { nightId = null, seasonId = null, collectionId = null } = book.fields
  const claimed = claims
    .filter(
      (claim) =>
        claim.nightId === nightId && claim.seasonId === seasonId && claim.collectionId === collectionId,
    )
    .map((claim) => ({
      claim,
      line: {
        kind: claim.kind as DebtKind,
        player: claim.playerId,
        name: people.get(claim.playerId)?.name ?? '',
        due: claim.amount,
        paid: 0,
        writtenOff: 0,
        isForFood: book.lines.some(({ isForFood }) => isForFood),
        isAway: false,
        isEarly: false,
      },
    }))
  const unclaimed = unsettled(book).filter(
    ({ kind, player }) => !claimed.some(({ line }) => line.kind === kind && line.player === player),
  )
  return [...claimed, ...unclaimed.map((line) => ({ line }))]
}

/** A debt that has no way to be paid by phone is left out: it is settled in the room, as ever. */
export function transfersIn(book: Book, directory: PayDirectory): Transfer[] {
  const { group, people } = directory
  return debtsAndClaims(book, directory).flatMap(({ line, claim }) => {
    const collectorId = claim?.collectorId ?? collectorOf(book, directory)
    const [player, collector] = [people.get(line.player ?? ''), people.get(collectorId ?? '')]
    if (!player || !collector || player === collector) return []
    const amount = outstanding(line)
    const [from, to] = amount > 0 ? [player, collector] : [collector, player]
    const note = `${group.name}: ${describePurpose(book, line)}`
    const ways = waysToPay(to.payNames, Math.abs(amount), book.currency, note)
    if (ways.length === 0 && !claim) return []
    return {
      book,
      line: { ...line, player: player.id },
      amount,
      collectorId: collector.id,
      from,
      to,
      ways,
      claim,
    }
  })
}
