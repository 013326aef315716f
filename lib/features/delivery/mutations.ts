import { inHours } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import type { OpenedLink } from '@/lib/core/links/open-link'
import { post } from '@/lib/core/outbox/outbox'
import { hasTrustedOrganizer, retryDelivery } from '@/lib/core/outbox/reach'
import { IS_IN } from '@/lib/core/roster/queries'
import { writePlayer } from '@/lib/core/roster/write-player'

export async function stopMailByLink({ owner }: OpenedLink<'stop-mail'>): Promise<void> {
  await db().player.updateMany({ where: { id: owner?.id ?? '' }, data: { wantsMail: false } })
}

export async function setOwnMail(access: Access<'choose-own-reminders'>, wantsMail: boolean): Promise<void> {
  await writePlayer(db(), access, ownPlayerId(access), { wantsMail })
  await retryDelivery(db(), ownPlayerId(access))
}

/** Mails her link to everyone who is not in yet, and answers with how many that is. */
export async function postPersonalLinks(access: Access<'manage-group'>): Promise<number> {
  if (!(await hasTrustedOrganizer(access.groupId)))
    throw new Refusal('not-confirmed', 'First confirm your own e-mail, under More, Your details and account.')
  return changeGroup(access, async (tx, { id: groupId }) => {
    const players = await tx.player.findMany({
      where: {
        groupId,
        retiredAt: null,
        role: { not: 'guest' },
        NOT: IS_IN,
        wantsMail: true,
        email: { not: null },
      },
    })
    await post(
      tx,
      players.map(({ id }) => ({ kind: 'invitation', playerId: id })),
      { groupId, expiresAt: inHours(72) },
    )
    return players.length
  })
}

/** Whichever she `wants`, or the other if that is all that she has. The caller is never told which there was. */
export async function postWayIn(email: string, wants: 'link' | 'password'): Promise<void> {
  await db().$transaction(async (tx) => {
    const expiresAt = inHours(1)
    const players = await tx.player.findMany({ where: { email, retiredAt: null, role: { not: 'guest' } } })
    const account = await tx.account.findUnique({ where: { email } })
    if (account && (wants === 'password' || players.length === 0))
      return post(tx, [{ kind: 'password-reset', accountId: account.id }], { groupId: null, expiresAt })
    for (const { id, groupId } of players)
      await post(tx, [{ kind: 'own-link', playerId: id }], { groupId, expiresAt })
  })
}
