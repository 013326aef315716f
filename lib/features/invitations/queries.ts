import { db } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Access } from '@/lib/core/access/access'
import { nightLink } from '@/lib/core/links/make-link'
import { openLink, type OpenedLink } from '@/lib/core/links/open-link'
import type { NightRecord } from '@/lib/core/records/night'
import { type NightSummary, readSummaries, UNFINISHED } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { publicPrizeName } from '@/lib/features/prizes/words'
import { invitationPath } from '@/lib/web/paths'

type InvitationRight = 'open-invitation' | 'answer-invitation'

export type Invitation<R extends InvitationRight = InvitationRight> = {
  token: string
  link: OpenedLink<R>
  night: NightRecord
}

export async function findInvitation<R extends InvitationRight>(
  token: string,
  right: R,
): Promise<Invitation<R> | null> {
  const link = await openLink(token, right)
  const [night] = link?.nightId
    ? await readNights(db(), link.group, { ids: [link.nightId] }, { withPlay: false })
    : []
  return link && night ? { token, link, night } : null
}

/** The link for the chat. It lets its holder claim any member's name, so only members are given it. */
export async function chatPathOf(_member: Access<'see-group'>, night: NightSummary): Promise<string> {
  return invitationPath((await nightLink(db(), 'invitation', night)).token)
}

/** For an invitation that is over or cancelled. */
export async function findNextNight({
  link: { group },
  night,
}: Invitation): Promise<NightSummary | undefined> {
  const ahead = {
    id: { not: night.id },
    date: { gte: toDateColumn(group.today) },
    status: { in: UNFINISHED },
  }
  return (await readSummaries(db(), group, ahead))[0]
}

/** A prize whose name may give its amount goes by its category. */
export function winnersOf(night: NightRecord): { prize: string; winners: string }[] {
  return wonPrizes(night).map(({ prize, winners }) => ({
    prize: /[\d\p{Sc}]/u.test(prize.name) ? publicPrizeName(prize.category, false) : prize.name,
    winners,
  }))
}
