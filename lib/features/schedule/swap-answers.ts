import { db } from '@/lib/base/db/client'
import type { Access } from '@/lib/core/access/access'
import type { Change } from '@/lib/core/history/record-history'
import { inHours } from '@/lib/core/outbox/outbox'
import { isAhead, type NightSummary } from '@/lib/core/records/night-summary'
import type { SwapRecord } from './queries'

const SHOWN_FOR_DAYS = 14
const SWAP_WITH = 'Swap with '

/** For the history of the night that the offering hostess ends up with. */
export function swapAnswered({ offered, asked }: SwapRecord, after: 'accepted' | 'declined'): Change {
  return { subject: `${SWAP_WITH}${asked.hosts[0]?.name}`, aboutId: offered.hosts[0]?.id, after }
}

/** `hers` is the night that she now has, and `who` the hostess whom she asked. */
export type SwapAnswer = { accepted: boolean; hers: NightSummary; who: string }

/** The latest answer to an offer of hers. */
export async function findSwapAnswer(
  { group, groupId, playerId }: Access<'see-group'>,
  nights: NightSummary[],
): Promise<SwapAnswer | undefined> {
  const hosting = nights.filter((night) => night.hosts[0]?.id === playerId && isAhead(night, group.today))
  const entry = await db().historyEntry.findFirst({
    where: {
      groupId,
      nightId: { in: hosting.map(({ id }) => id) },
      aboutId: playerId,
      subject: { startsWith: SWAP_WITH },
      at: { gt: inHours(-24 * SHOWN_FOR_DAYS) },
    },
    orderBy: { id: 'desc' },
  })
  const hers = hosting.find(({ id }) => id === entry?.nightId)
  return entry && hers
    ? { accepted: entry.after === 'accepted', hers, who: entry.subject.slice(SWAP_WITH.length) }
    : undefined
}
