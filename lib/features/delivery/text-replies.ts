import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { isRefusal } from '@/lib/base/errors/refusal'
import type { Link, Player } from '@/lib/base/generated/client'
import { attempt } from '@/lib/base/rate-limits/attempts'
import { formatDate } from '@/lib/base/text/dates'
import { byName, firstName, nameAmong } from '@/lib/base/text/names'
import { holderProofAt } from '@/lib/core/access/access'
import { messagesLink, signLink } from '@/lib/core/links/make-link'
import { attendeeOf, isStillToPlay } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHostess } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { factsFor, storedFacts } from '@/lib/core/told/facts'
import { asksForAnswer } from '@/lib/core/told/sendings'
import { toldKey, writeTold } from '@/lib/core/told/told'
import { whenAndWhere } from '@/lib/core/words/nights'
import { findInvitation, type Invitation } from '@/lib/features/invitations/queries'
import { answerRequest, findLinkedRequest } from '@/lib/features/subs/link'
import { readSeatOfferedTo } from '@/lib/features/subs/queries'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { invitationPath } from '@/lib/web/paths'
import { howToReply, thisMonthOf } from './by-text'
import { answersByName, isReaction, yesOrNoIn } from './reading-replies'
import { siteOrigin } from './sending'
import { restartTexts, stopTexts } from './text-consent'
import { wholeText } from './text-length'

// Twilio acts on these itself, and answers them.
const STOP_WORDS = ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'CANCEL', 'END', 'QUIT', 'REVOKE', 'OPTOUT']
const START_WORDS = ['START', 'UNSTOP']
const HELP_WORDS = ['HELP', 'INFO']

type Question = {
  invitation: Invitation<'answer-invitation'>
  signer: Link
  player: Player
  date: string
  /** Another text has come since, which may be the one that she is answering. */
  isOvertaken: boolean
}

/** The latest that was texted to each player at this number, if its night is still to come. Only the group that asked last is meant. */
async function questionsTo(textNumber: string): Promise<Question[]> {
  const players = await db().player.findMany({
    where: { textNumber, textsStoppedAt: null, group: { suspended: false } },
  })
  const playerId = { in: players.map(({ id }) => id) }
  const latest = await db().told.findMany({
    where: { playerId, askedBy: 'text', askedAt: { not: null } },
    orderBy: { askedAt: 'desc' },
    distinct: 'playerId',
    include: { player: true },
  })
  const lastInDoubt = await db().notice.findFirst({
    where: { playerId, outcome: 'unknown' },
    orderBy: { createdAt: 'desc' },
  })
  const lastText = await db().notice.findFirst({
    where: { playerId, way: 'text', sentAt: { not: null } },
    orderBy: [{ sentAt: 'desc' }, { id: 'desc' }],
  })
  const questions: Question[] = []
  for (const { groupId, nightId, player, askedFor, askedAt, facts } of latest) {
    const date = askedFor ?? storedFacts.parse(facts).date
    if (!date || groupId !== latest[0]?.groupId) continue
    const isOvertaken = [
      lastText && !asksForAnswer(lastText) && lastText.sentAt,
      lastInDoubt?.createdAt,
    ].some((at) => Number(at) > Number(askedAt))
    const signer = await messagesLink(db(), player, 'text')
    const invitation = await findInvitation(
      signLink('own-invitation', signer, nightId, player.id),
      'answer-invitation',
    )
    if (invitation && isStillToPlay(invitation.night, invitation.link.group.today))
      questions.push({ invitation, signer, player, date, isOvertaken })
  }
  return questions.sort((one, other) => byName(one.player, other.player))
}

async function answerAsSub(
  { invitation: { night }, signer, player: { id: playerId }, date }: Question,
  yes: boolean,
  submission: string,
): Promise<string> {
  if (attendeeOf(night, playerId))
    return `You have the seat: ${whenAndWhere(night)}. To give it up, tap here:`
  const seat = date === night.date ? await readSeatOfferedTo(playerId, night.id) : null
  const linked = seat && (await findLinkedRequest(signLink('own-sub-request', signer, seat.id, playerId)))
  if (!linked) return 'Thank you! That seat is no longer open.'
  await answerRequest(
    linked,
    { token: linked.link.token, requestId: seat.id, playerId, name: '', yes },
    submission,
  )
  return yes
    ? `Thank you! The seat is yours: ${whenAndWhere(night)}.`
    : 'Thanks for answering. Maybe next time!'
}

async function answerAsMember(
  { invitation: { link, night }, date }: Question,
  coming: boolean,
  submission: string,
): Promise<string> {
  if (!link.owner || (!coming && isHostess(night, link.owner.id)))
    return 'This is your night, so please say who will host it:'
  await writeAnswer(
    {
      ...holderProofAt(link, { player: link.owner, isKnown: true }, submission),
      actor: `${link.owner.name}, by text`,
    },
    coming,
    false,
    { date },
  )
  return coming
    ? 'You’re coming. See you there!'
    : `Sorry to miss you.${traitsOf(night).takesSubs ? ' About your sub:' : ''}`
}

/** From now on her reply is to this question. */
async function askAgain({ player, invitation }: Question, calledBy?: string): Promise<string> {
  await db().told.updateMany({
    where: { nightId: invitation.night.id, playerId: player.id },
    data: { askedAt: now() },
  })
  return `Is that about whether you can come? This number understands nothing else. ${howToReply(calledBy)} Or tap here:`
}

function refusalIn(error: unknown): string {
  if (isRefusal(error)) return error.message
  throw error
}

/** What to text back about one player's question, with her link. */
async function answer(
  question: Question,
  yes: boolean | undefined,
  submission: string,
  calledBy?: string,
): Promise<string> {
  const { player, invitation, isOvertaken } = question
  const answerAs = player.role === 'member' ? answerAsMember : answerAsSub
  const said =
    yes === undefined || isOvertaken
      ? await askAgain(question, calledBy)
      : await answerAs(question, yes, `${submission} ${player.id}`).catch(refusalIn)
  return `${formatDate(invitation.night.date, 'day')}: ${said} ${siteOrigin()}${invitationPath(invitation.token)}`
}

/** Someone who does not share her phone may still give her name. */
function ownAnswerIn(text: string, { name }: Player): boolean | undefined {
  return yesOrNoIn(text) ?? answersByName(text, [firstName(name), name]).find((yes) => yes !== undefined)
}

async function answerByName(questions: Question[], text: string, submission: string): Promise<string> {
  const players = questions.map(({ player }) => player)
  const names = players.map((player) => nameAmong(player, players))
  const answers = answersByName(text, names)
  const said: string[] = []
  for (const [index, question] of questions.entries())
    if (answers[index] !== undefined)
      said.push(`for ${names[index]}, ${await answer(question, answers[index], submission, names[index])}`)
  return (
    said.join('\nAnd ') ||
    `who is that for: ${names.join(' or ')}? Put the name first. ${howToReply(names[0])}`
  )
}

/** The reply gives a sub who has just taken a seat all that she needs, so no news of it follows. */
async function noteSeatTold({ invitation: { link, night }, player }: Question): Promise<void> {
  if (player.role === 'member' || attendeeOf(night, player.id)) return
  const [fresh] = await readNights(db(), link.group, { ids: [night.id] }, { withPlay: false })
  if (!fresh || !attendeeOf(fresh, player.id)) return
  await writeTold(db(), toldKey(night, player.id), { facts: factsFor(fresh, player.id), at: now() })
}

/** Answers with what to text back, if anything. Twilio may deliver one text twice, under the same `MessageSid`. */
export async function takeReply({
  From = '',
  Body = '',
  MessageSid = '',
  OptOutType,
}: Record<string, string>): Promise<string | undefined> {
  const word = Body.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase()
  if (OptOutType === 'STOP' || STOP_WORDS.includes(word)) return void (await stopTexts(From))
  // Twilio takes "Yes" for a wish to have texts again. From someone who never stopped them, it is an answer.
  const hasRestarted =
    (OptOutType === 'START' || [...START_WORDS, 'YES'].includes(word)) && (await restartTexts(From))
  if (
    hasRestarted ||
    OptOutType === 'HELP' ||
    [...START_WORDS, ...HELP_WORDS].includes(word) ||
    isReaction(Body)
  )
    return undefined

  const [questions, submission] = [await questionsTo(From), `text ${MessageSid}`]
  const [first] = questions
  if (!first) return undefined
  const said =
    questions.length > 1
      ? await answerByName(questions, Body, submission)
      : await answer(first, ownAnswerIn(Body, first.player), submission)
  const { group } = first.invitation.link
  const mayGo =
    (await attempt('texts to one person', From)) &&
    (await attempt('texts from one group', thisMonthOf(group)))
  const reply = mayGo ? wholeText(`${group.name}, ${said}`, '') : undefined
  if (reply) for (const question of questions) await noteSeatTold(question)
  return reply
}
