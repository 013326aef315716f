import { db, type Transaction } from '@/lib/base/db/client'
import type { Prisma, Player } from '@/lib/base/generated/client'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Person } from '@/lib/base/text/names'
import { SITE_WAYS, type SiteWay } from './letters'

export function sendsMail(): boolean {
  return runtime().settings.mail !== undefined
}

export function sendsTexts(): boolean {
  return runtime().settings.twilio !== undefined
}

/** Mail and texts go out only for a group with such an organizer, so that a stranger cannot use the site to send them. */
const TRUSTED_ORGANIZER = {
  where: { account: { confirmed: true, suspended: false } },
  select: { accountId: true },
} as const

export const WITH_REACH = {
  subscriptions: { where: { isGone: false } },
  organizer: { select: { account: { select: { email: true, confirmed: true } } } },
  group: { select: { organizers: TRUSTED_ORGANIZER } },
} as const

export async function hasTrustedOrganizer(groupId: string): Promise<boolean> {
  return (await db().organizer.count({ where: { groupId, ...TRUSTED_ORGANIZER.where } })) > 0
}

export type Reachable = Prisma.PlayerGetPayload<{ include: typeof WITH_REACH }>

/** An organizer who plays need not type her address twice. */
export function emailOf({ email, organizer }: Reachable): string | null {
  return email ?? (organizer?.account.confirmed ? organizer.account.email : null)
}

/** Those that the site has and she has agreed to, the best first. */
export function waysTo(player: Reachable): SiteWay[] {
  const maySend = player.group.organizers.length > 0
  const works: Record<SiteWay, boolean> = {
    push: player.subscriptions.length > 0,
    text: maySend && sendsTexts() && player.textNumber !== null && player.textsStoppedAt === null,
    mail: maySend && sendsMail() && emailOf(player) !== null && player.wantsMail,
  }
  return player.retiredAt || player.byPhone ? [] : SITE_WAYS.filter((way) => works[way])
}

/** The others on her roster whose messages by this way come to the same number or address. */
export async function readSharers(player: Reachable, way: SiteWay): Promise<Person[]> {
  const same = {
    push: null,
    text: player.textNumber && { textNumber: player.textNumber },
    mail: player.email && { email: player.email },
  }[way]
  if (!same || player.role === 'guest') return []
  return db().player.findMany({
    where: {
      ...same,
      groupId: player.groupId,
      id: { not: player.id },
      role: { not: 'guest' },
      retiredAt: null,
    },
  })
}

/** The ids of those on the roster whom the site can tell by itself. */
export async function readReachable(client: Transaction, groupId: string): Promise<Set<string>> {
  const players = await client.player.findMany({
    where: { groupId, role: { not: 'guest' } },
    include: WITH_REACH,
  })
  return new Set(players.filter((player) => waysTo(player).length > 0).map(({ id }) => id))
}

/** Those whom a person phones. Neither the site nor the group's chat reaches them. */
export function readPhoned(client: Transaction, groupId: string): Promise<Player[]> {
  return client.player.findMany({
    where: { groupId, byPhone: true, retiredAt: null },
    orderBy: { name: 'asc' },
  })
}

/** A player has become reachable, so the notices that were left for someone to send by hand are tried again. */
export async function retryDelivery(tx: Transaction, playerId: string): Promise<void> {
  await tx.notice.updateMany({
    where: { playerId, doneAt: null, way: 'person' },
    data: { way: null, failedWays: [] },
  })
}

export const NO_TEXTS = { textNumber: null, textsAgreedAt: null, textsStoppedAt: null }

/** For when whoever was using her name may not have been her. Notices carry links, so they must stop too. */
export async function stopPushAndTexts(tx: Transaction, playerId: string): Promise<void> {
  await tx.pushSubscription.deleteMany({ where: { playerId } })
  await tx.player.update({ where: { id: playerId }, data: NO_TEXTS })
}
