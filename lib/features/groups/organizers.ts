import { nowMs } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { newToken } from '@/lib/base/secrets/tokens'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { post } from '@/lib/core/outbox/outbox'
import { enrol } from '@/lib/core/roster/enrol'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { ownPlayerFormValues } from './form-values'

export const INVITATION_DAYS = 14

export function createInvitation(
  access: Access<'manage-group'>,
  name: string,
  email: string | null = null,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const expiresAt = new Date(nowMs() + INVITATION_DAYS * 86_400_000)
    const { id } = await tx.invitation.create({
      data: { groupId: access.groupId, name, token: newToken(), expiresAt },
    })
    if (email)
      await post(tx, [{ kind: 'organizer-invitation', invitationId: id, email }], {
        groupId: access.groupId,
        expiresAt,
      })
    await recordHistory(tx, access, { subject: 'Organizers', after: `${name} invited` })
  })
}

export function deleteInvitation(access: Access<'manage-group'>, invitationId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const where = { id: invitationId, groupId: access.groupId }
    const invitation = await tx.invitation.findFirst({ where })
    if (!invitation) throw new Refusal('That invitation has already been used or withdrawn.')
    await tx.invitation.deleteMany({ where })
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
      include: { account: { select: { name: true } } },
    })
    const leaving = organizers.find((organizer) => organizer.accountId === accountId)
    if (!leaving) throw new Refusal('She is no longer an organizer.')
    if (organizers.length === 1)
      throw new Refusal('A group needs an organizer. Invite another before you leave.')
    const isHerself = accountId === access.accountId
    access.ask?.({
      title: isHerself ? 'Step down as an organizer?' : `Remove ${leaving.account.name} as an organizer?`,
      consequences: [
        `${isHerself ? 'You' : 'She'} will no longer organize ${access.group.name}.`,
        'Any open invitations to organize are withdrawn.',
      ],
      yes: isHerself ? 'Yes, step down' : 'Yes, remove her',
    })
    await tx.organizer.deleteMany({ where: { groupId, accountId } })
    // She could see every open invitation, and one of them would let her back in.
    await tx.invitation.deleteMany({ where: { groupId } })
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
    if (!self) throw new Refusal('You are no longer an organizer.')
    mergeWithStored(ownPlayerFormValues(self.playerId))
    if (player && organizers.some((other) => other !== self && other.playerId === player.id)) {
      throw new Refusal(`Another organizer has said that she is ${player.name}.`, 'playerId')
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
