import type { Player } from '@/lib/base/generated/client'
import { signLink } from '@/lib/core/links/make-link'
import type { Reachable } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import type { Knowledge } from '@/lib/core/told/told'
import { invitationPath, nightPath, personalLinkPath, thenTo } from '@/lib/web/paths'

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

export function ownInvitationPath({ night, reader }: { night: { id: string }; reader: Reader }): string {
  return invitationPath(signLink('own-invitation', reader.signer, night.id, reader.id))
}

/** It lets a hostess run this one night, and nothing else. An organizer who is prompted in her place signs in. */
export function hostessPage({ night, reader }: LetterContext, page?: string): string {
  if (!isHost(night, reader.id)) return nightPath(night, page)
  return thenTo(
    personalLinkPath(signLink('hosting', reader.signer, night.id, reader.id)),
    nightPath(night, page),
  )
}
