import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Ask } from '@/lib/base/forms/question'
import { KINDS, type LinkKind, type LinkRight, type PassRole } from '@/lib/core/links/kinds'
import type { OpenedLink } from '@/lib/core/links/open-link'
import type { GroupRecord } from '@/lib/core/records/group'
import type { AccountRecord } from './accounts'

import {
  GROUP_PERMISSIONS,
  type GroupPermission,
  NIGHT_PERMISSIONS,
  type NightPermission,
  type Role,
} from './permissions'

import type { Viewer } from './viewer'

/** The same whether the thing is someone else's or does not exist. */
export const NO_ACCESS =
  'You can’t do that from here. Open your link or sign in again, or ask your organizer.'

export function noAccess(): Refusal {
  return new Refusal('no-access', NO_ACCESS)
}

export const NO_LONGER_NEEDED = 'Thank you, but that seat is no longer needed.'

declare const granted: unique symbol
declare const forNight: unique symbol

type ViewerRight = GroupPermission | NightPermission
/** What can be done with no viewer: by whoever holds a link, and by the site's own timers. */
type OtherRight = LinkRight | 'background'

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
  /** The link or phone that she came through. What she makes is its child. */
  linkId: string | null
  /** The kind of link, for someone who has only that or a pass. */
  via: LinkKind | null
  /** She has only picked her name, and nobody has confirmed it. */
  isClaim: boolean
  /** She is the treasurer or an organizer, whatever this proof is for. */
  keepsKitty: boolean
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
  const hasPass = (role: PassRole): boolean | undefined =>
    passes?.some((pass) => pass.nightId === night?.id && pass.roles.includes(role))
  const isAttendee = night?.attendees.some((attendee) => isHer(attendee.player))
  const holds: Record<Role, boolean | undefined> = {
    organizer: organizer !== null,
    member: !passes && player?.role === 'member',
    sub: !passes && player?.role === 'sub',
    treasurer: !passes && player?.role === 'member' && player.isTreasurer,
    visitor: passes !== null,
    hostess: night?.hosts.some(isHer) || hasPass('hostess'),
    scorekeeper: isHer(night?.scorekeeper),
    playing: isAttendee || hasPass('playing'),
    'trusted-player': isAttendee || hasPass('trusted-player'),
    'in-room': hasPass('in-room'),
  }
  return roles.some((role) => holds[role])
}

function actorOf({ organizer, player, passes }: Viewer): string {
  if (passes?.[0]?.via === 'room') return player ? `By QR code as ${player.name}` : 'By QR code'
  return organizer?.name ?? player?.name ?? ''
}

function proof<P extends ViewerRight>(viewer: Viewer, nightId?: string): Access<P> {
  const { group, organizer, player, passes, submission, ask } = viewer
  // Scanning the room's code adds nothing to another pass for that night.
  const passesThere = passes?.filter((each) => each.nightId === nightId)
  const pass = passesThere?.find(({ via }) => via !== 'room') ?? passesThere?.[0]
  return {
    group,
    groupId: group.id,
    actor: actorOf(viewer),
    onlyNights: passes?.map(({ nightId }) => nightId) ?? null,
    accountId: organizer?.id ?? null,
    playerId: player?.id ?? null,
    linkId: pass?.linkId ?? viewer.linkId,
    via: pass?.via ?? null,
    isClaim: false,
    keepsKitty: holdsAny(viewer, GROUP_PERMISSIONS['keep-kitty']),
    submission,
    ask,
  } as Access<P>
}

function refuse(): never {
  throw noAccess()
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
        ...proof<P>(viewer, night.id),
        nightId: night.id,
        runsNight: holdsAny(viewer, NIGHT_PERMISSIONS['run-night'], night),
      } as NightAccess<P>)
    : null
}

export function authorize<P extends GroupPermission>(viewer: Viewer, permission: P): Access<P> {
  return allowed(viewer, permission) ?? refuse()
}

/** For what a member may say of herself, and an organizer of anyone. */
export function authorizeFor(viewer: Viewer, playerId: string): Access<'manage-group' | 'edit-own-details'> {
  return authorize(
    viewer,
    playerId === viewer.player?.id && !viewer.organizer ? 'edit-own-details' : 'manage-group',
  )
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
 * For a change that must follow through to other nights of the group: an organizer's, a member's new address, a
 * swap or a trade of turns, or taking back what a phone did. It lets a night be locked and revised, and is no permission there.
 */
export function reachingNight<
  A extends Proof<
    | 'manage-group'
    | 'edit-own-details'
    | 'run-night'
    | 'offer-to-host'
    | 'answer-invitation'
    | 'see-swap'
    | 'choose-own-reminders'
    | 'ask-to-come-in'
  >,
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
    linkId: null,
    via: null,
    isClaim: false,
    keepsKitty: false,
    submission,
  } as Proof<R>
}

/** Whoever holds a link. Unless `isKnown`, she has only picked that name, and history says so. */
export type Holder = {
  player: { id?: string; name: string }
  isKnown: boolean
  /** Where her phone, and not the link, says who she is. An organizer's is null. */
  phoneId?: string | null
}

export type LinkProof<R extends LinkRight> = NightProof & Proof<R>

export function holderProof<R extends LinkRight>(
  { group, kind, id }: OpenedLink<R>,
  holder: Holder | null,
  submission: string | null,
): Proof<R> {
  const [name, { called }] = [holder?.player.name, KINDS[kind]]
  const actor = holder?.isKnown ? `${name}, by ${called}` : `By ${called}${name ? ` as ${name}` : ''}`
  const through = holder?.phoneId === undefined ? { linkId: id, via: kind } : { linkId: holder.phoneId }
  return {
    ...proofWithoutViewer<R>(group, actor, submission),
    ...through,
    playerId: holder?.player.id ?? null,
    isClaim: holder?.isKnown === false,
  }
}

export function holderProofAt<R extends LinkRight>(
  link: OpenedLink<R>,
  holder: Holder | null,
  submission: string | null,
): LinkProof<R> {
  return { ...holderProof(link, holder, submission), nightId: link.nightId ?? refuse() } as LinkProof<R>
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
