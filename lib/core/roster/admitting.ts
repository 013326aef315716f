import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { Link } from '@/lib/base/generated/client'
import type { Person } from '@/lib/base/text/names'
import type { Proof } from '@/lib/core/access/access'
import { recordHistory } from '@/lib/core/history/record-history'
import { closeLinks } from '@/lib/core/links/end-link'
import { IS_IN, onRoster } from './queries'

/** From now on the phone is that player's, and ends with the link or phone that `access` came through. */
export async function admit(
  tx: Transaction,
  access: Proof,
  phoneId: string,
  player: Person,
  how: string,
): Promise<Link> {
  const { groupId, actor, linkId } = access
  const phone = await tx.link.update({
    where: { id: phoneId },
    data: {
      kind: 'phone',
      status: 'active',
      playerId: player.id,
      parentId: linkId,
      nightId: null,
      usedAt: now(),
    },
  })
  await recordHistory(
    tx,
    { groupId, actor, linkId },
    { subject: player.name, aboutId: player.id, after: how },
  )
  if (
    (await tx.player.count({
      where: { ...onRoster(groupId), retiredAt: null, byPhone: false, NOT: IS_IN },
    })) === 0
  )
    await closeLinks(tx, { groupId, kind: 'group' })
  return phone
}

/** For a sub who is made a member: the phone on which she last took a seat is let in, if there is one. */
export async function admitSubsPhone(
  tx: Transaction,
  access: Proof<'manage-group' | 'edit-own-details'>,
  player: Person,
): Promise<boolean> {
  const pass = await readSubsPhone(tx, access.groupId, player.id)
  if (pass) await admit(tx, access, pass.id, player, 'let in on the phone that she subbed from')
  return pass !== null
}

function readSubsPhone(client: Transaction, groupId: string, playerId: string): Promise<Link | null> {
  return client.link.findFirst({
    where: {
      groupId,
      playerId,
      kind: 'pass',
      via: { in: ['sub-request', 'own-sub-request'] },
      night: { attendees: { some: { playerId, playing: true } } },
    },
    orderBy: { id: 'desc' },
  })
}
