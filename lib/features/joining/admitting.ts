import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Prisma } from '@/lib/base/generated/client'
import { newToken } from '@/lib/base/secrets/tokens'
import { type Access, NO_ACCESS, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { forgetHerPhones } from '@/lib/core/outbox/reach'
import { storedDetails } from '@/lib/core/records/stored-json'
import { enrol, type RosterRole } from '@/lib/core/roster/enrol'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { contactChanges } from '@/lib/features/roster/words'
import { knocksFor } from './queries'

type Doorkeeper = Access<'manage-group' | 'choose-own-reminders'>

/** `in` is as the name that she asked under. The last two are an organizer's: as someone new, or as someone else on the list. */
export type KnockAnswer = 'in' | 'no' | { role: RosterRole } | { playerId: string }

async function playerLetIn(
  tx: Transaction,
  access: Doorkeeper,
  knock: { name: string; playerId: string | null },
  answer: Exclude<KnockAnswer, 'no'>,
): Promise<string> {
  if (answer === 'in') return knock.playerId ?? ''
  if (access.accountId === null) throw new Refusal(NO_ACCESS)
  if ('playerId' in answer) return answer.playerId
  const [added] = await enrol(
    tx,
    access,
    [{ name: knock.name, email: null, phone: null }],
    answer.role,
    'keep',
  )
  return added?.id ?? ''
}

export function answerKnock(access: Doorkeeper, id: string, answer: KnockAnswer): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const knock = await tx.device.findFirst({ where: { ...knocksFor(access), id } })
    if (!knock) throw new Refusal('Someone has answered that already.')
    if (answer === 'no') {
      await tx.device.update({ where: { id }, data: { admitted: false } })
      return recordHistory(tx, access, { subject: `A phone asking as ${knock.name}`, after: 'not let in' })
    }
    const player = await playerOnRoster(tx, groupId, await playerLetIn(tx, access, knock, answer), 'playerId')
    await tx.device.update({
      where: { id },
      data: { admitted: true, playerId: player.id },
    })
    await recordHistory(tx, access, { subject: player.name, after: 'let in on a new phone' })
  })
}

/**
 * What the first to take the name typed under it goes too, or its mail and money would reach the wrong woman.
 * So does the personal link, if a notice may have carried it to her.
 */
async function turnOut(
  tx: Transaction,
  access: Doorkeeper,
  playerId: string,
  which: Prisma.DeviceWhereInput,
): Promise<void> {
  const { groupId } = access
  const player = await playerOnRoster(tx, groupId, playerId)
  const hers = { groupId, playerId, admitted: true }
  const devices = await tx.device.findMany({ where: { ...hers, ...which } })
  if (devices.length === 0) return
  await tx.device.deleteMany({ where: { ...hers, ...which } })
  const hadNotifications = (await tx.pushSubscription.count({ where: { playerId } })) > 0
  await forgetHerPhones(tx, playerId)
  await recordHistory(tx, access, { subject: player.name, after: 'picked by mistake, and given back' })

  const first = devices.find(({ detailsWere }) => detailsWere !== null)
  if (!first) return
  const details = storedDetails.parse(first.detailsWere)
  await tx.player.update({ where: { id: playerId }, data: { ...details, calendarToken: null } })
  const wasReachable =
    hadNotifications ||
    player.textNumber !== null ||
    player.email !== details.email ||
    player.phone !== details.phone
  if (
    wasReachable &&
    (await tx.notice.count({ where: { playerId, sentAt: { gte: first.createdAt } } })) > 0
  ) {
    await tx.player.update({ where: { id: playerId }, data: { linkToken: newToken(), joinedAt: null } })
    await recordHistory(tx, access, { subject: player.name, after: 'link replaced' })
  }
  await recordHistory(tx, access, ...contactChanges(player, details))
}

export function giveBackOwnName(access: Access<'choose-own-reminders'>, token: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { id, name } = await playerOnRoster(tx, access.groupId, ownPlayerId(access))
    access.ask?.({
      title: `You’re not ${name}?`,
      consequences: [
        `This phone will no longer be ${name}’s, and any details that you saved under her name are taken off.`,
      ],
      yes: 'Yes, give the name back',
    })
    await turnOut(tx, access, id, { token })
  })
}

export function freeName(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { name } = await playerOnRoster(tx, access.groupId, playerId)
    access.ask?.({
      title: `Did the wrong person pick ${name}?`,
      consequences: [`Whoever picked ${name} is signed out, and any details that she saved are taken off.`],
      yes: 'Yes, sign her out',
    })
    await turnOut(tx, access, playerId, {})
  })
}

/** Opening it again replaces it. Whoever is in stays in. */
export function writeJoinLink(access: Access<'manage-group'>, open: boolean): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    if (open && (await tx.group.count({ where: { id, joinToken: { not: null } } })))
      access.ask?.({
        title: 'Replace the group’s link?',
        consequences: ['The old link stops working. Whoever is in stays in.'],
        yes: 'Yes, replace it',
      })
    await tx.group.update({ where: { id }, data: { joinToken: open ? newToken() : null } })
    await recordHistory(tx, access, {
      subject: 'The group’s link',
      after: open ? 'a new one made' : 'closed',
    })
  })
}
