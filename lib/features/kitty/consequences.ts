import type { Transaction } from '@/lib/base/db/client'
import { formatMoney } from '@/lib/base/text/money'
import type { Person } from '@/lib/base/text/names'
import { outstanding } from '@/lib/bunco/kitty'
import type { Proof } from '@/lib/core/access/access'
import { type Book, debtsIn, type NamedLine } from './books'
import { heldBy, readHoldings } from './holdings'
import { readTreasurer } from './pay-directory'
import { readKitty } from './queries'
import { describeLine } from './words'

type BookLine = { book: Book; line: NamedLine }

/** `line` is how it stands afterwards. Where `isGone`, nothing is left of it, and it is how it stood before. */
export type DebtChange = BookLine & { isGone: boolean }

async function readLines(tx: Transaction, access: Proof): Promise<Map<string, BookLine>> {
  const { books } = await readKitty(tx, access)
  return new Map(
    books.flatMap((book) =>
      book.lines.map((line) => [JSON.stringify([book.fields, line.kind, line.player]), { book, line }]),
    ),
  )
}

function owed(found: BookLine | undefined): number {
  return found && !found.line.isEarly ? outstanding(found.line) : 0
}

/** Does the work, and answers with what that did to anyone's debts, for asking before it is kept. */
export async function watchingDebts<T>(
  tx: Transaction,
  access: Proof,
  work: () => Promise<T>,
): Promise<{ result: T; changes: DebtChange[] }> {
  const before = await readLines(tx, access)
  const result = await work()
  const after = await readLines(tx, access)
  const changes = [...new Map([...before, ...after])].flatMap(([key, latest]) =>
    owed(before.get(key)) === owed(after.get(key)) ? [] : { ...latest, isGone: !after.has(key) },
  )
  return { result, changes }
}

export function describeDebtChange({ book, line, isGone }: DebtChange): string {
  const said = describeLine(line, book.currency)
  return `${line.name}, ${book.title}. ${isGone ? `No longer ${said.toLowerCase()}` : said}.`
}

/** The same, in sentences. */
export async function describingDebts<T>(
  tx: Transaction,
  access: Proof,
  work: () => Promise<T>,
): Promise<{ result: T; changes: string[] }> {
  const { result, changes } = await watchingDebts(tx, access, work)
  return { result, changes: changes.map(describeDebtChange) }
}

export async function hasDebts(tx: Transaction, access: Proof, playerId: string): Promise<boolean> {
  return (await readKitty(tx, access)).books.flatMap(debtsIn).some(({ player }) => player === playerId)
}

/** For someone who is about to retire or become a sub, and so lose sight of the kitty. */
export async function describeCashLeft(tx: Transaction, { group }: Proof, player: Person): Promise<string[]> {
  const amount = heldBy(await readHoldings(tx, group.id), player.id)
  const money = formatMoney(Math.abs(amount), group.currency)
  return [
    (await readTreasurer(tx, group.id))?.id === player.id &&
      'She is the treasurer, so the kitty will need another.',
    amount > 0 && `She still holds ${money} of the kitty’s cash.`,
    amount < 0 && `She has paid out ${money} of her own for the kitty.`,
  ].filter((sentence) => sentence !== false)
}
