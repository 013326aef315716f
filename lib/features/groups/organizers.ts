import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { revokeLinks } from '@/lib/core/links/end-link'
import { createLink } from '@/lib/core/links/make-link'
import { post } from '@/lib/core/outbox/outbox'
import { enrol } from '@/lib/core/roster/enrol'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { ownPlayerFormValues } from './form-values'

export function createOrganizerLink(
  access: Access<'manage-group'>,
  name: string,
  email: string | null = null,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { id, expiresAt } = await createLink(tx, 'organizer', { groupId: access.groupId, name })
    if (email && expiresAt)
      await post(tx, [{ kind: 'organizer-invitation', invitationId: id, email }], {
        groupId: access.groupId,
        expiresAt,
      })
    await recordHistory(tx, access, { subject: 'Organizers', after: `${name} invited` })
  })
}

export function deleteOrganizerLink(access: Access<'manage-group'>, invitationId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const where = { id: invitationId, groupId: access.groupId, kind: 'organizer' }
    const invitation = await tx.link.findFirst({ where })
    if (!invitation) throw new Refusal('dead-link', 'That invitation has already been used or withdrawn.')
    await revokeLinks(tx, where)
    await recordHistory(tx, access, {
      subject: 'Organizers',
      after: `${invitation.name}’s invitation withdrawn`,
    })
  })
}

export function deleteOrganizer(access: Access<'manage-group'>, accountId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const organizers = await tx.organizer.findMany({
      where: { groupId },
      include: { account: { select: { name: true, isOperator: true } }, player: true },
    })
    const leaving = organizers.find((organizer) => organizer.accountId === accountId)
    if (!leaving) throw new Refusal('gone', 'She is no longer an organizer.')
    if (organizers.length === 1)
      throw new Refusal('needs-successor', 'A group needs an organizer. Invite another before you leave.')
    const isHerself = accountId === access.accountId
    const [she, { player }] = [isHerself ? 'You' : 'She', leaving]
    const staysIn = player !== null && player.retiredAt === null
    access.ask?.({
      title: isHerself ? 'Step down as an organizer?' : `Remove ${leaving.account.name} as an organizer?`,
      consequences: [
        `${she} will no longer organize ${access.group.name}.`,
        ...(staysIn ? [`${she} will still be in as ${player.name}.`] : []),
        ...(leaving.account.isOperator
          ? [
              `${she} will still run the whole site, and can download its backups, which hold this group. To change that, hand the site over under Running the site.`,
            ]
          : []),
        'Any open invitations to organize are withdrawn.',
      ],
      yes: isHerself ? 'Yes, step down' : 'Yes, remove her',
    })
    await tx.organizer.deleteMany({ where: { groupId, accountId } })
    // She could see every open invitation, and one of them would let her back in.
    await revokeLinks(tx, { groupId, kind: 'organizer' })
    await announceAccessChange(tx, groupId)
    if (staysIn) await createLink(tx, 'phone', { groupId, accountId, playerId: player.id, name: player.name })
    await recordHistory(tx, access, { subject: 'Organizers', after: `${leaving.account.name} left` })
  })
}

/** "This is me"; with null, "I don't play"; and with `joins`, "Add me". */
export function claimPlayer(
  access: Access<'manage-group'>,
  playerId: string | null,
  joins = false,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const herself = { name: access.actor, email: null, phone: null }
    const [added] = joins ? await enrol(tx, access, [herself], 'member', undefined) : []
    const player =
      added ?? (playerId === null ? null : await playerOnRoster(tx, groupId, playerId, 'playerId'))
    const organizers = await tx.organizer.findMany({
      where: { groupId },
      include: { player: { select: { name: true } } },
    })
    const self = organizers.find((organizer) => organizer.accountId === access.accountId)
    if (!self) throw new Refusal('not-hers', 'You are no longer an organizer.')
    mergeWithStored(ownPlayerFormValues(self.playerId))
    if (player && organizers.some((other) => other !== self && other.playerId === player.id)) {
      throw new Refusal('taken', `Another organizer has said that she is ${player.name}.`, 'playerId')
    }
    await tx.organizer.updateMany({
      where: { groupId, accountId: self.accountId },
      data: { playerId: player?.id ?? null },
    })
    await recordHistory(tx, access, {
      subject: `${access.actor} plays as`,
      before: self.player?.name,
      after: player?.name,
    })
  })
}
