// Every way in, with what it gives and how long it lasts. SECURITY.md says the same in words.
import { nowMs } from '@/lib/base/clock'
import type { Account, Prisma } from '@/lib/base/generated/client'
import type { GroupRecord } from '@/lib/core/records/group'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isOver, type NightSummary, statusOn, UNFINISHED } from '@/lib/core/records/night-summary'

export type AccountRight = 'reset-password' | 'confirm-address'

export type LinkRight =
  | 'open-invitation'
  | 'answer-invitation'
  | 'answer-sub-request'
  | 'enter-room'
  | 'sign-up'
  | 'join'
  | 'ask-to-come-in'
  | 'come-in'
  | 'see-swap'
  | 'answer-swap'
  | 'give-wishes'
  | 'read-calendar'
  | 'see-standings'
  | 'stop-mail'

export type PassRole = 'hostess' | 'playing' | 'trusted-player' | 'in-room'

/** What a link's night has to do with the player that it names. */
export type LinkNight = Pick<NightSummary, 'date' | 'status' | 'kind'> & { isHost: boolean; isSub: boolean }

type Circumstances = { group: GroupRecord; night: LinkNight | null; parts: string[] }

/** A signed link has no row. It carries some ids, and opens while a row that could have signed it stands. */
type Signing = {
  /** Links that have been sent depend on this word. */
  purpose: string
} & (
  | { parents: (parts: string[]) => Prisma.LinkWhereInput; isForNight?: true }
  | { accountKey: (account: Account, parts: string[]) => string | null }
)

export type Kind = {
  /** What history and the list of phones call it. */
  called: string
  /** The first part of its address. A kind with none lives only in a cookie or on the server. */
  route?: string
  rights: (LinkRight | AccountRight | 'organize')[]
  signed?: Signing
  /** Its row runs out after this many days. */
  days?: number
  /** Its row closes after this many days in which nobody has come in by it. */
  quietDays?: number
  lasts?: (circumstances: Circumstances) => boolean
  /** A phone that comes in by it gets these roles at its night alone, for as long as `holds`. */
  pass?: { roles: PassRole[]; holds: (circumstances: Circumstances) => boolean }
}

/** Her messages are signed apart for each way that they go, so that one way can be ended by itself. */
export const MESSAGE_WAYS = ['push', 'text', 'mail', 'older'] as const
export type MessageWay = Exclude<(typeof MESSAGE_WAYS)[number], 'older'>

function messagesTo(playerId = ''): Prisma.LinkWhereInput {
  return { kind: 'messages', slot: { in: MESSAGE_WAYS.map((way) => `${playerId} ${way}`) } }
}

function hostessOf(night: Prisma.NightWhereInput): Prisma.LinkWhereInput {
  return { kind: { in: ['personal', 'messages'] }, player: { hosting: { some: { lead: true, night } } } }
}

/** The QR code works from when the night opens until noon the next day. */
export function roomIsOpen(night: Omit<LinkNight, 'isHost' | 'isSub'>, group: GroupRecord): boolean {
  if (!traitsOf(night).hasGame || ['cancelled', 'planned'].includes(statusOn(group.today, night)))
    return false
  return !isOver(night, group)
}

const whileRoomIsOpen = ({ night, group }: Circumstances): boolean =>
  night !== null && roomIsOpen(night, group)

const whileSheHosts = ({ night, group }: Circumstances): boolean =>
  night !== null && night.isHost && (UNFINISHED.includes(night.status) || !isOver(night, group))

const whileSheSubs = ({ night }: Circumstances): boolean => night?.isSub === true

const SUBS_PASS: Kind['pass'] = { roles: ['playing', 'trusted-player'], holds: whileSheSubs }

const DECLARED = {
  group: { called: 'the group’s link', route: 'hello', rights: ['join'], quietDays: 14 },
  personal: { called: 'her own link', route: 'join', rights: ['come-in'] },
  invitation: { called: 'the invitation', route: 'night', rights: ['open-invitation', 'answer-invitation'] },
  'sub-request': { called: 'the sub link', route: 'sub', rights: ['answer-sub-request'], pass: SUBS_PASS },
  // It was got from an invitation, which shows nobody's number, and so it leads to none.
  'open-sub-request': {
    called: 'the sub link',
    route: 'sub',
    rights: ['answer-sub-request'],
    pass: { roles: ['playing'], holds: whileSheSubs },
  },
  room: {
    called: 'QR code',
    route: 'room',
    rights: ['enter-room'],
    lasts: whileRoomIsOpen,
    pass: { roles: ['in-room'], holds: whileRoomIsOpen },
  },
  calendar: { called: 'her calendar', route: 'calendar', rights: ['read-calendar'] },
  'sign-up': { called: 'the sign-up page', route: 'fundraiser', rights: ['sign-up'] },
  standings: { called: 'the public link', route: 'standings', rights: ['see-standings'] },
  organizer: { called: 'an invitation to organize', route: 'welcome', rights: ['organize'], days: 14 },
  'set-up': { called: 'the set-up link', route: 'welcome', rights: ['organize'] },

  // Any address inside a group lets its holder ask, and shows her nothing.
  address: { called: 'asking', rights: ['ask-to-come-in'] },
  phone: { called: 'a phone', rights: [] },
  pass: { called: 'a phone', rights: [] },
  messages: { called: 'her messages', rights: [] },

  'sign-in': {
    called: 'her own link',
    route: 'join',
    rights: ['come-in'],
    signed: { purpose: 'sign-in', parents: ([playerId]) => messagesTo(playerId) },
  },
  hosting: {
    called: 'a hostess’s reminder',
    route: 'join',
    rights: ['come-in'],
    signed: { purpose: 'hosting', isForNight: true, parents: ([, playerId]) => messagesTo(playerId) },
    lasts: whileSheHosts,
    pass: { roles: ['hostess'], holds: whileSheHosts },
  },
  'own-invitation': {
    called: 'the invitation',
    route: 'night',
    rights: ['open-invitation', 'answer-invitation'],
    signed: { purpose: 'own-invite', isForNight: true, parents: ([, playerId]) => messagesTo(playerId) },
  },
  'calendar-night': {
    called: 'a calendar',
    route: 'night',
    rights: ['open-invitation'],
    signed: {
      purpose: 'calendar-night',
      isForNight: true,
      parents: ([, id = '']) => ({ id, kind: { in: ['calendar', 'invitation'] } }),
    },
  },
  'own-sub-request': {
    called: 'the sub link',
    route: 'sub',
    rights: ['answer-sub-request'],
    signed: { purpose: 'own-sub-request', parents: ([, playerId]) => messagesTo(playerId) },
    pass: SUBS_PASS,
  },
  // This one passes through the offering hostess's hands. If it could accept, she could say yes to herself.
  'swap-offer': {
    called: 'the swap link',
    route: 'swap',
    rights: ['see-swap'],
    signed: { purpose: 'see-swap', parents: ([id]) => hostessOf({ swapsOffered: { some: { id } } }) },
  },
  'own-swap-offer': {
    called: 'the swap link',
    route: 'swap',
    rights: ['see-swap', 'answer-swap'],
    signed: { purpose: 'accept-swap', parents: ([id]) => hostessOf({ swapsAsked: { some: { id } } }) },
  },
  wishes: {
    called: 'the hosting link',
    route: 'months',
    rights: ['give-wishes'],
    signed: { purpose: 'wishes', parents: ([groupId = '']) => ({ kind: 'group', slot: groupId }) },
    lasts: ({ group, parts: [, lastDay = ''] }) => group.today <= lastDay,
  },
  'stop-mail': {
    called: 'the link in a mail',
    route: 'stop-mail',
    rights: ['stop-mail'],
    signed: { purpose: 'stop-mail', parents: ([playerId]) => messagesTo(playerId) },
  },
  // It names the password that it replaces, and so works once.
  reset: {
    called: 'a reset link',
    route: 'reset',
    rights: ['reset-password'],
    signed: {
      purpose: 'reset-password',
      accountKey: ({ passwordVersion, resetKey, suspended }, [, version, endsAt]) =>
        !suspended && `${passwordVersion}` === version && nowMs() <= Number(endsAt) ? resetKey : null,
    },
  },
  confirm: {
    called: 'a confirmation',
    route: 'confirm',
    rights: ['confirm-address'],
    signed: { purpose: 'confirm-address', accountKey: ({ email }) => email },
  },
} satisfies Record<string, Kind>

export type LinkKind = keyof typeof DECLARED

export type SignedKind = {
  [K in LinkKind]: (typeof DECLARED)[K] extends { signed: object } ? K : never
}[LinkKind]

export const KINDS: Record<LinkKind, Kind> = DECLARED

export const LINK_KINDS = Object.keys(KINDS) as LinkKind[]

/** Signs or checks under this. An empty key is how the first releases signed. */
export function purposeOf(kind: SignedKind, key: string): string {
  return `${DECLARED[kind].signed.purpose} ${key}`.trim()
}
