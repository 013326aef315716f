import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Link } from '@/lib/base/generated/client'
import { listed } from '@/lib/base/text/words'
import type { Access, Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockEveryNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { readChain, revokeLinks } from '@/lib/core/links/end-link'
import { takeOutWrites } from '@/lib/core/links/link-writes'
import { stopPushAndTexts } from '@/lib/core/outbox/reach'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { keepingBothAsKnown } from '@/lib/core/told/own-changes'
import { readPhone } from './queries'
import { planTakingBack } from './taking-back'
import type { Taker } from './taking-back-steps'

async function describeSignedOut(tx: Transaction, phones: Link[]): Promise<string[]> {
  const areIn = phones.filter(({ kind, status }) => ['phone', 'pass'].includes(kind) && status === 'active')
  const players = await tx.player.findMany({
    where: { id: { in: areIn.flatMap(({ playerId }) => playerId ?? []) } },
    orderBy: { name: 'asc' },
  })
  const whose = listed(players.map(({ name }) => `${name}’s`))
  return whose ? [`Other phones that came in through it are signed out too: ${whose}.`] : []
}

/** The phone's chain, and those of the messages that may have reached any phone in it. */
async function readReach(tx: Transaction, groupId: string, phone: Link): Promise<Link[]> {
  let slots: string[] = []
  for (;;) {
    const links = await readChain(tx, {
      groupId,
      OR: [{ id: phone.id }, { kind: 'messages', slot: { in: slots } }],
    })
    const ways = await tx.linkWrite.findMany({
      where: {
        groupId,
        thing: 'way',
        link: { id: { in: links.map(({ id }) => id) }, playerId: phone.playerId },
      },
    })
    const found = [...new Set(ways.map(({ field: way }) => `${phone.playerId} ${way}`))]
    if (found.length === slots.length) return links
    slots = found
  }
}

type Asking = { title: string; first: string; yes: string }

/** Takes back what the phone did, and ends all that was made through it. Its own row is the caller's to end. */
export async function undoPhone(
  tx: Transaction,
  access: Taker,
  phone: Link,
  { title, first, yes }: Asking,
): Promise<void> {
  const { groupId } = access
  await lockEveryNight(tx, groupId)
  const reach = await readReach(tx, groupId, phone)
  const others = reach.filter(({ id }) => id !== phone.id)
  // What came through a link that is older than the phone may be the real player's.
  const itsOwn = reach.filter(
    ({ playerId, createdAt }) => playerId === phone.playerId && createdAt >= phone.createdAt,
  )
  const steps = await planTakingBack(
    tx,
    access,
    await takeOutWrites(
      tx,
      groupId,
      itsOwn.map(({ id }) => id),
    ),
  )
  const consequences = [...steps.map(({ says }) => says), ...(await describeSignedOut(tx, others))]
  if (phone.status === 'active' || consequences.length > 0)
    access.ask?.({ title, consequences: [first, ...consequences], yes })
  await keepingBothAsKnown(tx, access.group, phone.playerId ?? '', async () => {
    for (const { undo } of steps) await undo()
  })
  await revokeLinks(tx, { groupId, id: { in: others.map(({ id }) => id) } })
}

async function endPhone(
  tx: Transaction,
  access: Taker,
  phone: Link,
  asking: (name: string) => Asking,
): Promise<void> {
  const player = phone.playerId ? await playerOnRoster(tx, access.groupId, phone.playerId) : null
  await undoPhone(tx, access, phone, asking(player?.name ?? phone.name))
  await revokeLinks(tx, { groupId: access.groupId, id: phone.id })
  if (player)
    await recordHistory(tx, access, {
      subject: player.name,
      aboutId: player.id,
      after: 'picked by mistake, and given back',
    })
}

/** "I'm not her". `token` is the one in this browser's cookie. */
export function giveBackOwnName(access: Proof<'ask-to-come-in'>, token: string | undefined): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const phone = await readPhone(tx, groupId, token)
    if (!phone) return
    await endPhone(tx, { ...access, actor: `A phone that had picked ${phone.name}` }, phone, (name) => ({
      title: `You’re not ${name}?`,
      first: `This phone will no longer be ${name}’s.`,
      yes: 'Yes, give the name back',
    }))
  })
}

/** "Wrong person". Her other phones, and what she has saved on them, stay. */
export function endWrongPhone(access: Access<'manage-group'>, id: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const phone = await tx.link.findFirst({ where: { groupId, id, kind: 'phone' } })
    if (!phone) throw new Refusal('gone', 'That phone has already been signed out.')
    await endPhone(tx, access, phone, (name) => ({
      title: `Is that phone not ${name}’s?`,
      first: 'It is signed out.',
      yes: 'Yes, sign it out',
    }))
  })
}

/** Any of her phones may really be hers, so nothing is taken back. */
export function replaceLink(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const { name } = await playerOnRoster(tx, groupId, playerId)
    const others = (await readChain(tx, { groupId, playerId })).filter((link) => link.playerId !== playerId)
    access.ask?.({
      title: `Replace ${name}’s link?`,
      consequences: [
        `${name} is signed out until you send her the new link.`,
        'The old link stops working, as do her calendar and the links in messages that she has had.',
        ...(await describeSignedOut(tx, others)),
      ],
      yes: 'Yes, replace it',
    })
    await revokeLinks(tx, { groupId, playerId })
    await tx.player.update({ where: { id: playerId }, data: { linkReplaced: true } })
    await stopPushAndTexts(tx, playerId)
    await recordHistory(tx, access, { subject: name, aboutId: playerId, after: 'link replaced' })
  })
}
