import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Ask } from '@/lib/base/forms/question'
import type { Person } from '@/lib/base/text/names'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import type { AccountRecord } from './accounts'
import type { Pass } from './grants'
import {
  GROUP_PERMISSIONS,
  type GroupPermission,
  NIGHT_PERMISSIONS,
  type NightPermission,
  type Role,
} from './permissions'
import type { LinkRight, OpenedLink } from './shared-links'
import type { Viewer } from './viewer'

/** The same whether the thing is someone else's or does not exist. */
export const NO_ACCESS =
  'You can’t do that from here. Open your link or sign in again, or ask your organizer.'

export const NO_LONGER_NEEDED = 'Thank you, but that seat is no longer needed.'

declare const granted: unique symbol
declare const forNight: unique symbol

type ViewerRight = GroupPermission | NightPermission
/** What can be done with no viewer: by whoever holds a link, and by the site's own timers. */
type OtherRight = LinkRight | 'answer-sub-request' | 'background'

/** Proof of a right. Only this file makes one, and every query and mutation takes one. */
export type Proof<R extends ViewerRight | OtherRight = ViewerRight | OtherRight> = {
  readonly [granted]: R
  group: GroupRecord
  groupId: string
  /** The name that history gives her. */
  actor: string
  accountId: string | null
  /** For a visitor, the nights that she has a pass to. */
  onlyNights: string[] | null
  playerId: string | null
  submission: string | null
  /** Asks before a serious step. It is missing where no form was sent, and so there is nobody to ask. */
  ask?: Ask
}

/** Adding a night's id to a proof for the group does not make one of these. */
export type NightProof = Proof & { readonly [forNight]: true; nightId: string }

/** A viewer's proof. */
export type Access<P extends ViewerRight = ViewerRight> = Proof<P>

export type NightAccess<P extends NightPermission = NightPermission> = NightProof &
  Access<P> & {
    /** She is its hostess or an organizer, whatever this proof is for. */
    runsNight: boolean
  }

type NightRoles = {
  id: string
  hosts: { id: string }[]
  scorekeeper: { id: string } | null
  attendees: { player: { id: string } }[]
}

function holdsAny(
  { organizer, player, passes }: Viewer,
  roles: readonly Role[],
  night?: NightRoles,
): boolean {
  const isHer = (person?: { id: string } | null): boolean =>
    !passes && player !== null && person?.id === player.id
  const hasPass = (via: Pass['via']): boolean | undefined =>
    passes?.some((pass) => pass.via === via && pass.nightId === night?.id)
  const isAttendee = night?.attendees.some((attendee) => isHer(attendee.player))
  const holds: Record<Role, boolean | undefined> = {
    organizer: organizer !== null,
    member: !passes && player?.role === 'member',
    sub: !passes && player?.role === 'sub',
    visitor: passes !== null,
    hostess: night?.hosts.some(isHer),
    scorekeeper: isHer(night?.scorekeeper),
    playing: isAttendee || hasPass('request'),
    'vouched-for': isAttendee || passes?.some((pass) => pass.isVouchedFor && pass.nightId === night?.id),
    'in-room': hasPass('room'),
  }
  return roles.some((role) => holds[role])
}

function actorOf({ organizer, player, passes }: Viewer): string {
  if (passes?.[0]?.via === 'room') return player ? `By QR code as ${player.name}` : 'By QR code'
  return organizer?.name ?? player?.name ?? ''
}

function proof<P extends ViewerRight>(viewer: Viewer): Access<P> {
  const { group, organizer, player, passes, submission, ask } = viewer
  return {
    group,
    groupId: group.id,
    actor: actorOf(viewer),
    onlyNights: passes?.map(({ nightId }) => nightId) ?? null,
    accountId: organizer?.id ?? null,
    playerId: player?.id ?? null,
    submission,
    ask,
  } as Access<P>
}

function refuse(): never {
  throw new Refusal(NO_ACCESS)
}

export function allowed<P extends GroupPermission>(viewer: Viewer, permission: P): Access<P> | null {
  return holdsAny(viewer, GROUP_PERMISSIONS[permission]) ? proof(viewer) : null
}

export function allowedAt<P extends NightPermission>(
  viewer: Viewer,
  night: NightRoles,
  permission: P,
): NightAccess<P> | null {
  return holdsAny(viewer, NIGHT_PERMISSIONS[permission], night)
    ? ({
        ...proof<P>(viewer),
        nightId: night.id,
        runsNight: holdsAny(viewer, NIGHT_PERMISSIONS['run-night'], night),
      } as NightAccess<P>)
    : null
}

export function authorize<P extends GroupPermission>(viewer: Viewer, permission: P): Access<P> {
  return allowed(viewer, permission) ?? refuse()
}

export async function authorizeAt<P extends NightPermission>(
  viewer: Viewer,
  nightId: string,
  permission: P,
): Promise<NightAccess<P>> {
  const hers = { playerId: viewer.player?.id ?? '' }
  const night = await db().night.findFirst({
    where: { id: nightId, groupId: viewer.group.id },
    select: {
      scorekeeperId: true,
      hosts: { where: hers, select: { playerId: true } },
      attendees: { where: { ...hers, playing: true }, select: { playerId: true } },
    },
  })
  if (!night) refuse()
  const roles: NightRoles = {
    id: nightId,
    hosts: night.hosts.map(({ playerId }) => ({ id: playerId })),
    scorekeeper: night.scorekeeperId ? { id: night.scorekeeperId } : null,
    attendees: night.attendees.map(({ playerId }) => ({ player: { id: playerId } })),
  }
  return allowedAt(viewer, roles, permission) ?? refuse()
}

/** For the permissions that only a player can hold. */
export function ownPlayerId({ playerId }: Proof): string {
  return playerId ?? refuse()
}

/**
 * For a change that must follow through to other nights of the group: an organizer's, a member's new address, or a
 * hostess's swap. It lets a night be locked and revised, and is no permission there.
 */
export function reachingNight<
  A extends Proof<'manage-group' | 'edit-own-details' | 'run-night' | 'answer-swap'>,
>(access: A, nightId: string): A & NightProof {
  return { ...access, nightId } as A & NightProof
}

function proofWithoutViewer<R extends OtherRight>(
  group: GroupRecord,
  actor: string,
  submission: string | null,
): Proof<R> {
  return {
    group,
    groupId: group.id,
    actor,
    accountId: null,
    onlyNights: null,
    playerId: null,
    submission,
  } as Proof<R>
}

/** `name` is whoever she says she is. */
export async function authorizeSubLink(
  token: string,
  name: string,
  submission: string | null,
): Promise<NightProof & Proof<'answer-sub-request'>> {
  const request = await db().subRequest.findUnique({
    where: { token },
    select: { nightId: true, night: { select: { group: { select: GROUP_FIELDS } } } },
  })
  if (!request) throw new Refusal(NO_LONGER_NEEDED)
  const proof = proofWithoutViewer(
    toGroupRecord(request.night.group),
    `By the sub link as ${name}`,
    submission,
  )
  return { ...proof, nightId: request.nightId } as NightProof & Proof<'answer-sub-request'>
}

/** Whoever holds a link. Unless `isKnown`, she has only picked that name, and history says so. */
export type Holder = { player: Person; isKnown: boolean }

export type LinkProof<R extends LinkRight> = NightProof & Proof<R>

export function holderProof<R extends LinkRight>(
  { group, called }: OpenedLink<R>,
  holder: Holder | null,
  submission: string | null,
): Proof<R> {
  const name = holder?.player.name
  const actor = holder?.isKnown ? `${name}, by ${called}` : `By ${called}${name ? ` as ${name}` : ''}`
  return { ...proofWithoutViewer<R>(group, actor, submission), playerId: holder?.player.id ?? null }
}

export function holderProofAt<R extends LinkRight>(
  link: OpenedLink<R> & { nightId: string },
  holder: Holder | null,
  submission: string | null,
): LinkProof<R> {
  return { ...holderProof(link, holder, submission), nightId: link.nightId } as LinkProof<R>
}

/** Running the site is no right in any group. */
export type Operator = AccountRecord & { readonly [granted]: 'run-site' }

export function operatorProof(account: AccountRecord | null): Operator | null {
  return account?.isOperator ? (account as Operator) : null
}

/** For the timers, which no request reaches. */
export function backgroundProof(group: GroupRecord, nightId: string): NightProof {
  return { ...proofWithoutViewer<'background'>(group, 'Head Table', null), nightId } as NightProof
}
