import { inHours, now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Link } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { nameKey, type Person, whoIsCalled } from '@/lib/base/text/names'
import type { Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { revokeLinks } from '@/lib/core/links/end-link'
import { createLink } from '@/lib/core/links/make-link'
import { isClosed } from '@/lib/core/links/open-link'
import { post } from '@/lib/core/outbox/outbox'
import { waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import { admit } from '@/lib/core/roster/admitting'
import { onRoster, playerOnRoster } from '@/lib/core/roster/queries'
import { readWaiting } from './claims'
import { readNames, readPhone } from './queries'

/** The browser's own row, whose token is for its cookie. */
export type Arrival = Pick<Link, 'id' | 'groupId' | 'kind' | 'token' | 'status'>

export type Visit = {
  /** The token that this browser holds already. */
  held?: string
  /** The page that she is on her way to. */
  to?: string
  /** The night that she is answering for, whose hostess can confirm her. */
  nightId?: string
}

/** Anyone can ask under any name, at any hour, and each time may cost a text. */
const LINKS_SENT_IN_A_DAY = 2

function toArrival({ id, groupId, kind, token, status }: Link): Arrival {
  return { id, groupId, kind, token, status }
}

/** False where the site has no way to send it. A push would open on the phone that is in already. */
async function sendPersonalLink(
  tx: Transaction,
  { groupId, id: deviceId, playerId }: Link,
  to?: string,
): Promise<boolean> {
  const player = playerId && (await tx.player.findUnique({ where: { id: playerId }, include: WITH_REACH }))
  if (!player || waysTo({ ...player, wantsMail: true }).every((way) => way === 'push')) return false
  const sentToday = { playerId, kind: 'new-phone', createdAt: { gt: inHours(-24) } }
  if ((await tx.notice.count({ where: sentToday })) >= LINKS_SENT_IN_A_DAY) return false
  await post(tx, [{ kind: 'new-phone', playerId, to, deviceId }], { groupId, expiresAt: inHours(1) })
  return true
}

async function tellConfirmers(tx: Transaction, groupId: string, nightId = ''): Promise<void> {
  const confirmers = await tx.player.findMany({
    where: { groupId, OR: [{ organizer: { isNot: null } }, { hosting: { some: { nightId, lead: true } } }] },
  })
  const letters = confirmers.map(({ id }) => ({ kind: 'phone-waiting', playerId: id }) as const)
  await post(tx, letters, { groupId, expiresAt: inHours(48) })
}

/** This browser's claim to the name, if it has one. A browser has one name, so a claim to another makes way. */
async function earlierClaim(
  tx: Transaction,
  groupId: string,
  playerId: string | undefined,
  { held }: Visit,
): Promise<Link | null> {
  const phone = await readPhone(tx, groupId, held)
  if (!phone || phone.status === 'active') return null
  if (phone.status === 'claim' && phone.playerId === playerId) return phone
  if (phone.player && (await tx.linkWrite.count({ where: { groupId, linkId: phone.id } })) > 0)
    throw new Refusal(
      'not-hers',
      `This phone has answered as ${phone.player.name}. First tap “I’m not ${phone.player.name}” on the invitation.`,
    )
  await revokeLinks(tx, { groupId, id: phone.id })
  return null
}

async function claim(
  tx: Transaction,
  access: Proof,
  who: Partial<Person> & { name: string },
  visit: Visit,
): Promise<Arrival> {
  const { groupId, group, linkId: parentId, via } = access
  const earlier = await earlierClaim(tx, groupId, who.id, visit)
  const room = LIMITS.devicesWaiting + (await tx.player.count({ where: onRoster(groupId) }))
  if (!earlier && (await readWaiting(tx, group)).length >= room)
    throw new Refusal(
      'too-many-tries',
      'A lot of people are waiting to be let in. Ask your organizer to text you your own link.',
    )
  const asking = { usedAt: now(), nightId: visit.nightId }
  const phone = earlier
    ? await tx.link.update({ where: { id: earlier.id }, data: asking })
    : await createLink(tx, 'phone', {
        ...asking,
        groupId,
        parentId,
        via,
        playerId: who.id,
        name: who.name,
        status: 'claim',
      })
  // Changing her answer is no new request.
  if (!visit.to && earlier?.nightId === phone.nightId) return toArrival(phone)
  const isSent = await sendPersonalLink(tx, phone, visit.to)
  if (!isSent || visit.to) await tellConfirmers(tx, groupId, visit.nightId)
  return toArrival(phone)
}

/** It is her word for who she is, and her request to be let in. */
export function claimName(
  access: Proof<'answer-invitation' | 'see-swap' | 'give-wishes'>,
  playerId: string,
  visit: Visit,
): Promise<Arrival> {
  return changeGroup(access, async (tx, { id }) =>
    claim(tx, access, await playerOnRoster(tx, id, playerId), visit),
  )
}

/** A claim that this browser has made to the name becomes her phone, and keeps its answers. */
async function comeIn(
  tx: Transaction,
  access: Proof,
  player: Person,
  earlier: Link | null,
): Promise<Arrival> {
  const { groupId, via } = access
  const { id } = earlier
    ? await tx.link.update({ where: { id: earlier.id }, data: { via } })
    : await createLink(tx, 'phone', { groupId, via, playerId: player.id, name: player.name })
  return toArrival(await admit(tx, access, id, player, 'came in'))
}

/** The first to pick a name is in. Anyone after her has to be let in, as does everyone once the link has closed. */
export function comeInAs(access: Proof<'join'>, playerId: string, visit: Visit): Promise<Arrival> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const listed = (await readNames(tx, groupId)).find(({ id }) => id === playerId)
    if (!listed) throw new Refusal('not-on-roster', 'That name is no longer on the list.')
    const link = await tx.link.findUniqueOrThrow({ where: { id: access.linkId ?? '' } })
    if (listed.isTaken || isClosed(link)) return claim(tx, access, listed, visit)
    await tx.link.update({ where: { id: link.id }, data: { usedAt: now() } })
    return comeIn(tx, access, listed, await earlierClaim(tx, groupId, playerId, visit))
  })
}

export function comeInByOwnLink(access: Proof<'come-in'>, { held }: Visit): Promise<Arrival> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const player = await playerOnRoster(tx, groupId, access.playerId ?? '')
    const phone = await readPhone(tx, groupId, held)
    return comeIn(
      tx,
      access,
      player,
      phone?.status === 'claim' && phone.playerId === player.id ? phone : null,
    )
  })
}

/** From a page that shows no names, so she types hers. The answer is the same whether or not it is on the list. */
export function askByName(access: Proof<'ask-to-come-in'>, name: string, visit: Visit): Promise<Arrival> {
  return changeGroup(access, async (tx, { id }) =>
    claim(tx, access, { id: whoIsCalled(name, await readNames(tx, id))?.id, name }, visit),
  )
}

export function askToBeAdded(access: Proof<'join'>, name: string, visit: Visit): Promise<Arrival> {
  return changeGroup(access, async (tx, { id }) => {
    const same = (await readNames(tx, id)).find((listed) => nameKey(listed.name) === nameKey(name))
    if (same)
      throw new Refusal(
        'same-name',
        `${same.name} is on the list. If that’s you, tap the name. If not, add your last name.`,
        'name',
      )
    return claim(tx, access, { name }, visit)
  })
}
