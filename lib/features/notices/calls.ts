// A member with no smartphone is phoned with what the site would have sent her: by the hostess, or by an organizer.
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Notice, Player } from '@/lib/base/generated/client'
import { digestOf } from '@/lib/base/secrets/digest'
import { formatDate } from '@/lib/base/text/dates'
import type { Access } from '@/lib/core/access/access'
import { type Letter, storedLetter } from '@/lib/core/outbox/letters'
import { post, unfinished } from '@/lib/core/outbox/outbox'
import { readPhoned } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { noteTold, tellsOf } from '@/lib/core/told/sendings'
import { describeVenue } from '@/lib/core/words/nights'
import type { Message } from './kind'
import { compose, NOTICES } from './kinds'
import { readNews } from './news'
import { runnersOf } from './recipients'
import { revisionOf } from './requests'

/** A hostess who came by her reminder has a right only at that night. */
type Caller = Access<'see-group' | 'run-night'>

const PHONED_KINDS = Object.entries(NOTICES).flatMap(([kind, { isPhoned }]) => (isPhoned ? kind : []))

/** `asksAbout` is the night that she is to answer for, and `digest` stands for the words that the caller has read. */
export type Call = {
  member: Pick<Player, 'id' | 'name' | 'phone'>
  words: string
  digest: string
  nights: NightRecord[]
  asksAbout?: NightRecord
}

function readWaiting(groupId: string, playerId: string): Promise<Notice[]> {
  return db().notice.findMany({
    where: { groupId, playerId, kind: { in: PHONED_KINDS }, ...unfinished() },
    orderBy: { id: 'asc' },
  })
}

/** A hostess passes on only what is about her own nights. News is looked for even before the timer has posted it, since whoever has just made a change may phone at once. */
async function messagesFor(
  { groupId, accountId, playerId: callerId, onlyNights }: Caller,
  playerId: string,
): Promise<{ notices: Notice[]; messages: Message[] }> {
  const hosted = await db().host.findMany({
    where: { groupId, playerId: callerId ?? '', nightId: { in: onlyNights ?? undefined } },
  })
  const notices = (await readWaiting(groupId, playerId)).filter(
    ({ kind, nightId }) =>
      accountId !== null || kind === 'news' || hosted.some((host) => host.nightId === nightId),
  )
  const letters: Letter[] = [
    { kind: 'news', playerId },
    ...notices.flatMap(({ kind, letter }) => (kind === 'news' ? [] : storedLetter.parse(letter))),
  ]
  const messages: Message[] = []
  for (const letter of letters) {
    const message = await compose(letter, 'text')
    if (message) messages.push(message)
  }
  return { notices, messages }
}

/** Several of her messages may begin with the same news, which is said once. */
function withoutRepeats(messages: Message[]): string {
  const said: string[] = []
  for (const { text } of messages) {
    const sentences = text.split(/(?<=[.?!”])\s+/)
    const firstNew = sentences.findIndex((sentence) => !said.includes(sentence))
    if (firstNew >= 0) said.push(...sentences.slice(firstNew))
  }
  return said.join(' ')
}

/** The address is said too, since the member has no link by which to see it. */
function toCall({ id, name, phone }: Player, messages: Message[]): Call {
  const asksAbout = messages.find(({ takesReply }) => takesReply)?.tells?.[0]?.night
  const said = withoutRepeats(messages)
  const place = asksAbout ? describeVenue(asksAbout) : ''
  const nights = messages.flatMap(({ tells = [] }) => tells.map(({ night }) => night))
  const where =
    asksAbout && nights.some(({ id }) => id !== asksAbout.id)
      ? `${formatDate(asksAbout.date, 'day')} is at`
      : 'The address is'
  const words = said.includes(place) ? said : `${said} ${where} ${place}.`
  return { member: { id, name, phone }, words, digest: digestOf(words), nights, asksAbout }
}

function isHersToMake({ accountId, playerId, onlyNights }: Caller, { member, nights }: Call): boolean {
  const hosts = (night: NightRecord): boolean => isHost(night, playerId)
  const mayHearAll = nights.every((night) => !onlyNights || (onlyNights.includes(night.id) && hosts(night)))
  return member.id !== playerId && mayHearAll && (accountId !== null || nights.some(hosts))
}

export async function listCalls(access: Caller): Promise<Call[]> {
  const calls: Call[] = []
  for (const member of await readPhoned(db(), access.groupId))
    calls.push(toCall(member, (await messagesFor(access, member.id)).messages))
  return calls.filter((call) => call.words !== '' && isHersToMake(access, call))
}

/** The member has been told those words, and so everything in them. */
export async function noteCalled(access: Caller, playerId: string, digest: string): Promise<void> {
  const { groupId } = access
  const member = (await readPhoned(db(), groupId)).find(({ id }) => id === playerId)
  if (!member) throw new Refusal('gone', 'She no longer needs a phone call.')
  const { notices, messages } = await messagesFor(access, playerId)
  const call = toCall(member, messages)
  if (call.words === '') return
  if (!isHersToMake(access, call) || call.digest !== digest)
    throw new Refusal('changed', `There is something new to tell ${member.name}. Please read it again.`)
  for (const { tells = [], takesReply = false } of messages)
    await noteTold({ groupId, playerId, tells: tellsOf(tells, takesReply) }, 'person')
  await db().notice.updateMany({
    where: { id: { in: notices.map(({ id }) => id) } },
    data: { doneAt: now() },
  })
}

/** Asks for each call that is about this night, once, and of one hostess only. News of several nights goes to whoever hosts the earliest. */
export async function askForCalls(group: GroupRecord, changed: NightRecord): Promise<void> {
  const groupId = group.id
  for (const { id: memberId } of await readPhoned(db(), groupId)) {
    for (const { id: noticeId, kind, expiresAt, nightId } of await readWaiting(groupId, memberId)) {
      const news = kind === 'news' ? await readNews(group, memberId) : undefined
      if (news ? !news.some(({ night }) => night.id === changed.id) : nightId !== changed.id) continue
      const [night, revision] = [news?.[0]?.night ?? changed, news && revisionOf(news)]
      const [hostess] = night.hosts.filter(({ byPhone }) => !byPhone)
      const letters = (hostess ? [hostess] : await runnersOf(night)).map(
        ({ id: playerId }) =>
          ({ kind: 'please-phone', memberId, noticeId, revision, nightId: night.id, playerId }) as const,
      )
      await post(db(), letters, { groupId, expiresAt, onlyOnce: true })
    }
  }
}
