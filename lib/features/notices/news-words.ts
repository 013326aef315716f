// Each difference in words, with the old value beside the new.
import { db } from '@/lib/base/db/client'
import { groupsOf } from '@/lib/base/lists'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import { listed, uncapitalized } from '@/lib/base/text/words'
import { highest } from '@/lib/bunco/story'
import type { GroupRecord } from '@/lib/core/records/group'
import { attendeeOf, needsAnswerFrom } from '@/lib/core/records/night'
import {
  ABOUT_THE_PLAN,
  type Difference,
  differencesForTheChat,
  onlyIn,
  seatedOnlyIn,
} from '@/lib/core/told/facts'
import type { Knowledge } from '@/lib/core/told/told'
import {
  describeCallingOff,
  describeWhen,
  eventNameOf,
  whenAndWhere,
  whenAndWhose,
} from '@/lib/core/words/nights'

/** `day` is the one by which she knows the night. With `forChat` it is for everyone, and gives no address. */
type NewsContext = Knowledge & {
  eventName: string
  day: string
  forChat: boolean
  nameOf: (id: string) => string
}

const has = ({ differences }: NewsContext, difference: Difference): boolean =>
  differences.includes(difference)
const inFull = ({ night, forChat }: NewsContext): string => (forChat ? whenAndWhose : whenAndWhere)(night)
const newDay = ({ night }: NewsContext): string => formatDate(night.date, 'day')

function describeHost(context: NewsContext): string {
  const { night, told, truth, playerId, nameOf, forChat } = context
  const [day, was, is] = [newDay(context), nameOf(told.hostId), nameOf(truth.hostId)]
  const asksHer =
    night.givenUpById && (forChat || (truth.part === 'member' && playerId !== night.givenUpById))
  const whoIs = told.hostId === playerId && !forChat ? 'You’re' : `${was} is`
  if (!truth.hostId)
    return `${whoIs} no longer hosting ${day}. ${asksHer ? 'Can you take it? The first to tap “I’ll host” has it.' : 'It needs a hostess.'}`
  if (truth.hostId === playerId && !forChat)
    return `You’re now hosting ${day}${told.hostId && `, in place of ${was}`}.`
  if (!night.atHome) return `${is} is now hosting ${day}${told.hostId && `, not ${was}`}.`
  return `${day} is now at ${is}’s${told.hostId && `, not ${was}’s`}.`
}

function describePlace(context: NewsContext): string {
  const { night, told, truth, forChat } = context
  if (!truth.place)
    return has(context, 'host') ? '' : `${newDay(context)} is no longer at the place that you were given.`
  if (forChat && night.atHome)
    return has(context, 'host') ? '' : `The address or the directions for ${newDay(context)} have changed.`
  if (has(context, 'on')) return ''
  const place = forChat ? night.place : truth.place
  if (has(context, 'host')) return `The address is ${place}.`
  return `${newDay(context)} is at ${place}${told.place && !forChat ? `, not ${told.place}` : ''}.`
}

function describeSubs(context: NewsContext): string {
  const { told, truth, nameOf } = context
  const said = (pairs: string[], verb: string): string[] =>
    pairs.map((pair) => {
      const [subId = '', memberId] = pair.split(' ')
      return `${nameOf(subId)} ${verb}${memberId ? ` for ${nameOf(memberId)}` : ''} on ${newDay(context)}.`
    })
  return [
    ...said(onlyIn(told.subs, truth.subs), 'is no longer playing'),
    ...said(onlyIn(truth.subs, told.subs), 'is playing'),
  ].join(' ')
}

function describeAway(context: NewsContext): string {
  const { night, told, truth, nameOf } = context
  const gone = onlyIn(truth.away, told.away)
  const back = onlyIn(told.away, truth.away).filter((id) => attendeeOf(night, id)?.answered)
  const [joined, left] = [seatedOnlyIn(truth, told), seatedOnlyIn(told, truth)]
  const changes = [
    gone.length > 0 && `${listed(gone.map(nameOf))} can’t come on ${newDay(context)}.`,
    back.length > 0 && `${listed(back.map(nameOf))} can come on ${newDay(context)} after all.`,
    ...left.map((id) => `${nameOf(id)} is no longer a member, and isn’t expected on ${newDay(context)}.`),
    ...joined.map((id) => `${nameOf(id)} is now a member, and is expected on ${newDay(context)}.`),
  ].filter(Boolean)
  const count = `That makes ${night.attendees.length} down to come${changes.length > 0 ? '' : ` on ${newDay(context)}`}.`
  return [...changes, count].join(' ')
}

function describeSeat(context: NewsContext): string {
  const { night, told, truth, playerId, nameOf } = context
  if (truth.part === 'sub') return `You have the seat: ${inFull(context)}.`
  if (truth.subId) return `${nameOf(truth.subId)} is playing for you on ${newDay(context)}.`
  if (has(context, 'date')) return `${nameOf(told.subId)} is no longer your sub.`
  return `${nameOf(told.subId)} is no longer playing for you on ${newDay(context)}${attendeeOf(night, playerId) ? '' : ', so your seat is open again'}.`
}

const WORDS: Record<Difference, (context: NewsContext) => string> = {
  off: ({ eventName, day, night }) => describeCallingOff(eventName, day, night),
  on: (context) => `${context.eventName} is on after all: ${inFull(context)}.`,
  date(context) {
    const { eventName, day, night, told } = context
    return told.date
      ? `${eventName} has moved from ${day} to ${describeWhen(night)}.`
      : `${eventName} is now on ${inFull(context)}.`
  },
  time: (context) =>
    has(context, 'date')
      ? ''
      : `${context.day} now starts at ${formatTime(context.truth.time)}, not ${formatTime(context.told.time)}.`,
  host: describeHost,
  place: describePlace,
  'no-seat': ({ day, told, truth }) =>
    `Thank you for offering to play on ${day}. ${told.date === truth.date ? 'The seat isn’t free after all' : 'That night has moved'}, so you’re off the hook!`,
  'not-needed': ({ day, told, night }) =>
    told.part === 'asked'
      ? `Thank you! We no longer need a sub on ${day}.${told.date && told.date !== night.date ? ` That night has moved to ${formatDate(night.date, 'day')}.` : ''}`
      : `You’re no longer expected on ${day}.`,
  'moved-up': (context) =>
    `Room has come free on ${newDay(context)}, so you’re off the waiting list. See you there!`,
  seat: describeSeat,
  subs: describeSubs,
  away: describeAway,
}

/** A new date asks a member again. */
export function asksAgain({ night, playerId, told, truth }: Knowledge): boolean {
  return truth.on && told.date !== truth.date && needsAnswerFrom(night, playerId)
}

/** Those who read the chat may each have been told something else. Of the ways to put one fact right, the fullest does for all. */
function sentencesForTheChat(contexts: NewsContext[]): string[] {
  const said = contexts.flatMap((context) =>
    differencesForTheChat(context).map((difference) => ({
      difference,
      words: WORDS[difference](context),
      name: context.nameOf(context.playerId),
      hasHostess: context.truth.hostId !== '',
    })),
  )
  const isBackOn = said.some(({ difference }) => difference === 'on')
  const ofThePlan = ABOUT_THE_PLAN.flatMap((fact) => {
    // That the night is back on names its hostess.
    const ways = said
      .filter(
        ({ difference, hasHostess }) => difference === fact && !(fact === 'host' && isBackOn && hasHostess),
      )
      .map(({ words }) => words)
    return fact === 'host' || fact === 'time' ? highest(ways, ({ length }) => length).slice(0, 1) : ways
  })
  const forSome = groupsOf(
    said.filter(({ difference }) => !ABOUT_THE_PLAN.includes(difference)),
    ({ words }) => words,
  )
  return [
    ...new Set(ofThePlan),
    ...forSome.map(
      (same) => `${listed(same.map(({ name }) => name).sort())}, ${uncapitalized(same[0].words)}`,
    ),
  ]
}

/** One paragraph for each night. */
export async function describeNews(
  group: GroupRecord,
  news: Knowledge[],
  { forChat = false } = {},
): Promise<string> {
  const players = await db().player.findMany({
    where: { groupId: group.id },
    select: { id: true, name: true },
  })
  const nameOf = (id: string): string => players.find((player) => player.id === id)?.name ?? 'Someone'
  const contexts = news.map((knowledge) => ({
    ...knowledge,
    forChat,
    nameOf,
    eventName: eventNameOf(group, knowledge.night),
    day: formatDate(knowledge.told.date || knowledge.night.date, 'day'),
  }))
  return groupsOf(contexts, ({ night }) => night.id)
    .map((ofNight) =>
      forChat
        ? sentencesForTheChat(ofNight)
        : ofNight.flatMap((context) => context.differences.map((difference) => WORDS[difference](context))),
    )
    .map((sentences) => sentences.filter(Boolean).join(' '))
    .join('\n')
}
