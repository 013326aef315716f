import type { Transaction } from '@/lib/base/db/client'
import type { PaymentClaim } from '@/lib/base/generated/client'
import type { Person } from '@/lib/base/text/names'
import type { GroupRecord } from '@/lib/core/records/group'
import { type PayNames, storedPayNames } from '@/lib/core/records/stored-json'
import type { Book } from './books'

type Payee = Person & { payNames: PayNames }

/** Who can be paid in a group, who takes its money, and who has said that she has paid. */
export type Purses = {
  group: GroupRecord
  people: Map<string, Payee>
  treasurerId: string | undefined
  /** Where there is no treasurer or hostess. */
  organizerId: string | undefined
  claims: PaymentClaim[]
}

export async function readPurses(client: Transaction, group: GroupRecord): Promise<Purses> {
  const players = await client.player.findMany({
    where: { groupId: group.id },
    select: { id: true, name: true, payNames: true, isTreasurer: true, retiredAt: true, organizer: true },
    orderBy: { id: 'asc' },
  })
  return {
    group,
    people: new Map(
      players.map(({ id, name, payNames }) => [id, { id, name, payNames: storedPayNames.parse(payNames) }]),
    ),
    treasurerId: players.find(({ isTreasurer, retiredAt }) => isTreasurer && !retiredAt)?.id,
    organizerId: players.find(({ organizer, retiredAt }) => organizer && !retiredAt)?.id,
    claims: await client.paymentClaim.findMany({ where: { groupId: group.id } }),
  }
}

export function collectorOf(book: Book, { treasurerId, organizerId }: Purses): string | undefined {
  return book.collectorId ?? treasurerId ?? book.hostessId ?? organizerId
}
