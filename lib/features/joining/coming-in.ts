import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { newToken } from '@/lib/base/secrets/tokens'
import { LIMITS } from '@/lib/base/settings/limits'
import { nameKey, whoIsCalled } from '@/lib/base/text/names'
import type { Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { inHours, post } from '@/lib/core/outbox/outbox'
import { storedDetails } from '@/lib/core/records/stored-json'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { readNames, stillWaiting } from './queries'

/** `device` is for this browser's cookie. Until it is admitted, it opens nothing. */
export type Arrival = { device: string; admitted: boolean }

/** `earlier` is the token that this browser holds already, and `to` the page that she is on her way to. */
export type Visit = { earlier?: string; to?: string }

/** Anyone can ask under any name, at any hour, and each time may cost a text. */
const LINKS_SENT_IN_A_DAY = 2

async function maySendHerLink(tx: Transaction, playerId: string): Promise<boolean> {
  const where = { playerId, kind: 'new-phone', createdAt: { gt: inHours(-24) } }
  return (await tx.notice.count({ where })) < LINKS_SENT_IN_A_DAY
}

/** Where the site can reach the name's owner, she is also sent her own link. */
async function knock(
  tx: Transaction,
  { groupId }: Proof,
  who: { id?: string; name: string },
  { earlier = '', to }: Visit,
): Promise<Arrival> {
  await tx.device.deleteMany({
    where: { groupId, token: earlier, OR: [{ admitted: null }, { admitted: false }] },
  })
  if ((await tx.device.count({ where: stillWaiting(groupId) })) >= LIMITS.devicesWaiting)
    throw new Refusal(
      'A lot of people are waiting to be let in. Ask your organizer to text you your own link.',
    )
  const device = newToken()
  const { id: deviceId } = await tx.device.create({
    data: { groupId, token: device, playerId: who.id, name: who.name, createdAt: now() },
  })
  if (who.id && (await maySendHerLink(tx, who.id)))
    await post(tx, [{ kind: 'new-phone', playerId: who.id, to, deviceId }], {
      groupId,
      expiresAt: inHours(1),
    })
  const organizers = await tx.organizer.findMany({ where: { groupId } })
  await post(
    tx,
    organizers.flatMap(({ playerId }) => (playerId ? { kind: 'knock', playerId } : [])),
    { groupId, expiresAt: inHours(48) },
  )
  return { device, admitted: false }
}

/** The first to pick a name is in. Anyone after her has to be let in, as does everyone while the group's link is closed. */
export function comeInAs(
  access: Proof<'join' | 'answer-swap'>,
  playerId: string,
  visit: Visit,
): Promise<Arrival> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const listed = (await readNames(tx, groupId)).find(({ id }) => id === playerId)
    if (!listed) throw new Refusal('That name is no longer on the list.')
    const isOpen = (await tx.group.count({ where: { id: groupId, joinToken: { not: null } } })) > 0
    if (listed.isTaken || !isOpen) return knock(tx, access, listed, visit)

    const [device, player] = [newToken(), await playerOnRoster(tx, groupId, playerId)]
    await tx.device.create({
      data: {
        groupId,
        playerId,
        token: device,
        name: player.name,
        admitted: true,
        createdAt: now(),
        detailsWere: storedDetails.parse(player),
      },
    })
    await recordHistory(tx, { groupId, actor: access.actor }, { subject: player.name, after: 'came in' })
    return { device, admitted: true }
  })
}

/** From a page that shows no names, so she types hers. The answer is the same whether or not it is on the list. */
export function askByName(access: Proof<'ask-to-come-in'>, name: string, visit: Visit): Promise<Arrival> {
  return changeGroup(access, async (tx, { id }) =>
    knock(tx, access, { id: whoIsCalled(name, await readNames(tx, id))?.id, name }, visit),
  )
}

export function askToBeAdded(access: Proof<'join'>, name: string, visit: Visit): Promise<Arrival> {
  return changeGroup(access, async (tx, { id }) => {
    const same = (await readNames(tx, id)).find((listed) => nameKey(listed.name) === nameKey(name))
    if (same)
      throw new Refusal(
        `${same.name} is on the list. If that’s you, tap the name. If not, add your last name.`,
        'name',
      )
    return knock(tx, access, { name }, visit)
  })
}
