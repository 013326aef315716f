import type { Transaction } from '@/lib/base/db/client'
import type { Player } from '@/lib/base/generated/client'
import { inHours, post } from '@/lib/core/outbox/outbox'
import { sendsMail, WITH_REACH } from '@/lib/core/outbox/reach'
import type { NightSummary } from '@/lib/core/records/night-summary'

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
