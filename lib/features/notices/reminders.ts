// The notices that come due by the calendar. Each goes at most once for a night's date.
import { DAY_MS, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import type { Person } from '@/lib/base/text/names'
import { counted, listed, namesOf } from '@/lib/base/text/words'
import { sumOf } from '@/lib/bunco/sum'
import { readAnswer } from '@/lib/core/changes/answers'
import type { Reminder } from '@/lib/core/outbox/letters'
import type { GroupRecord } from '@/lib/core/records/group'
import {
  extraSubsWanted,
  maybesAt,
  membersAt,
  needsAnswerFrom,
  type NightRecord,
  notHeardFrom,
  playersAt,
  uncoveredMembers,
} from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, isHost, isUnfinished } from '@/lib/core/records/night-summary'
import { holdsTotals } from '@/lib/core/records/season-totals'
import { describeHeadCount, describeVenue, describeWhen, whenAndWhere } from '@/lib/core/words/nights'
import { winnersOf } from '@/lib/features/invitations/queries'
import { readOwing } from '@/lib/features/paying/queries'
import { findInvitationText, findMaybesText, findNudgeText, findRecapText } from './by-hand'
import {
  type ByHand,
  type Handling,
  type LetterContext,
  type LetterOf,
  type NoticeKind,
  ROUTINE,
  type Wording,
} from './kind'
import { type NewsOptions, withNews } from './news-letters'
import { hostessPage, ownInvitationPath, runnersOf, toPlayerAtNight } from './recipients'
import { hasSeatsOpen, whatIsLeftToTry } from './seats'
import { describeInvitation } from './texts'

export type Timing = {
  /** Its name on the organizer's page. */
  label: string
  /** Before the night, or with `after`, after it. */
  days: number
  after?: true
  time?: string
  /** Once one of these is due it is too late for this, so a site that was off sends only the latest. */
  until?: Reminder[]
  to(night: NightRecord, group: GroupRecord): Person[] | Promise<Person[]>
}

type Row = Timing &
  NewsOptions &
  Pick<Handling, 'isPhoned'> & {
    words(context: LetterContext, day: string): Wording | false | Promise<Wording | false>
    byHand?: ByHand
  }

/** As it is sent, it must still be for this date and this reader. */
function reminder(row: Row): Timing & NoticeKind<LetterOf<Reminder>> {
  const write = toPlayerAtNight<LetterOf<Reminder>>(async ({ date }, context) => {
    const { group, night, reader } = context
    if (date !== night.date || !(row.after || isUnfinished(night))) return false
    const isHers = (await row.to(night, group)).some(({ id }) => id === reader.id)
    const wording = isHers && (await row.words(context, formatDate(date, 'day')))
    return wording && withNews(context, wording, row)
  })
  return { ...ROUTINE, ...row, write }
}

const isWithinADay = (at: Date | number | null = 0): boolean => nowMs() - Number(at) < DAY_MS

const isUndecided: ByHand['isStillSo'] = (night, readerId, today) =>
  isAhead(night, today) && needsAnswerFrom(night, readerId)

/** Someone who has only just said maybe does not know yet. */
async function maybesOfAWhileAgo(night: NightRecord): Promise<Person[]> {
  const maybes: Person[] = []
  for (const member of maybesAt(night))
    if (!isWithinADay((await readAnswer(db(), night, member.id))?.at)) maybes.push(member)
  return maybes
}

function invitation(context: LetterContext, subject: string): Wording {
  const text = describeInvitation(context.group, context.night)
  return { subject, text, path: ownInvitationPath(context), takesReply: true }
}

export const REMINDER_KINDS: Record<Reminder, ReturnType<typeof reminder>> = {
  hosting: reminder({
    label: 'Tell the hostess her night is coming',
    days: 14,
    isPhoned: true,
    until: ['head-count', 'tonight'],
    to: ({ hosts }) => hosts,
    // She has only just been told that the night is hers, and where.
    isNeedless: ({ told, differences, row }, { quietAt }) =>
      told.place !== '' && differences.length === 0 && isWithinADay(row?.at) && isWithinADay(quietAt),
    words(context, day) {
      const place = describeVenue(context.night)
      return {
        subject: `You’re hosting on ${day}`,
        text: `You’re hosting on ${describeWhen(context.night)}. ${place ? `Is ${place} right?` : 'Where will it be?'}`,
        path: hostessPage(context, 'edit'),
      }
    },
  }),
  invite: reminder({
    label: 'Invite the members',
    days: 7,
    isPhoned: true,
    until: ['reminder', 'tonight'],
    to: notHeardFrom,
    isNeedless: ({ night, row }) => row?.askedFor === night.date,
    words: (context, day) => invitation(context, `You’re invited on ${day}`),
    byHand: {
      about: 'invitation',
      alsoCovers: ['reminder'],
      isStillSo: isUndecided,
      write: findInvitationText,
    },
  }),
  reminder: reminder({
    label: 'Ask those not heard from',
    days: 3,
    isPhoned: true,
    until: ['tonight'],
    to: notHeardFrom,
    isNeedless: ({ night, row }) => row?.askedFor === night.date && isWithinADay(row.askedAt),
    words: (context, day) => invitation(context, `Are you coming on ${day}?`),
    byHand: { about: 'nudge', isStillSo: isUndecided, write: findNudgeText },
  }),
  maybe: reminder({
    label: 'Ask each maybe again',
    days: 4,
    isPhoned: true,
    until: ['tonight'],
    to: maybesOfAWhileAgo,
    words: (context, day) => ({
      subject: `Do you know yet about ${day}?`,
      text: `You said maybe to ${describeWhen(context.night)}. Can you come on ${day}?`,
      path: ownInvitationPath(context),
      takesReply: true,
    }),
    byHand: { about: 'maybes', isStillSo: isUndecided, write: findMaybesText },
  }),
  'seats-open': reminder({
    label: 'Warn of seats still open',
    days: 2,
    to: async (night) =>
      hasSeatsOpen(night) ? [...(await runnersOf(night)), ...uncoveredMembers(night)] : [],
    namesWhoIsAway: true,
    async words(context, day) {
      const { group, night, reader } = context
      const hosts = (await runnersOf(night)).some(({ id }) => id === reader.id)
      const open = counted(uncoveredMembers(night).length + extraSubsWanted(night), 'seat is', 'seats are')
      const subject = `${hosts ? open : 'Your seat is'} still open on ${day}`
      const text = `${subject}. ${await whatIsLeftToTry(group, night)}`
      return { subject, text, path: (hosts ? hostessPage : ownInvitationPath)(context) }
    },
  }),
  'head-count': reminder({
    label: 'Give the hostess her head count',
    days: 1,
    isPhoned: true,
    to: ({ kind, hosts }) => (traitsOf({ kind }).hasSignUp ? [] : hosts),
    namesWhoIsAway: true,
    words: (context, day) => ({
      subject: `Your head count for ${day}`,
      text: `For ${day}: ${describeHeadCount(context.night)}`,
      path: hostessPage(context, 'players'),
      isKeptWhole: true,
    }),
  }),
  tonight: reminder({
    label: 'Send the time and address',
    days: 0,
    time: '08:00',
    isPhoned: true,
    // It is worth a call only to someone who said yes too early to be phoned with the invitation.
    isNeedless: ({ night, row }, _given, { byPhone }) => byPhone && row?.askedFor === night.date,
    to(night) {
      const leftOut = [...night.hosts.slice(0, 1), ...(night.silenceIsYes ? [] : notHeardFrom(night))]
      return playersAt(night).filter((player) => !leftOut.some(({ id }) => id === player.id))
    },
    async words(context, day) {
      const { night, reader } = context
      const dishes = await db().dish.findMany({
        where: { nightId: night.id, broughtById: reader.id },
        orderBy: { id: 'asc' },
      })
      const bringing = dishes.length > 0 ? ` You’re bringing: ${namesOf(dishes)}.` : ''
      return {
        subject: `See you on ${day}`,
        text: `See you on ${whenAndWhere(night)}.${bringing}`,
        path: ownInvitationPath(context),
        isKeptWhole: true,
      }
    },
  }),
  winners: reminder({
    label: 'Announce the winners',
    days: 1,
    after: true,
    to: (night) =>
      night.status === 'closed' && traitsOf(night).hasGame && !holdsTotals(night) ? membersAt(night) : [],
    words(context, day) {
      const text = winnersOf(context.night)
        .map(({ prize, winners }) => `${prize}: ${winners}.`)
        .join(' ')
      return text !== '' && { subject: `The winners on ${day}`, text, path: ownInvitationPath(context) }
    },
    byHand: { about: 'recap', isStillSo: ({ status }) => status === 'closed', write: findRecapText },
  }),
  'please-close': reminder({
    label: 'Remind the hostess to close the night',
    days: 1,
    after: true,
    to: (night) =>
      isUnfinished(night) && traitsOf(night).hasGame && !night.reopened ? runnersOf(night) : [],
    words: (context, day) => ({
      subject: `Who won on ${day}?`,
      text: `${isHost(context.night, context.reader.id) ? 'Thank you for hosting! ' : ''}Please enter the cards, or just the winners, and close ${day}.`,
      path: hostessPage(context),
    }),
  }),
  owed: reminder({
    label: 'Remind those who owe',
    days: 1,
    after: true,
    to: async (night, group) =>
      night.status === 'closed' ? (await readOwing(group, night)).map(({ from }) => from) : [],
    async words(context, day) {
      const { group, night, reader } = context
      const debts = (await readOwing(group, night)).filter(({ from }) => from.id === reader.id)
      const owed = formatMoney(
        sumOf(debts, ({ amount }) => Math.abs(amount)),
        night.currency,
      )
      return {
        subject: `${owed} for ${day}`,
        text: `You owe ${listed([...new Set(debts.map(({ to }) => to.name))])} ${owed} for ${day}. Pay here, or say that you have:`,
        path: ownInvitationPath(context),
      }
    },
  }),
}
