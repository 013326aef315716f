import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { signLink } from '@/lib/core/links/make-link'
import type { NightLetter } from '@/lib/core/outbox/letters'
import { attendeeOf, hasSaidNo } from '@/lib/core/records/night'
import { isAhead, isHost, isUnfinished, readCalendar } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { describeWhen, whenAndWhere } from '@/lib/core/words/nights'
import {
  cancellationText,
  describeChange,
  describeSwapOffer,
  newDatesText,
  releaseText,
  subFoundText,
  swapText,
} from '@/lib/features/messages/texts'
import { readSwaps } from '@/lib/features/schedule/queries'
import { readSeatOfferedTo } from '@/lib/features/subs/queries'
import { subRequestPath, swapPath } from '@/lib/web/paths'
import { wordReminder } from './reminder-letters'
import { hostessPage, type Occasion, ownInvite, type Wording } from './wording'

type Of<Start extends string> = Extract<NightLetter, { kind: `${Start}${string}` }>

async function wordForSub(
  kind: 'sub-asked' | 'seat-gone',
  occasion: Occasion,
  day: string,
): Promise<Wording | false> {
  const { night, reader } = occasion
  if (attendeeOf(night, reader.id) || hasSaidNo(night, reader)) return false
  const seat = await readSeatOfferedTo(reader.id, night.id)
  if (kind === 'seat-gone')
    return (
      !seat && {
        subject: `No sub needed now on ${day}`,
        text: `Thank you! We no longer need a sub on ${day}.`,
      }
    )
  return (
    seat !== null && {
      subject: `Can you sub on ${day}?`,
      text: `Can you sub ${seat.forPlayer ? `for ${seat.forPlayer.name} ` : ''}on ${describeWhen(night)}? The first to say yes has the seat.`,
      path: subRequestPath(signLink('own-sub-request', reader.signer, seat.id, reader.id)),
      takesReply: true,
    }
  )
}

function wordSeatNews(
  letter: Of<'sub-found' | 'sub-lost'>,
  occasion: Occasion,
  day: string,
): Wording | false {
  const { night, reader } = occasion
  const request = night.requests.find(({ id }) => id === letter.requestId)
  if (letter.kind === 'sub-lost')
    return (
      request?.takenBy === null && {
        subject: `${letter.name} can’t sub on ${day} after all`,
        text: `${letter.name} can’t sub on ${day} after all, so the seat is open again.`,
        path: isHost(night, reader.id) ? hostessPage(occasion) : ownInvite(occasion),
      }
    )
  const sub = request?.takenBy === letter.subId && attendeeOf(night, letter.subId)
  if (!sub) return false
  const text =
    reader.id === letter.subId
      ? `You have the seat: ${whenAndWhere(night)}.`
      : subFoundText(night, sub.player, sub.forPlayer)
  return { subject: `${sub.player.name} is playing on ${day}`, text, path: ownInvite(occasion) }
}

async function wordSwap(letter: Of<'swap'>, occasion: Occasion): Promise<Wording | false> {
  const { group, night } = occasion
  if (letter.kind === 'swap-asked') {
    const [swap] = await readSwaps(db(), group, { id: letter.swapId })
    return (
      swap !== undefined && {
        subject: 'Could you swap nights?',
        text: describeSwapOffer(swap),
        path: swapPath(signLink('own-swap-offer', occasion.reader.signer, swap.id)),
      }
    )
  }
  const [other] = await readNights(db(), group, { ids: [letter.otherNightId] })
  if (!other) return false
  if (letter.kind === 'swap-declined')
    return {
      subject: 'No swap, sorry',
      text: `${other.hosts[0]?.name ?? 'The other hostess'} can’t swap, so ${formatDate(night.date, 'day')} is still yours.`,
      path: hostessPage(occasion),
    }
  // A sub hears only of the night where she has a seat.
  const hers = [night, other].filter(
    (each) => occasion.reader.role === 'member' || attendeeOf(each, occasion.reader.id),
  )
  const [first] = hers
  return (
    first !== undefined && {
      subject: 'Two hostesses have swapped',
      text: swapText(hers, whenAndWhere),
      path: ownInvite({ ...occasion, night: first }),
    }
  )
}

async function wordNewDates(occasion: Occasion): Promise<Wording | false> {
  const { group, reader } = occasion
  const seats = await db().attendee.findMany({ where: { playerId: reader.id, playing: true } })
  const nights = (await readCalendar(db(), group)).filter(
    (night) =>
      isAhead(night, group.today) &&
      (reader.role === 'member' || seats.some(({ nightId }) => nightId === night.id)),
  )
  const [next] = nights
  return (
    next !== undefined && {
      subject: 'New dates',
      text: newDatesText(group, nights),
      path: ownInvite({ night: next, reader }),
    }
  )
}

/** Written from the night as it is now. False when what the letter was to say is no longer so. */
export async function wordNightLetter(letter: NightLetter, occasion: Occasion): Promise<Wording | false> {
  const { night, reader } = occasion
  const day = formatDate(night.date, 'day')
  if ('date' in letter) return letter.date === night.date && wordReminder(letter.kind, occasion)
  if (letter.kind === 'cancelled')
    return night.status === 'cancelled' && { subject: `Cancelled: ${day}`, text: cancellationText(occasion) }
  if (letter.kind === 'seat-gone') return wordForSub(letter.kind, occasion, day)
  if (letter.kind === 'replanned') return wordNewDates(occasion)
  if (!isUnfinished(night)) return false

  switch (letter.kind) {
    case 'changed':
      return (
        letter.was !== whenAndWhere(night) && {
          subject: `Change of plan: ${day}`,
          text: describeChange(occasion, whenAndWhere),
          path: ownInvite(occasion),
        }
      )
    case 'sub-asked':
      return wordForSub(letter.kind, occasion, day)
    case 'sub-found':
    case 'sub-lost':
      return wordSeatNews(letter, occasion, day)
    case 'sub-released':
      return !attendeeOf(night, reader.id) && { subject: `No sub needed on ${day}`, text: releaseText(night) }
    case 'swap-asked':
    case 'swap-declined':
    case 'swapped':
      return wordSwap(letter, occasion)
  }
}
