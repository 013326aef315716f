import { inHours } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { Player } from '@/lib/base/generated/client'
import type { Contact } from '@/lib/base/text/contact'
import { post } from '@/lib/core/outbox/outbox'
import { sendsMail, WITH_REACH } from '@/lib/core/outbox/reach'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { phoneKey } from '@/lib/core/roster/duplicates'
import { mayBeOneName } from './repeats'

type Night = Pick<NightSummary, 'groupId' | 'id'>

type Booker = Pick<Player, 'id' | 'name' | 'email' | 'role'>

/** Whoever signed a party up is the one of them who left a phone or an e-mail. */
export async function findBooker(
  client: Transaction,
  { groupId, id: nightId }: Night,
  party: string,
): Promise<Player | null> {
  // Starting from the players instead, the embedded database compares each of them with every ticket.
  const tickets = await client.ticket.findMany({
    where: { groupId, nightId, party },
    select: { player: true },
  })
  return tickets.map(({ player }) => player).find(({ email, phone }) => email ?? phone) ?? null
}

/**
 * Whoever has a ticket under both her name and her phone or e-mail. Either alone is not enough: a couple share a
 * phone, and a stranger who tries a name must learn nothing.
 */
export async function findSignedUp(
  client: Transaction,
  { groupId, id: nightId }: Night,
  { name, email, phone }: Contact,
): Promise<Booker | undefined> {
  // The SQL does what `phoneKey` does, so that a sign-up need not read every other guest.
  const holders = await client.$queryRaw<Booker[]>`
    SELECT id, name, email, role::text FROM "Player" p
    WHERE "groupId" = ${groupId}
      AND (email = ${email} OR right(regexp_replace(phone, '[^0-9]', '', 'g'), 10) = ${phoneKey(phone) ?? null})
      AND EXISTS (SELECT FROM "Ticket" WHERE "groupId" = ${groupId} AND "nightId" = ${nightId} AND "playerId" = p.id)`
  return holders.find((holder) => mayBeOneName(holder.name, name))
}

/** Sends a guest the link to her own places. False where the site cannot. */
export async function confirmByMail(
  tx: Transaction,
  { groupId }: Night,
  { id, role, email }: Booker,
): Promise<boolean> {
  if (role !== 'guest' || !email || !sendsMail()) return false
  const { organizers } = await tx.group.findUniqueOrThrow({ where: { id: groupId }, ...WITH_REACH.group })
  if (organizers.length === 0) return false
  await post(tx, [{ kind: 'signed-up', guestId: id }], { groupId, expiresAt: inHours(24) })
  return true
}
