import type { Player } from '@/lib/base/generated/client'
import { signLink } from '@/lib/core/links/make-link'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { invitePath, nightPath, personalLinkPath, thenTo } from '@/lib/web/paths'

/** `text` stands alone, and each way adds the link after it. With `takesReply`, a text can be answered with 1 or 2. */
export type Wording = { subject: string; text: string; path?: string; takesReply?: boolean }

/** `signer` signs every link in her message, so that they all end with the way that it went. */
export type Reader = Player & { signer: { token: string } }

export type Occasion = { group: GroupRecord; night: NightRecord; reader: Reader }

export function ownInvite({ night, reader }: { night: { id: string }; reader: Reader }): string {
  return invitePath(signLink('own-invitation', reader.signer, night.id, reader.id))
}

/** It lets its holder run this one night, and nothing else. */
export function hostessPage({ night, reader }: Occasion, page?: string): string {
  return thenTo(
    personalLinkPath(signLink('hosting', reader.signer, night.id, reader.id)),
    nightPath(night, page),
  )
}
