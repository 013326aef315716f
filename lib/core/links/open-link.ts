import { DAY_MS, now, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import type { Account, Link, Prisma } from '@/lib/base/generated/client'
import { unverified, verified } from '@/lib/base/secrets/tokens'
import type { Person } from '@/lib/base/text/names'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import {
  type AccountRight,
  KINDS,
  LINK_KINDS,
  type LinkKind,
  type LinkNight,
  type LinkRight,
  purposeOf,
  type SignedKind,
} from './kinds'

declare const opened: unique symbol

type Opened = {
  kind: LinkKind
  token: string
  /** Its row or, for a signed link, the row that signed it. */
  id: string | null
  /** The one person whose link it is. One for the chat has none. */
  owner: Person | null
  nightId: string | null
  /** The id of what it is for, such as a swap or a sub request. */
  subject: string
  name: string
  /** It lets nobody new in. */
  isClosed: boolean
}

/** Only this file makes one. */
export type OpenedLink<R extends LinkRight> = Opened & { readonly [opened]: R; group: GroupRecord }

type OrganizerLink = Opened & { group: GroupRecord | null }

export function unexpired(): Prisma.LinkWhereInput {
  return { OR: [{ expiresAt: null }, { expiresAt: { gt: now() } }] }
}

export function isClosed({ kind, closedAt, usedAt, createdAt }: Link): boolean {
  const { quietDays = Infinity } = KINDS[kind as LinkKind]
  return closedAt !== null || nowMs() - (usedAt ?? createdAt).getTime() > quietDays * DAY_MS
}

export async function readLinkNight(
  groupId: string,
  id: string,
  playerId: string | null,
): Promise<LinkNight | null> {
  const hers = { playerId: playerId ?? '' }
  const night = await db().night.findFirst({
    where: { groupId, id },
    select: {
      date: true,
      status: true,
      kind: true,
      hosts: { where: hers, select: { lead: true } },
      attendees: { where: { ...hers, playing: true, role: { not: 'member' } }, select: { role: true } },
    },
  })
  if (!night) return null
  const { date, status, kind, hosts, attendees } = night
  return { date: fromDateColumn(date), status, kind, isHost: hosts.length > 0, isSub: attendees.length > 0 }
}

const WITH_HOLDERS = {
  group: { select: GROUP_FIELDS },
  player: { select: { id: true, name: true, retiredAt: true } },
} as const

type Row = Prisma.LinkGetPayload<{ include: typeof WITH_HOLDERS }>

function readRows(where: Prisma.LinkWhereInput): Promise<Row[]> {
  return db().link.findMany({ where: { AND: [where, unexpired()] }, include: WITH_HOLDERS })
}

async function fromRow(
  kind: LinkKind,
  token: string,
  row: Row,
  parts: string[],
): Promise<OrganizerLink | null> {
  const { signed, lasts } = KINDS[kind]
  if (row.player?.retiredAt) return null
  const [subject = ''] = parts
  const group = row.group && toGroupRecord(row.group)
  const nightId = signed && 'isForNight' in signed ? subject : row.nightId
  if (group && lasts) {
    const night = nightId ? await readLinkNight(group.id, nightId, row.playerId) : null
    if (!lasts({ group, night, parts })) return null
  }
  const owner = row.player && { id: row.player.id, name: row.player.name }
  return { kind, token, id: row.id, group, owner, nightId, subject, name: row.name, isClosed: isClosed(row) }
}

async function openSigned(
  kind: SignedKind,
  token: string,
  value: string,
): Promise<OrganizerLink | Account | null> {
  const { signed } = KINDS[kind]
  const isSignedWith = (key: string | null): boolean =>
    key !== null && verified(purposeOf(kind, key), token) !== null
  if (signed && 'parents' in signed) {
    const parts = value.split('_')
    const parents = await readRows(signed.parents(parts))
    const parent = parents.find(({ token: key, olderKeys }) => [key, ...olderKeys].some(isSignedWith))
    return parent ? fromRow(kind, token, parent, parts) : null
  }
  const parts = value.split('-')
  const account = await db().account.findUnique({ where: { id: parts[0] } })
  return account && signed && isSignedWith(signed.accountKey(account, parts)) ? account : null
}

/** Null unless the token is a live link of a kind that gives this right. Opening a link changes nothing. */
export async function openLink<R extends LinkRight>(token: string, right: R): Promise<OpenedLink<R> | null>
export async function openLink(token: string, right: 'organize'): Promise<OrganizerLink | null>
export async function openLink(token: string, right: AccountRight): Promise<Account | null>
export async function openLink(
  token: string,
  right: LinkRight | AccountRight | 'organize',
): Promise<OrganizerLink | Account | null> {
  const kinds = LINK_KINDS.filter((kind) => KINDS[kind].rights.includes(right))
  const value = unverified(token)
  if (value === undefined) {
    const [row] = await readRows({ token, kind: { in: kinds } })
    return row ? fromRow(row.kind as LinkKind, token, row, row.slot?.split(' ') ?? []) : null
  }
  for (const kind of kinds.filter((each): each is SignedKind => 'signed' in KINDS[each])) {
    const link = await openSigned(kind, token, value)
    if (link) return link
  }
  return null
}

/** The same link, if its kind gives this right as well. */
export function withRight<R extends LinkRight>(link: OpenedLink<LinkRight>, right: R): OpenedLink<R> | null {
  return KINDS[link.kind].rights.includes(right) ? (link as OpenedLink<R>) : null
}

/** A group's id is in every address inside it. */
export async function openGroupAddress(id: string): Promise<OpenedLink<'ask-to-come-in'> | null> {
  const row = await db().group.findUnique({ where: { id }, select: GROUP_FIELDS })
  const link: Opened = {
    kind: 'address',
    token: id,
    id: null,
    owner: null,
    nightId: null,
    subject: id,
    name: '',
    isClosed: true,
  }
  return row && ({ ...link, group: toGroupRecord(row) } as OpenedLink<'ask-to-come-in'>)
}
