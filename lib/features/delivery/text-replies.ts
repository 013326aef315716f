import { db } from '@/lib/base/db/client'
import { isRefusal } from '@/lib/base/errors/refusal'
import type { Link } from '@/lib/base/generated/client'
import { attempt } from '@/lib/base/rate-limits/attempts'
import { formatDate } from '@/lib/base/text/dates'
import { holderProofAt } from '@/lib/core/access/access'
import { messagesLink, signLink } from '@/lib/core/links/make-link'
import { attendeeOf, isStillToPlay } from '@/lib/core/records/night'
import { takesSubs } from '@/lib/core/records/night-summary'
import { findInvite, type Invite } from '@/lib/features/invites/queries'
import { answerRequest, findLinkedRequest } from '@/lib/features/subs/link'
import { readSeatOfferedTo } from '@/lib/features/subs/queries'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { invitePath } from '@/lib/web/paths'
import { thisMonthOf } from './by-text'
import { siteOrigin } from './sending'
import { restartTexts, stopTexts } from './text-consent'
import { fitToText } from './text-length'

// Twilio acts on these itself, and answers them.
const STOP_WORDS = ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'CANCEL', 'END', 'QUIT', 'REVOKE', 'OPTOUT']
const START_WORDS = ['START', 'UNSTOP']
const HELP_WORDS = ['HELP', 'INFO']

type Question = {
  invite: Invite<'answer-invite'>
  signer: Link
  playerId: string
  isToSub: boolean
  date: string
}

/** The latest that was texted to this number, if its night is still to come. */
async function lastQuestionTo(textNumber: string): Promise<Question | null> {
  const players = await db().player.findMany({
    where: { textNumber, textsStoppedAt: null, group: { suspended: false } },
  })
  const asked = await db().told.findFirst({
    where: { playerId: { in: players.map(({ id }) => id) }, askedBy: 'text', askedAt: { not: null } },
    orderBy: { askedAt: 'desc' },
  })
  const player = players.find(({ id }) => id === asked?.playerId)
  if (!player || !asked?.askedFor) return null
  const signer = await messagesLink(db(), player, 'text')
  const invite = await findInvite(
    signLink('own-invitation', signer, asked.nightId, player.id),
    'answer-invite',
  )
  if (!invite || !isStillToPlay(invite.night, invite.link.group.today)) return null
  return { invite, signer, playerId: player.id, isToSub: player.role !== 'member', date: asked.askedFor }
}

async function answerAsSub(
  { invite: { night }, signer, playerId }: Question,
  yes: boolean,
  submission: string,
): Promise<string> {
  if (attendeeOf(night, playerId)) return 'You have the seat. To give it up, tap here:'
  const seat = await readSeatOfferedTo(playerId, night.id)
  const linked = seat && (await findLinkedRequest(signLink('own-sub-request', signer, seat.id, playerId)))
  if (!linked) return 'Thank you! That seat is no longer open.'
  await answerRequest(
    linked,
    { token: linked.link.token, requestId: seat.id, playerId, name: '', yes },
    submission,
  )
  return yes ? 'Thank you! The seat is yours.' : 'Thanks for answering. Maybe next time!'
}

async function answerAsMember(
  { invite: { link, night }, date }: Question,
  coming: boolean,
  submission: string,
): Promise<string> {
  if (!link.owner || (!coming && night.hosts[0]?.id === link.owner.id))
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
    : `Sorry to miss you.${takesSubs(night) ? ' About your sub:' : ''}`
}

function answer(question: Question, word: string, submission: string): Promise<string> {
  if (word !== '1' && word !== '2')
    return Promise.resolve('Nobody reads these. Reply 1 for yes or 2 for no, or tap here:')
  return (question.isToSub ? answerAsSub : answerAsMember)(question, word === '1', submission).catch(
    (error: unknown) => {
      if (isRefusal(error)) return error.message
      throw error
    },
  )
}

/** Answers with what to text back, if anything. Twilio may deliver one text twice, under the same `MessageSid`. */
export async function takeReply({
  From = '',
  Body = '',
  MessageSid = '',
  OptOutType,
}: Record<string, string>): Promise<string | undefined> {
  const word = OptOutType ?? Body.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase()
  if (STOP_WORDS.includes(word)) return void (await stopTexts(From))
  if ([...START_WORDS, 'YES'].includes(word)) await restartTexts(From)
  if ([...START_WORDS, ...HELP_WORDS].includes(word)) return undefined

  const question = await lastQuestionTo(From)
  if (!question) return undefined
  const said = await answer(question, word, `text ${MessageSid}`)
  const { token, link, night } = question.invite
  const mayGo =
    (await attempt('texts to one person', From)) &&
    (await attempt('texts from one group', thisMonthOf(link.group)))
  return mayGo
    ? fitToText(
        `${link.group.name}, ${formatDate(night.date, 'day')}: ${said}`,
        siteOrigin() + invitePath(token),
      )
    : undefined
}
