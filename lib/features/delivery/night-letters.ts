import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { signLink } from '@/lib/core/links/make-link'
import type { NightLetter } from '@/lib/core/outbox/letters'
import { attendeeOf, hasSaidNo } from '@/lib/core/records/night'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { describeWhen } from '@/lib/core/words/nights'
import { describeSwapOffer } from '@/lib/features/messages/texts'
import { readSwaps } from '@/lib/features/schedule/queries'
import { readSeatOfferedTo } from '@/lib/features/subs/queries'
import { subRequestPath, swapPath } from '@/lib/web/paths'
import { wordReminder } from './reminder-letters'
import { hostessPage, type Occasion, type Wording } from './wording'

async function wordSubRequest({ night, reader }: Occasion): Promise<Wording | false> {
  if (attendeeOf(night, reader.id) || hasSaidNo(night, reader)) return false
  const seat = await readSeatOfferedTo(reader.id, night.id)
  return (
    seat !== null && {
      subject: `Can you sub on ${formatDate(night.date, 'day')}?`,
      text: `Can you sub ${seat.forPlayer ? `for ${seat.forPlayer.name} ` : ''}on ${describeWhen(night)}? The first to say yes has the seat.`,
      path: subRequestPath(signLink('own-sub-request', reader.signer, seat.id, reader.id)),
      takesReply: true,
    }
  )
}

/** Written from the night as it is now. False when what the letter was to say is no longer so. */
export async function wordNightLetter(letter: NightLetter, occasion: Occasion): Promise<Wording | false> {
  const { group, night, reader } = occasion
  if ('date' in letter) return letter.date === night.date && wordReminder(letter.kind, occasion)
  if (!isUnfinished(night)) return false
  switch (letter.kind) {
    case 'sub-asked':
      return wordSubRequest(occasion)
    case 'swap-asked': {
      const [swap] = await readSwaps(db(), group, { id: letter.swapId })
      const path = swapPath(signLink('own-swap-offer', reader.signer, letter.swapId))
      return swap !== undefined && { subject: 'Could you swap nights?', text: describeSwapOffer(swap), path }
    }
    case 'swap-declined': {
      const [other] = await readNights(db(), group, { ids: [letter.otherNightId] })
      return (
        other !== undefined &&
        night.hosts[0]?.id === reader.id && {
          subject: 'No swap, sorry',
          text: `${other.hosts[0]?.name ?? 'The other hostess'} can’t swap, so ${formatDate(night.date, 'day')} is still yours.`,
          path: hostessPage(occasion),
        }
      )
    }
  }
}
