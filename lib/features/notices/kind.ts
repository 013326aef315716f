// What a row of the table of notices declares.
import type { Contact } from '@/lib/base/text/contact'
import type { Access } from '@/lib/core/access/access'
import { type Letter, SITE_WAYS, type SiteWay } from '@/lib/core/outbox/letters'
import type { NightRecord } from '@/lib/core/records/night'
import type { Message } from './wording'

export type LetterOf<Kind extends Letter['kind']> = Letter & { kind: Kind }

/** These are stored, as what has been sent by hand. */
export const MANUAL_MESSAGE_KINDS = [
  'change',
  'announcement',
  'invitation',
  'nudge',
  'maybes',
  'recap',
] as const
export type ManualMessageKind = (typeof MANUAL_MESSAGE_KINDS)[number]

/** One message that a person sends, in place of the notices that the site could not. `nights` are those whose facts it gives. */
export type ManualMessage = { about: ManualMessageKind; night: NightRecord; nights?: NightRecord[] }

/** With nobody in `to`, it is for the chat. With `siteTells`, the site is telling all whom it concerns. */
export type FollowUpText = {
  title: string
  message: string
  to: Contact[]
  siteTells?: boolean
  /** Subs and guests who must hear it too, and are not in the chat. */
  outsiders?: string[]
  manualMessage?: ManualMessage
}

export type ByHand = {
  about: ManualMessageKind
  /** Other kinds whose work it does too. */
  alsoCovers?: Letter['kind'][]
  /** Whether a notice that is waiting for this reader is still worth sending. */
  isStillSo?(night: NightRecord, readerId: string, today: string): boolean
  /** Otherwise one message does for the night, even if it was sent early. */
  repeats?: true
  /** Undefined where there is nothing to say. */
  write(access: Access<'see-group'>, night: NightRecord, origin: string): Promise<FollowUpText | undefined>
}

export type Handling = {
  /** The lowest goes first. */
  priority: number
  /** The best first. */
  ways: readonly SiteWay[]
  /** Somebody has just asked for it, so it goes at any hour. */
  isAwaited?: boolean
  /** It goes even to someone who has turned mail off. */
  isAlwaysWanted?: boolean
  /** For a member who has no smartphone, someone is asked to phone her with it. */
  isPhoned?: boolean
  /** Time for more of the same, which then go as one. */
  waitsMinutes?: number
}

/** Runs as the notice is sent, and answers with false when what it was to say is no longer so. */
export type Writer<L> = (letter: L, way: SiteWay) => Promise<Message | false>

export type NoticeKind<L> = Handling & { write: Writer<L>; byHand?: ByHand }

export type NoticeKinds<Kinds extends Letter['kind']> = { [Kind in Kinds]: NoticeKind<LetterOf<Kind>> }

export const AWAITED: Handling = { priority: 0, ways: ['mail'], isAwaited: true }
export const PROMPT: Handling = { priority: 1, ways: SITE_WAYS }
export const ROUTINE: Handling = { priority: 2, ways: SITE_WAYS }
