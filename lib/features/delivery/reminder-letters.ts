import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { counted, listed } from '@/lib/base/text/words'
import { sumOf } from '@/lib/bunco/sum'
import type { Reminder } from '@/lib/core/outbox/letters'
import { readReachable } from '@/lib/core/outbox/reach'
import {
  attendeeOf,
  extraSubsWanted,
  hasSaidNo,
  notHeardFrom,
  uncoveredMembers,
} from '@/lib/core/records/night'
import { isHost, isUnfinished } from '@/lib/core/records/night-summary'
import { describeHeadCount, describeVenue, describeWhen, whenAndWhere } from '@/lib/core/words/nights'
import { comingTo, hasSeatsOpen } from '@/lib/features/chasing/schedule'
import { winnersOf } from '@/lib/features/invites/queries'
import { describeInvitation } from '@/lib/features/messages/texts'
import { readOwing } from '@/lib/features/paying/queries'
import { readSubs } from '@/lib/features/subs/sub-list'
import { hostessPage, type Occasion, ownInvite, type Wording } from './wording'

type Words = (occasion: Occasion, day: string) => Wording | false | Promise<Wording | false>

const namesOf = (people: { name: string }[]): string => listed(people.map(({ name }) => name))

function invitation(occasion: Occasion, subject: string): Wording | false {
  const { group, night, reader } = occasion
  const isSilent = notHeardFrom(night).some(({ id }) => id === reader.id)
  return (
    isSilent && {
      subject,
      text: describeInvitation(group, night),
      path: ownInvite(occasion),
      takesReply: true,
    }
  )
}

async function whatIsLeftToTry({ group, night }: Occasion): Promise<string> {
  const reachable = await readReachable(db(), group.id)
  const free = (await readSubs(db(), group.id)).filter(
    (sub) => !attendeeOf(night, sub.id) && !hasSaidNo(night, sub),
  )
  const told = await db().told.findMany({
    where: { groupId: group.id, nightId: night.id, askedFor: night.date },
  })
  const asked = namesOf(free.filter(({ id }) => told.some(({ playerId }) => playerId === id)))
  const unreached = namesOf(free.filter(({ id }) => !reachable.has(id)))
  const left = [unreached && `Text or call ${unreached}.`, asked && `No word from ${asked}.`].filter(Boolean)
  if (left.length === 0 && free.length > 0) return `${namesOf(free)} could still be asked.`
  return left.join(' ') || 'No sub is free: ask a friend, or play with a ghost.'
}

const BEFORE = {
  hosting(occasion, day) {
    const { night, reader } = occasion
    const place = describeVenue(night)
    return (
      isHost(night, reader.id) && {
        subject: `You’re hosting on ${day}`,
        text: `You’re hosting on ${describeWhen(night)}. ${place ? `Is ${place} right?` : 'Where will it be?'}`,
        path: hostessPage(occasion, 'edit'),
      }
    )
  },
  invite: (occasion, day) => invitation(occasion, `You’re invited on ${day}`),
  reminder: (occasion, day) => invitation(occasion, `Are you coming on ${day}?`),
  async 'seats-open'(occasion, day) {
    const { night, reader } = occasion
    const [uncovered, hosts] = [uncoveredMembers(night), isHost(night, reader.id)]
    if (!hasSeatsOpen(night) || !(hosts || uncovered.some(({ id }) => id === reader.id))) return false
    const seats = hosts
      ? `${counted(uncovered.length + extraSubsWanted(night), 'seat is', 'seats are')}`
      : 'Your seat is'
    return {
      subject: `${seats} still open on ${day}`,
      text: `${seats} still open on ${day}. ${await whatIsLeftToTry(occasion)}`,
      path: hosts ? hostessPage(occasion) : ownInvite(occasion),
    }
  },
  'head-count': (occasion, day) =>
    isHost(occasion.night, occasion.reader.id) && {
      subject: `Your head count for ${day}`,
      text: `For ${day}: ${describeHeadCount(occasion.night)}`,
      path: hostessPage(occasion, 'answers'),
    },
  async tonight(occasion, day) {
    const { night, reader } = occasion
    if (!comingTo(night).includes(reader.id)) return false
    const dishes = await db().dish.findMany({
      where: { nightId: night.id, broughtById: reader.id },
      orderBy: { id: 'asc' },
    })
    const bringing = dishes.length > 0 ? ` You’re bringing: ${namesOf(dishes)}.` : ''
    return {
      subject: `See you on ${day}`,
      text: `See you on ${whenAndWhere(night)}.${bringing}`,
      path: ownInvite(occasion),
    }
  },
} satisfies Partial<Record<Reminder, Words>>

const AFTER: Record<Exclude<Reminder, keyof typeof BEFORE>, Words> = {
  winners(occasion, day) {
    const prizes = occasion.night.status === 'closed' ? winnersOf(occasion.night) : []
    return (
      prizes.length > 0 && {
        subject: `The winners on ${day}`,
        text: prizes.map(({ prize, winners }) => `${prize}: ${winners}.`).join(' '),
        path: ownInvite(occasion),
      }
    )
  },
  'please-close': (occasion, day) =>
    isUnfinished(occasion.night) &&
    isHost(occasion.night, occasion.reader.id) && {
      subject: `Who won on ${day}?`,
      text: `Thank you for hosting! Please enter the cards, or just the winners, and close ${day}.`,
      path: hostessPage(occasion),
    },
  async owed(occasion, day) {
    const { group, night, reader } = occasion
    const debts = (await readOwing(group, night)).filter(({ from }) => from.id === reader.id)
    const owed = formatMoney(
      sumOf(debts, ({ amount }) => Math.abs(amount)),
      night.currency,
    )
    return (
      debts.length > 0 && {
        subject: `${owed} for ${day}`,
        text: `You owe ${listed([...new Set(debts.map(({ to }) => to.name))])} ${owed} for ${day}. Pay here, or say that you have:`,
        path: ownInvite(occasion),
      }
    )
  },
}

/** False when it is no longer so. */
export async function wordReminder(kind: Reminder, occasion: Occasion): Promise<Wording | false> {
  if (kind in BEFORE && !isUnfinished(occasion.night)) return false
  return { ...BEFORE, ...AFTER }[kind](occasion, formatDate(occasion.night.date, 'day'))
}
