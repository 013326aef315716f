import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { instantOf } from '@/lib/bunco/dates'
import type { NightLetter } from '@/lib/core/outbox/letters'
import type { GroupRecord } from '@/lib/core/records/group'
import { isHost } from '@/lib/core/records/night-summary'
import { ABOUT_THE_PLAN, differencesIn, isExpected } from '@/lib/core/told/facts'
import { type Knowledge, readKnowledge, stillMatters } from '@/lib/core/told/told'
import { readNews } from '@/lib/features/chasing/news'
import { asksAgain, describeNews } from '@/lib/features/messages/news-words'
import { wordNightLetter } from './night-letters'
import { hostessPage, type Occasion, ownInvite, type Reader, type Wording } from './wording'

/** Time for second thoughts. Each further change starts it again. */
const QUIET_MS = 5 * 60_000
const NUDGE_AFTER_MS = 86_400_000

/** `tells` are the nights whose facts it gives. It should not go before `quietAt`, and is no use after `neededBy`. */
export type Telling = { tells?: Knowledge[]; quietAt?: number; neededBy?: number }

async function tellingOf(group: GroupRecord, tells: Knowledge[]): Promise<Telling> {
  const idsOf = (some: Knowledge[]): { in: string[] } => ({ in: some.map(({ night }) => night.id) })
  const [nights, answers] = await Promise.all([
    db().night.aggregate({ where: { id: idsOf(tells) }, _max: { changedAt: true } }),
    db().answer.aggregate({
      where: {
        groupId: group.id,
        nightId: idsOf(tells.filter(({ differences }) => differences.includes('away'))),
      },
      _max: { at: true },
    }),
  ])
  const changes = [nights._max.changedAt, answers._max.at]
    .map((at) => at?.getTime() ?? 0)
    .filter((at) => at <= nowMs())
  const starts = tells
    .flatMap(({ night, told }) => [night, ...(told.date ? [told] : [])])
    .map((when) => instantOf(when, group.timeZone))
  return {
    tells,
    quietAt: Math.max(0, ...changes) + QUIET_MS,
    neededBy: Math.min(...starts.filter((start) => start > nowMs())),
  }
}

function subjectOf({ night, told, truth, differences }: Knowledge): string {
  const day = formatDate(told.date || night.date, 'day')
  if (differences.includes('off')) return `Cancelled: ${day}`
  if (differences.some((difference) => ABOUT_THE_PLAN.includes(difference))) return `Change of plan: ${day}`
  if (truth.part === 'sub') return `You have the seat on ${day}`
  return differences.includes('no-seat') || differences.includes('not-needed')
    ? `No sub needed on ${day}`
    : `Who is playing on ${day}`
}

/** All that differs from what she was last told, at every night. */
export async function wordNews(group: GroupRecord, reader: Reader): Promise<(Wording & Telling) | false> {
  const news = await readNews(group, reader.id)
  const [first] = news
  if (!first) return false
  const asked = news.find(asksAgain)
  const { night } = asked ?? news.find(({ truth }) => truth.on && isExpected(truth)) ?? {}
  const occasion = night && reader.role !== 'guest' && { group, night, reader }
  return {
    subject: subjectOf(first),
    text: `${await describeNews(group, news)}${asked ? ` Can you come on ${formatDate(asked.night.date, 'day')}?` : ''}`,
    path: occasion ? (isHost(occasion.night, reader.id) ? hostessPage : ownInvite)(occasion) : undefined,
    takesReply: asked !== undefined,
    ...(await tellingOf(group, asked ? [asked, ...news.filter((each) => each !== asked)] : news)),
  }
}

const isRecent = (at: Date | null | undefined): boolean => nowMs() - (at?.getTime() ?? 0) < NUDGE_AFTER_MS

/** News of a new date has done the work of the reminders that come due with it. */
function hasBeenAsked(
  { kind }: NightLetter,
  { night, row, told, differences }: Knowledge,
  { quietAt = 0 }: Telling,
): boolean {
  if (kind === 'hosting')
    return told.place !== '' && differences.length === 0 && isRecent(row?.at) && isRecent(new Date(quietAt))
  if (row?.askedFor !== night.date) return false
  return kind === 'invite' || (kind === 'reminder' && isRecent(row.askedAt))
}

/** A letter about a night to come begins with any news of that night, so that she gets one message and not two. */
export async function wordWithNews(
  letter: NightLetter,
  occasion: Occasion,
): Promise<(Wording & Telling) | false> {
  const { group, night, reader } = occasion
  const wording = await wordNightLetter(letter, occasion)
  const [known] =
    wording && !letter.kind.startsWith('swap') ? await readKnowledge(db(), group, night, [reader.id]) : []
  if (!wording || !known || !stillMatters(known, group)) return wording
  const isLate = ['seats-open', 'head-count'].includes(letter.kind)
  const differences = (isLate ? differencesIn(known.told, known.truth, true) : known.differences).filter(
    // The day's reminder gives the place anyway.
    (difference) => difference !== 'place' || known.told.place !== '',
  )
  const telling = await tellingOf(group, [{ ...known, differences }])
  if (hasBeenAsked(letter, known, telling)) return false
  const news = await describeNews(group, [{ ...known, differences }])
  return { ...wording, text: `${news} ${wording.text}`.trim(), ...telling }
}
