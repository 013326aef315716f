import type { Transaction } from '@/lib/base/db/client'
import type { Player, Prisma } from '@/lib/base/generated/client'
import type { Proof } from '@/lib/core/access/access'
import { changedFrom, noteWay, noteWrite } from '@/lib/core/links/link-writes'

/** For whatever a player can change about herself, so that it can be taken back if it was not her. */
export async function writePlayer(
  tx: Transaction,
  access: Proof,
  id: string,
  data: Partial<Player>,
): Promise<Player> {
  const where = { groupId: access.groupId, id }
  const was = changedFrom(await tx.player.findUniqueOrThrow({ where }), data)
  await noteWrite(tx, access, 'player', id, was)
  if ('email' in was) await noteWay(tx, access, 'mail')
  if ('textNumber' in was) await noteWay(tx, access, 'text')
  return tx.player.update({ where, data: data as Prisma.PlayerUncheckedUpdateInput })
}
