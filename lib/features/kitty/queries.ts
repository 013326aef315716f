import { db, type Transaction } from '@/lib/base/db/client'
import { mapInTurns } from '@/lib/base/runtime/turns'
import type { Person } from '@/lib/base/text/names'
import { addDays, covers } from '@/lib/bunco/dates'
import { balanceOf, outstanding } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import { type Access, allowedAt, type NightAccess, ownPlayerId, type Proof } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { readSeasons } from '@/lib/core/records/season'
import { type SeasonResult, seasonResult } from '@/lib/core/records/season-result'
import { type Book, debtsIn, type NamedLine, nightBook, readNightBook, seasonBook } from './books'
import { type Entry, readEntries } from './entries'
import { type Fund, readFunds } from './funds'
import { type HandOver, heldBy, type Holding, readHandOvers, readHoldings } from './holdings'
import { readHolderForBook, readTreasurer } from './pay-directory'
import { readSpendable, type Spendable } from './totals'

export type Kitty = ReturnType<typeof balanceOf> & {
  books: Book[]
  /** Latest first, by the day that each changed hands. */
  otherEntries: (Entry & { season: string | undefined })[]
}

export async function findNightBook(
  { group }: NightAccess<'record-money' | 'see-night-history'>,
  night: NightRecord,
): Promise<Book> {
  return readNightBook(db(), group, night)
}

/** The kitty's page has the older ones. */
const RECENT_DAYS = 100

/** The buy-ins that tonight's players owe for recent nights, at those whose money this viewer may record. */
export async function listEarlierDebts(
  viewer: Viewer,
  tonight: NightRecord,
): Promise<{ night: NightRecord; line: NamedLine }[]> {
  const dates = { from: addDays(tonight.date, -RECENT_DAYS), to: addDays(tonight.date, -1) }
  const debts = []
  for (const night of await readNights(db(), viewer.group, { dates, onTheBooks: true })) {
    const access = allowedAt(viewer, night, 'record-money')
    for (const line of access ? debtsIn(await findNightBook(access, night)) : [])
      if (line.kind === 'buy-in' && outstanding(line) > 0 && attendeeOf(tonight, line.player ?? ''))
        debts.push({ night, line })
  }
  return debts
}

export async function findSeasonBook({ group }: Access<'see-group'>, result: SeasonResult): Promise<Book> {
  return seasonBook(group, result, await readEntries(db(), group, { seasonId: result.season.id }))
}

/** Leaves out those of a collection that is hidden from the reader, and so is not among `funds`. */
function otherEntriesIn(entries: Entry[], funds: Fund[]): Entry[] {
  return entries.flatMap((entry) => {
    if (entry.kind !== 'other') return []
    if (!entry.collectionId) return entry
    const fund = funds.find(({ collection }) => collection.id === entry.collectionId)
    return fund ? { ...entry, fund: fund.collection.name } : []
  })
}

/** What was spent on one night, such as a party. */
export async function listOtherEntries(access: Access<'see-group'>, nightId: string): Promise<Entry[]> {
  const [entries, funds] = await Promise.all([
    readEntries(db(), access.group, { nightId, kind: 'other' }),
    readFunds(db(), access),
  ])
  return otherEntriesIn(entries, funds)
}

export function findSpendable(access: Access<'keep-kitty'>): Promise<Spendable> {
  return readSpendable(db(), access)
}

export function findTreasurer({ groupId }: Access): Promise<Person | null> {
  return readTreasurer(db(), groupId)
}

/** Whose cash it would be, if the viewer ticked a line of this book. Only a group with a treasurer is told. */
export async function findHolderName(access: Access, book: Book): Promise<string | undefined> {
  if (!(await findTreasurer(access))) return undefined
  const id = await readHolderForBook(db(), access, book)
  return id ? (await db().player.findUnique({ where: { id } }))?.name : undefined
}

export type Cash = { treasurer: Person | null; holdings: Holding[]; handOvers: HandOver[] }

export async function findCash(access: Access<'see-group'>): Promise<Cash> {
  const [treasurer, holdings, handOvers] = await Promise.all([
    findTreasurer(access),
    readHoldings(db(), access.groupId),
    readHandOvers(db(), access.group),
  ])
  return { treasurer, holdings, handOvers }
}

/** What the viewer holds for the treasurer. Below zero, the treasurer is to pay the viewer back. */
export async function findCashToHandOver(
  access: Access<'choose-how-paid'>,
): Promise<{ treasurer: Person; amount: number } | null> {
  const treasurer = await findTreasurer(access)
  if (!treasurer || treasurer.id === access.playerId) return null
  const amount = heldBy(await readHoldings(db(), access.groupId), ownPlayerId(access))
  return amount === 0 ? null : { treasurer, amount }
}

export function findKitty(access: Access<'see-group'>): Promise<Kitty> {
  return readKitty(db(), access)
}

/** A night is on the books once it has been closed, or any money has changed hands for it. */
export async function readKitty(client: Transaction, access: Proof): Promise<Kitty> {
  const { group } = access
  const [nights, seasons, entries, funds] = await Promise.all([
    readNights(client, group, { onTheBooks: true }),
    readSeasons(client, group.id),
    readEntries(client, group),
    readFunds(client, access),
  ])
  const byBook = new Map<string | null, Entry[]>([...seasons, ...nights].map(({ id }) => [id, []]))
  for (const entry of entries) for (const id of [entry.nightId, entry.seasonId]) byBook.get(id)?.push(entry)
  const books = [
    ...funds.map(({ book }) => book),
    ...(await mapInTurns(
      seasons.filter(({ prizePlan }) => prizePlan),
      (season) => seasonBook(group, seasonResult(group, season, nights), byBook.get(season.id) ?? []),
    )),
    ...(await mapInTurns(nights, (night) => nightBook(night, byBook.get(night.id) ?? [], group.today))),
  ]
    .filter((book) => book.lines.length + book.entries.length > 0 || book.onHold)
    .sort((one, other) => other.date.localeCompare(one.date))
  const otherEntries = otherEntriesIn(entries, funds)
    .map((entry) => ({ ...entry, season: seasons.find((season) => covers(season, entry.date))?.name }))
    .sort((one, other) => other.date.localeCompare(one.date))
  return {
    books,
    otherEntries,
    ...balanceOf(
      books.flatMap(({ lines }) =>
        lines.map((line) => (line.isEarly ? { ...line, due: line.paid, writtenOff: 0 } : line)),
      ),
      sumOf(otherEntries, ({ amount }) => amount),
    ),
  }
}
