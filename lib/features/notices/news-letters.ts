import { MINUTE_MS, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import type { GroupRecord } from '@/lib/core/records/group'
import { isHost } from '@/lib/core/records/night-summary'
import { ABOUT_THE_PLAN, type Difference, differencesIn, isExpected } from '@/lib/core/told/facts'
import { type Knowledge, readKnowledge, startsOf, stillMatters } from '@/lib/core/told/told'
import { postponedOrCancelled } from '@/lib/core/words/nights'
import type { FactsGiven, LetterContext, Reader, Wording } from './kind'
import { readNews } from './news'
import { asksAgain, describeNews } from './news-words'
import { hostessPage, ownInvitationPath } from './recipients'

/** Time for second thoughts. Each further change starts it again. */
const QUIET_MS = 5 * MINUTE_MS
/** For these, a change is somebody's answer. A sub who has taken a seat is waiting for the address, so hers is not held. */
const ABOUT_SEATS: Difference[] = ['seat', 'no-seat', 'not-needed', 'subs', 'away']

async function factsGivenBy(group: GroupRecord, tells: Knowledge[]): Promise<Required<FactsGiven>> {
  const idsOf = (some: Knowledge[]): { in: string[] } => ({ in: some.map(({ night }) => night.id) })
  const aboutSeats = tells.filter(
    ({ truth, differences }) =>
      truth.part !== 'sub' && differences.some((each) => ABOUT_SEATS.includes(each)),
  )
  const [nights, answers] = await Promise.all([
    db().night.aggregate({ where: { id: idsOf(tells) }, _max: { changedAt: true } }),
    db().answer.aggregate({ where: { groupId: group.id, nightId: idsOf(aboutSeats) }, _max: { at: true } }),
  ])
  const changes = [nights._max.changedAt, answers._max.at]
    .map((at) => at?.getTime() ?? 0)
    .filter((at) => at <= nowMs())
  const starts = tells.flatMap((known) => startsOf(known, group))
  return {
    tells,
    quietAt: Math.max(0, ...changes) + QUIET_MS,
    neededBy: Math.min(...starts.filter((start) => start > nowMs())),
  }
}

function subjectOf({ night, told, truth, differences }: Knowledge): string {
  const day = formatDate(told.date || night.date, 'day')
  if (differences.includes('off')) return `${postponedOrCancelled(night)}: ${day}`
  if (night.givenUpById && differences.includes('host') && truth.part === 'member')
    return `Who can host on ${day}?`
  if (differences.some((difference) => ABOUT_THE_PLAN.includes(difference))) return `Change of plan: ${day}`
  if (differences.includes('moved-up')) return `You have a place on ${day}`
  if (truth.part === 'sub') return `You have the seat on ${day}`
  return differences.includes('no-seat') || differences.includes('not-needed')
    ? `No sub needed on ${day}`
    : `Who is playing on ${day}`
}

/** All that differs from what she was last told, at every night. */
export async function wordNews(
  group: GroupRecord,
  reader: Reader,
): Promise<(Wording & Required<FactsGiven>) | false> {
  const news = await readNews(group, reader.id)
  const [first] = news
  if (!first) return false
  const asked = news.find(asksAgain)
  const wantsHostess = news.find(
    ({ night, differences }) => night.givenUpById && differences.includes('host'),
  )
  const { night } = asked ?? wantsHostess ?? news.find(({ truth }) => truth.on && isExpected(truth)) ?? {}
  const context = night && reader.role !== 'guest' && { group, night, reader }
  return {
    subject: subjectOf(first),
    text: `${await describeNews(group, news)}${asked ? ` Can you come on ${formatDate(asked.night.date, 'day')}?` : ''}`,
    path: context ? (isHost(context.night, reader.id) ? hostessPage : ownInvitationPath)(context) : undefined,
    takesReply: asked !== undefined,
    ...(await factsGivenBy(group, asked ? [asked, ...news.filter((each) => each !== asked)] : news)),
  }
}

export type NewsOptions = {
  /** It gives the hostess a count, so it also names those whom she has not yet been told of. */
  namesWhoIsAway?: true
  /** True where news has just done its work. */
  isNeedless?(known: Knowledge, given: FactsGiven, reader: Reader): boolean
}

/** What the reader knows of the letter's night, unless it is too late for news of it. */
export async function readKnown({ group, night, reader }: LetterContext): Promise<Knowledge | undefined> {
  const [known] = await readKnowledge(db(), group, night, { only: reader.id })
  return known && stillMatters(known, group) ? known : undefined
}

/** A letter about a night to come begins with any news of that night, so that she gets one message and not two. */
export async function withNews(
  context: LetterContext,
  wording: Wording,
  { namesWhoIsAway, isNeedless }: NewsOptions = {},
): Promise<(Wording & FactsGiven) | false> {
  const { group, reader } = context
  const known = await readKnown(context)
  if (!known) return wording
  const differences = (
    namesWhoIsAway ? differencesIn(known.told, known.truth, true) : known.differences
  ).filter(
    // The day's reminder gives the place anyway.
    (difference) => difference !== 'place' || known.told.place !== '',
  )
  const given = await factsGivenBy(group, [{ ...known, differences }])
  if (isNeedless?.(known, given, reader)) return false
  const news = await describeNews(group, [{ ...known, differences }])
  return { ...wording, text: `${news} ${wording.text}`.trim(), ...given }
}
