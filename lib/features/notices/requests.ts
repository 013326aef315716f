// What one player asks of another about a night: a seat, or a swap.
import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { signLink } from '@/lib/core/links/make-link'
import { attendeeOf, hasSaidNo } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { describeWhen } from '@/lib/core/words/nights'
import { readSwaps } from '@/lib/features/schedule/queries'
import { readSeatOfferedTo } from '@/lib/features/subs/queries'
import { subRequestPath, swapPath } from '@/lib/web/paths'
import { type NoticeKinds, PROMPT } from './kind'
import { withNews } from './news-letters'
import { toPlayerAtNight } from './recipients'
import { describeSwapOffer } from './texts'
import { hostessPage } from './wording'

export const REQUEST_KINDS: NoticeKinds<'sub-asked' | 'swap-asked' | 'swap-declined'> = {
  'sub-asked': {
    ...PROMPT,
    write: toPlayerAtNight(async (_letter, context) => {
      const { night, reader } = context
      if (!isUnfinished(night) || attendeeOf(night, reader.id) || hasSaidNo(night, reader)) return false
      const seat = await readSeatOfferedTo(reader.id, night.id)
      if (!seat) return false
      return withNews(context, {
        subject: `Can you sub on ${formatDate(night.date, 'day')}?`,
        text: `Can you sub ${seat.forPlayer ? `for ${seat.forPlayer.name} ` : ''}on ${describeWhen(night)}? The first to say yes has the seat.`,
        path: subRequestPath(signLink('own-sub-request', reader.signer, seat.id, reader.id)),
        takesReply: true,
      })
    }),
  },
  'swap-asked': {
    ...PROMPT,
    write: toPlayerAtNight(async ({ swapId }, { group, night, reader }) => {
      const [swap] = isUnfinished(night) ? await readSwaps(db(), group, { id: swapId }) : []
      const path = swapPath(signLink('own-swap-offer', reader.signer, swapId))
      return swap !== undefined && { subject: 'Could you swap nights?', text: describeSwapOffer(swap), path }
    }),
  },
  'swap-declined': {
    ...PROMPT,
    write: toPlayerAtNight(async ({ otherNightId }, context) => {
      const { group, night, reader } = context
      const [other] = await readNights(db(), group, { ids: [otherNightId] })
      if (!other || !isUnfinished(night) || night.hosts[0]?.id !== reader.id) return false
      return {
        subject: 'No swap, sorry',
        text: `${other.hosts[0]?.name ?? 'The other hostess'} can’t swap, so ${formatDate(night.date, 'day')} is still yours.`,
        path: hostessPage(context),
      }
    }),
  },
}
