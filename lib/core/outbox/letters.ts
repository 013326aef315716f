import { z } from 'zod'
import { id } from '@/lib/base/forms/fields'

// Only the shape of what is stored. `features/notices/kinds.ts` says to whom each kind goes, when, and in what words.
// A letter may wait in the outbox through an upgrade, so a new field needs a default.

/** The reminders. Each goes at most once for a night's date. */
export const REMINDERS = [
  'hosting',
  'invite',
  'reminder',
  'maybe',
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

  z.object({ kind: z.literal('announcement'), announcementId: id }),
  z.object({ kind: z.literal('answer-note'), fromId: id }),
  // Someone has to phone that member with what is in her notice. News has its nights' revision, since each change takes a call.
  z.object({ kind: z.literal('please-phone'), memberId: id, noticeId: id, revision: z.number().optional() }),
])
export type NightLetter = z.infer<typeof nightLetter>

const siteTrouble = z.enum(['disk', 'folder', 'bucket', 'mail', 'texts'])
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
  z.object({ kind: z.enum(['news', 'phone-waiting', 'said-paid', 'texts-agreed']), playerId: id }),
  z.object({ kind: z.literal('cash-handed'), playerId: id, handOverId: id }),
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
