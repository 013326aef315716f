import { DAY_MS, now, nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import type { Link, Prisma } from '@/lib/base/generated/client'
import { newToken, signed } from '@/lib/base/secrets/tokens'
import { KINDS, type LinkKind, type LinkRight, type MessageWay, purposeOf, type SignedKind } from './kinds'
import type { OpenedLink } from './open-link'

type RowKind = Exclude<LinkKind, SignedKind | 'address'>

type Fields = Omit<Prisma.LinkCreateManyInput, 'kind' | 'token'> & { groupId: string | null }

function newRow(kind: RowKind, fields: Fields): Prisma.LinkCreateManyInput {
  const { days } = KINDS[kind]
  const expiresAt = days === undefined ? null : new Date(nowMs() + days * DAY_MS)
  return { kind, token: newToken(), createdAt: now(), expiresAt, ...fields }
}

export function createLink(client: Transaction, kind: RowKind, fields: Fields): Promise<Link> {
  return client.link.create({ data: newRow(kind, fields) })
}

export function readLink(client: Transaction, kind: RowKind, slot: string): Promise<Link | null> {
  return client.link.findUnique({ where: { kind_slot: { kind, slot } } })
}

/** The one link of this kind for its slot. It is made when it is first wanted, and again after it has been revoked. */
export async function linkFor(
  client: Transaction,
  kind: RowKind,
  fields: Fields & { slot: string },
): Promise<Link> {
  const existing = await readLink(client, kind, fields.slot)
  if (existing) return existing
  await client.link.createMany({ data: newRow(kind, fields), skipDuplicates: true })
  return client.link.findUniqueOrThrow({ where: { kind_slot: { kind, slot: fields.slot } } })
}

/** For a link that each phone gets its own copy of, so that it ends with that phone. */
export function slotOn({ linkId }: { linkId: string | null }, id: string): string {
  return linkId === null ? id : `${id} ${linkId}`
}

export function groupLink(client: Transaction, groupId: string): Promise<Link> {
  return linkFor(client, 'group', { groupId, slot: groupId })
}

export function nightLink(
  client: Transaction,
  kind: 'invitation' | 'room' | 'sign-up',
  { groupId, id }: { groupId: string; id: string },
): Promise<Link> {
  return linkFor(client, kind, { groupId, nightId: id, slot: id })
}

export function personalLink(
  client: Transaction,
  { groupId, id }: { groupId: string; id: string },
): Promise<Link> {
  return linkFor(client, 'personal', { groupId, playerId: id, slot: id })
}

/** What signs the links in the messages that go to her by one way. */
export async function messagesLink(
  client: Transaction,
  player: { groupId: string; id: string },
  way: MessageWay,
): Promise<Link> {
  const { groupId, id: playerId } = player
  const { id: parentId } = await personalLink(client, player)
  return linkFor(client, 'messages', { groupId, playerId, parentId, slot: `${playerId} ${way}` })
}

/** Entry to one night. With no player it is a television's. */
export function createPass(link: OpenedLink<LinkRight>, playerId: string | null): Promise<Link> {
  const { group, id: parentId, kind: via, nightId } = link
  return createLink(db(), 'pass', { groupId: group.id, parentId, via, nightId, playerId })
}

/** `parts` are the ids that its kind expects. */
export function signLink(kind: SignedKind, parent: { token: string }, ...parts: string[]): string {
  return signed(purposeOf(kind, parent.token), parts.join('_'))
}
