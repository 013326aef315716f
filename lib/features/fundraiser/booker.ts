import type { Transaction } from '@/lib/base/db/client'
import type { Player } from '@/lib/base/generated/client'
import type { Contact } from '@/lib/base/text/contact'
import { firstName, personKey } from '@/lib/base/text/names'
import { inHours, post } from '@/lib/core/outbox/outbox'
import { sendsMail, WITH_REACH } from '@/lib/core/outbox/reach'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { phoneKey } from '@/lib/core/roster/duplicates'

type Night = Pick<NightSummary, 'groupId' | 'id'>

/** Whoever signed a party up is the one of them who left a phone or an e-mail. */
export function findBooker(
  client: Transaction,
  { groupId, id: nightId }: Night,
  party: string,
): Promise<Player | null> {
  return client.player.findFirst({
    where: {
      groupId,
      tickets: { some: { nightId, party } },
      OR: [{ email: { not: null } }, { phone: { not: null } }],
    },
  })
}

const SHORTEST_NICKNAME = 3

/** "Pat" and "Patricia Hale" may be one person. */
function mayBeOneName(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [one, other].map((name) => personKey(firstName(name))).sort()
  return shorter.length < SHORTEST_NICKNAME ? shorter === longer : longer.startsWith(shorter)
}

/**
 * Whoever has a ticket under both her name and her phone or e-mail. Either alone is not enough: a couple share a
 * phone, and a stranger who tries a name must learn nothing.
 */
export async function findSignedUp(
  client: Transaction,
  { groupId, id: nightId }: Night,
  { name, email, phone }: Contact,
): Promise<Player | undefined> {
  const holders = await client.player.findMany({ where: { groupId, tickets: { some: { nightId } } } })
  return holders.find(
    (holder) =>
      mayBeOneName(holder.name, name) &&
      ((email && holder.email === email) || (phone && phoneKey(holder.phone) === phoneKey(phone))),
  )
}

/** Sends a guest the link to her own places. False where the site cannot. */
export async function confirmByMail(
  tx: Transaction,
  { groupId }: Night,
  { id, role, email }: Player,
): Promise<boolean> {
  if (role !== 'guest' || !email || !sendsMail()) return false
  const { organizers } = await tx.group.findUniqueOrThrow({ where: { id: groupId }, ...WITH_REACH.group })
  if (organizers.length === 0) return false
  await post(tx, [{ kind: 'signed-up', guestId: id }], { groupId, expiresAt: inHours(24) })
  return true
}
