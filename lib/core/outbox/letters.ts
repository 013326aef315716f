import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'

// A letter may wait in the outbox through an upgrade, so a new field needs a default.

/** The reminders. Each goes at most once for a night's date. */
export const REMINDERS = [
  'hosting',
  'invite',
  'reminder',
  'seats-open',
  'head-count',
  'tonight',
  'winners',
  'please-close',
  'owed',
] as const
export type Reminder = (typeof REMINDERS)[number]

const nightLetter = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(REMINDERS), date: z.iso.date() }),

  z.object({ kind: z.literal('sub-asked'), requestId: id }),

  z.object({ kind: z.literal('swap-asked'), swapId: id }),
  z.object({ kind: z.literal('swap-declined'), otherNightId: id }),
])
export type NightLetter = z.infer<typeof nightLetter>

const siteTrouble = z.enum(['disk', 'folder', 'bucket'])
export type SiteTrouble = z.infer<typeof siteTrouble>

export const storedLetter = z.union([
  nightLetter.and(z.object({ nightId: id, playerId: id })),
  // A link that lets her in: by mail because she or the organizer asked for that, or for a phone that is waiting to be let in.
  z.object({
    kind: z.enum(['own-link', 'invitation', 'new-phone']),
    playerId: id,
    to: z.string().optional(),
    deviceId: id.optional(),
  }),
  // `news` is whatever differs from what she was last told, at all her nights.
  z.object({ kind: z.enum(['news', 'knock', 'said-paid', 'texts-agreed']), playerId: id }),
  // To a fundraiser's guest, who is on no roster.
  z.object({ kind: z.literal('signed-up'), guestId: id }),
  z.object({ kind: z.literal('organizer-invitation'), invitationId: id, email: z.string() }),
  z.object({ kind: z.enum(['password-reset', 'confirm-address']), accountId: id }),
  // For the operator: to her account, and to the player that she is. Each `week` is a new letter.
  z.object({ kind: z.literal('site-trouble-mail'), accountId: id, trouble: siteTrouble, week: z.int() }),
  z.object({ kind: z.literal('site-trouble'), playerId: id, trouble: siteTrouble, week: z.int() }),
])
export type Letter = z.infer<typeof storedLetter>

export const SITE_WAYS = ['push', 'text', 'mail'] as const
export type SiteWay = (typeof SITE_WAYS)[number]

type Handling = {
  /** The lowest goes first. */
  priority: number
  /** The best first. */
  ways: readonly SiteWay[]
  /** Somebody has just asked for it, so it goes at any hour. */
  isAwaited?: boolean
  /** Time for more of the same, which then go as one. */
  waitsMinutes?: number
}

const AWAITED: Handling = { priority: 0, ways: ['mail'], isAwaited: true }
const NEWS: Handling = { priority: 1, ways: SITE_WAYS }

const ROUTINE: Handling = { priority: 2, ways: SITE_WAYS }

export const HANDLING: Record<Letter['kind'], Handling> = {
  'password-reset': AWAITED,
  'confirm-address': AWAITED,
  'own-link': AWAITED,
  'organizer-invitation': AWAITED,
  'signed-up': { ...AWAITED, priority: NEWS.priority },
  // A push would open on the phone that is in already.
  'new-phone': { ...AWAITED, ways: ['text', 'mail'] },
  'texts-agreed': { ...AWAITED, ways: ['text'] },
  invitation: { ...AWAITED, priority: ROUTINE.priority },
  'site-trouble-mail': { ...NEWS, ways: ['mail'] },
  'site-trouble': { ...NEWS, ways: ['push', 'text'] },
  knock: { ...NEWS, waitsMinutes: 5 },
  'said-paid': { ...ROUTINE, waitsMinutes: 5 },
  news: NEWS,
  'swap-asked': NEWS,
  'swap-declined': NEWS,
  'sub-asked': NEWS,

  hosting: ROUTINE,
  invite: ROUTINE,
  reminder: ROUTINE,
  'seats-open': ROUTINE,
  'head-count': ROUTINE,
  tonight: ROUTINE,
  winners: ROUTINE,
  'please-close': ROUTINE,
  owed: ROUTINE,
}
