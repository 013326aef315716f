import type { Transaction } from '@/lib/base/db/client'
import type { PaymentClaim, Prisma } from '@/lib/base/generated/client'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Proof } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import { type PayNames, storedPayNames } from '@/lib/core/records/stored-json'
import type { Book } from './books'

type Payee = Person & { payNames: PayNames }

/** Who can be paid in a group, who takes its money, and who has said that she has paid. */
export type PayDirectory = {
  group: GroupRecord
  people: Map<string, Payee>
  treasurerId: string | undefined
  /** Where there is no treasurer or hostess. */
  organizerId: string | undefined
  claims: PaymentClaim[]
}

/** One who retires or becomes a sub is the treasurer again if she comes back before another is named. */
const TREASURER = { isTreasurer: true, role: 'member', retiredAt: null } satisfies Prisma.PlayerWhereInput

export function readTreasurer(client: Transaction, groupId: string): Promise<Person | null> {
  return client.player.findFirst({ where: { ...TREASURER, groupId }, select: PERSON_FIELDS })
}

export async function readPayDirectory(client: Transaction, group: GroupRecord): Promise<PayDirectory> {
  const players = await client.player.findMany({
    where: { groupId: group.id },
    select: { id: true, name: true, payNames: true, retiredAt: true, organizer: true },
    orderBy: { id: 'asc' },
  })
  return {
    group,
    people: new Map(
      players.map(({ id, name, payNames }) => [id, { id, name, payNames: storedPayNames.parse(payNames) }]),
    ),
    treasurerId: (await readTreasurer(client, group.id))?.id,
    organizerId: players.find(({ organizer, retiredAt }) => organizer && !retiredAt)?.id,
    claims: await client.paymentClaim.findMany({ where: { groupId: group.id } }),
  }
}

export function collectorOf(book: Book, { treasurerId, organizerId }: PayDirectory): string | undefined {
  return book.collectorId ?? treasurerId ?? book.hostessId ?? organizerId
}

/** Whose cash an entry is: the treasurer's if the treasurer records it, and otherwise `usualId`'s, such as the hostess's. */
export async function readHolder(
  client: Transaction,
  { groupId, playerId }: Proof,
  usualId?: string | null,
): Promise<string | null> {
  const treasurer = await readTreasurer(client, groupId)
  return (treasurer?.id === playerId ? playerId : usualId) ?? treasurer?.id ?? null
}

/** What is paid into a collection is its collector's, whoever ticks it. */
export async function readHolderForBook(
  client: Transaction,
  access: Proof,
  book: Book,
): Promise<string | null> {
  return book.collectorId ?? readHolder(client, access, book.hostessId)
}
