import { db } from '@/lib/base/db/client'
import type { PaymentClaim } from '@/lib/base/generated/client'
import {
  type Access,
  type LinkProof,
  type NightAccess,
  ownPlayerId,
  type Proof,
} from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { type PayNames, storedPayNames } from '@/lib/core/records/stored-json'
import { type Book, debtsIn, type NamedLine, readNightBook, readSeasonBook } from '@/lib/features/kitty/books'
import { readFunds } from '@/lib/features/kitty/funds'
import { type PayDirectory, readPayDirectory } from '@/lib/features/kitty/pay-directory'
import { type Transfer, transfersIn } from './transfers'

export async function findOwnPayNames(access: Access<'choose-how-paid'>): Promise<PayNames> {
  const { payNames } = await db().player.findUniqueOrThrow({ where: { id: ownPlayerId(access) } })
  return storedPayNames.parse(payNames)
}

function payeeOf({ amount, collectorId, playerId }: PaymentClaim): string {
  return amount > 0 ? collectorId : playerId
}

/** Those that this player has to pay, and those that someone says have been paid to this player. */
function ownTransfersIn(books: Book[], directory: PayDirectory, playerId: string | null): Transfer[] {
  return books
    .flatMap((book) => transfersIn(book, directory))
    .filter(({ from, to, claim }) => from.id === playerId || (to.id === playerId && claim !== undefined))
}

export async function listOwnTransfers(
  { group, playerId }: Access<'see-group'>,
  books: Book[],
): Promise<Transfer[]> {
  return ownTransfersIn(books, await readPayDirectory(db(), group), playerId)
}

export async function listOwnTransfersAt(
  { group, playerId }: NightAccess<'settle-own-money'> | LinkProof<'answer-invitation'>,
  night: NightRecord,
): Promise<Transfer[]> {
  const [book, directory] = await Promise.all([
    readNightBook(db(), group, night),
    readPayDirectory(db(), group),
  ])
  return ownTransfersIn([book], directory, playerId)
}

/** A link shows what its owner has to pay, and nothing that its owner collects. */
export async function listOwnDebtsAt(
  access: LinkProof<'answer-invitation'>,
  night: NightRecord,
): Promise<Transfer[]> {
  return (await listOwnTransfersAt(access, night)).filter(({ from }) => from.id === access.playerId)
}

/** `inPerson` is what she owes, or is owed, that no app can carry. */
export type MoneyDue = { transfers: Transfer[]; inPerson: { book: Book; line: NamedLine }[] }

/** Many groups pass cash round and tick nothing. Their nights leave nobody owing. */
function isRecorded({ fields, entries }: Book, line: NamedLine): boolean {
  return !fields.nightId || entries.some(({ kind }) => (kind === 'buy-in') === (line.kind === 'buy-in'))
}

/** For her home page: what is due for these nights, and every payment that waits for her word. */
export async function findMoneyDue(
  access: Access<'choose-how-paid'>,
  nights: NightRecord[],
): Promise<MoneyDue> {
  const { group, playerId } = access
  const directory = await readPayDirectory(db(), group)
  const claims = directory.claims.filter((claim) => payeeOf(claim) === playerId)

  const earlier = claims.flatMap(({ nightId }) =>
    nightId && !nights.some(({ id }) => id === nightId) ? nightId : [],
  )
  const claimed = claims.flatMap(({ collectionId }) => collectionId ?? [])
  const funds = await readFunds(db(), access, {
    AND: { OR: [{ finished: false, nightId: null }, { id: { in: claimed } }] },
  })
  const books = funds.map(({ book }) => book)
  for (const night of [...nights, ...(await readNights(db(), group, { ids: earlier }))])
    books.push(await readNightBook(db(), group, night))
  for (const seasonId of new Set(claims.flatMap(({ seasonId }) => seasonId ?? [])))
    books.push(await readSeasonBook(db(), group, seasonId))

  const transfers = ownTransfersIn(books, directory, playerId)
  // Until a night is closed, its money is changing hands in the room.
  const isInPlay = ({ fields }: Book): boolean =>
    nights.some((night) => night.id === fields.nightId && isUnfinished(night))
  const inPerson = books
    .filter((book) => !isInPlay(book))
    .flatMap((book) => debtsIn(book).map((line) => ({ book, line })))
    .filter(({ book, line }) => line.player === playerId && isRecorded(book, line))
    .filter(
      ({ book, line }) =>
        !transfers.some(
          (each) => each.book === book && each.line.kind === line.kind && each.line.player === playerId,
        ),
    )
  return { transfers, inPerson }
}

/** Those who say that they have paid, where that is not confirmed yet. */
export async function listClaimantIds({ groupId }: Proof, { fields }: Book): Promise<string[]> {
  const claims = await db().paymentClaim.findMany({ where: { ...fields, groupId, amount: { gt: 0 } } })
  return claims.map(({ playerId }) => playerId)
}

/** The names of those who say that they have paid this player. */
export async function readPayersOf(group: GroupRecord, payeeId: string): Promise<string[]> {
  const { claims, people } = await readPayDirectory(db(), group)
  const payerIds = claims
    .filter((claim) => payeeOf(claim) === payeeId)
    .map((claim) => (claim.amount > 0 ? claim.playerId : claim.collectorId))
  return [...new Set(payerIds)].flatMap((id) => people.get(id)?.name ?? []).sort()
}

/** For the site's own reminders: debts that could be paid by phone, and that nobody has said are paid. */
export async function readOwing(group: GroupRecord, night: NightRecord): Promise<Transfer[]> {
  const book = await readNightBook(db(), group, night)
  return transfersIn(book, await readPayDirectory(db(), group)).filter(({ claim }) => !claim)
}
