// What a row of the table of notices declares, and the message that it writes.
import type { Player } from '@/lib/base/generated/client'
import type { Contact } from '@/lib/base/text/contact'
import type { Access } from '@/lib/core/access/access'
import { type Letter, SITE_WAYS, type SiteWay } from '@/lib/core/outbox/letters'
import type { Reachable } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import type { Knowledge } from '@/lib/core/told/told'

export type LetterOf<Kind extends Letter['kind']> = Letter & { kind: Kind }

/** `text` stands alone, and each way adds the link after it. With `takesReply`, a text can be answered with 1 or 2, and with `isKeptWhole` it is never cut short. */
export type Wording = {
  subject: string
  text: string
  path?: string
  takesReply?: boolean
  isKeptWhole?: boolean
}

/** `signer` signs every link in her message, so that they all end with the way that it went. */
export type Reader = Player & { signer: { token: string } }

export type LetterContext = { group: GroupRecord; night: NightRecord; reader: Reader }

/** `tells` are the nights whose facts it gives. It should not go before `quietAt`, and is no use after `neededBy`. */
export type FactsGiven = { tells?: Knowledge[]; quietAt?: number; neededBy?: number }

/** A notice in words. Only one to a player has her and her group. */
export type Message = Wording &
  FactsGiven & {
    to: { name: string; email: string | null }
    player?: Reachable & Reader
    group?: GroupRecord
    /** What to call her, where the message goes to a number or address that she shares. */
    calledBy?: string
  }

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
export type ManualMessageText = {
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
  write(
    access: Access<'see-group'>,
    night: NightRecord,
    origin: string,
  ): Promise<ManualMessageText | undefined>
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
