// What one player asks of another about a night: a seat, a swap or a phone call.
import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { sumOf } from '@/lib/bunco/sum'
import { signLink } from '@/lib/core/links/make-link'
import { type Letter, storedLetter } from '@/lib/core/outbox/letters'
import { unfinished } from '@/lib/core/outbox/outbox'
import { attendeeOf, hasSaidNo } from '@/lib/core/records/night'
import { isHostess, isUnfinished } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import type { Knowledge } from '@/lib/core/told/told'
import { describeWhen, forWhom } from '@/lib/core/words/nights'
import { readSwaps } from '@/lib/features/schedule/queries'
import { readSeatOfferedTo } from '@/lib/features/subs/queries'
import { subRequestPath, swapPath } from '@/lib/web/paths'
import { type LetterOf, type Message, type NoticeKind, type NoticeKinds, PROMPT } from './kind'
import { withNews } from './news-letters'
import { hostessPage, readPlayingOrganizers, toPlayerAtNight } from './recipients'
import { describeSwapOffer } from './texts'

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
        text: `Can you sub${forWhom(seat.forPlayer)} on ${describeWhen(night)}? The first to say yes has the seat.`,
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
      if (!other || !isUnfinished(night) || !isHostess(night, reader.id)) return false
      return {
        subject: 'No swap, sorry',
        text: `${other.hosts[0]?.name ?? 'The other hostess'} can’t swap, so ${formatDate(night.date, 'day')} is still yours.`,
        path: hostessPage(context),
      }
    }),
  },
}

/** A number that changes whenever one of these nights does. */
export function revisionOf(news: Knowledge[]): number {
  return sumOf(news, ({ night }) => night.revision)
}

/** Asks a hostess or an organizer to phone a member with that member's notice, for as long as it has something to say. */
export function phoneCallRequest(
  compose: (letter: Letter) => Promise<Message | false>,
): NoticeKind<LetterOf<'please-phone'>> {
  return {
    ...PROMPT,
    write: toPlayerAtNight(async ({ memberId, noticeId, revision }, context) => {
      const { group, night, reader } = context
      const notice = await db().notice.findFirst({
        where: { id: noticeId, playerId: memberId, ...unfinished() },
      })
      const message = notice && (await compose(storedLetter.parse(notice.letter)))
      if (!message || !message.player?.byPhone) return false
      if (revision !== undefined && revision !== revisionOf(message.tells ?? [])) return false
      const callers = [...night.hosts, ...(await readPlayingOrganizers(group.id))]
      if (!callers.some(({ id }) => id === reader.id)) return false
      const { name, phone } = message.player
      return {
        subject: `Please phone ${name}`,
        text: `Please phone ${name}${phone ? ` at ${phone}` : ''}, and tell her: “${message.text}”`,
        path: hostessPage(context, 'players'),
        isKeptWhole: true,
        quietAt: message.quietAt,
        neededBy: message.neededBy,
      }
    }),
  }
}
