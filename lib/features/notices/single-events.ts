// Notices of one thing that has happened, which is no fact about a night.
import { db } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { counted, listed } from '@/lib/base/text/words'
import { readLink, signLink } from '@/lib/core/links/make-link'
import type { Letter, NightLetter, SiteTrouble } from '@/lib/core/outbox/letters'
import { hasTrustedOrganizer } from '@/lib/core/outbox/reach'
import { describeWhen } from '@/lib/core/words/nights'
import { confirmationToken } from '@/lib/features/accounts/confirming'
import { resetToken } from '@/lib/features/accounts/resets'
import { readWaiting } from '@/lib/features/joining/claims'
import { readHandOvers } from '@/lib/features/kitty/holdings'
import { describeHandOver } from '@/lib/features/kitty/words'
import { readPayersOf } from '@/lib/features/paying/queries'
import { findTroubles } from '@/lib/features/recovery/troubles'
import { TROUBLE_WORDS } from '@/lib/features/recovery/words'
import { groupPath, organizerLinkPath, ownPlacesPath, personalLinkPath, thenTo } from '@/lib/web/paths'
import { AWAITED, type LetterOf, type Message, type NoticeKinds, PROMPT, ROUTINE, type Wording } from './kind'
import { toAccount, toPlayer } from './recipients'
import { organizerLinkText, personalLinkText } from './texts'

async function wordTrouble({ trouble }: { trouble: SiteTrouble }): Promise<Wording | false> {
  const isStillSo = (await findTroubles()).some(({ kind }) => kind === trouble)
  return isStillSo && { ...TROUBLE_WORDS[trouble], path: '/site' }
}

const herOwnLink = toPlayer<{ playerId: string; to?: string }>(({ to }, { group, reader }) => ({
  subject: `Your link to ${group.name}`,
  text: personalLinkText(group, reader, '').trim(),
  path: thenTo(personalLinkPath(signLink('sign-in', reader.signer, reader.id)), to),
}))

/** The address may be anyone's, and so gets no word that the guest typed. */
async function toGuest({ guestId }: LetterOf<'signed-up'>): Promise<Message | false> {
  const ticket = await db().ticket.findFirst({
    where: { playerId: guestId, night: { status: { not: 'cancelled' }, group: { suspended: false } } },
    include: { player: true, night: { include: { fundraiser: true } } },
  })
  const { name } = ticket?.night.fundraiser ?? {}
  const { token } = (await readLink(db(), 'sign-up', ticket?.nightId ?? '')) ?? {}
  if (!ticket?.player.email || !token) return false
  const { nightId, party, waiting, night } = ticket
  const places = counted(await db().ticket.count({ where: { nightId, party } }), 'place')
  const when = describeWhen({ date: fromDateColumn(night.date), time: night.time })
  return {
    to: { name: '', email: ticket.player.email },
    subject: `${waiting ? 'You’re on the waiting list' : 'You’re signed up'}: Bunco for ${name}`,
    text: `You ${waiting ? 'are on the waiting list for' : 'have'} ${places} on ${when}. Your own page shows anything that is still to pay, and lets you cancel.`,
    path: ownPlacesPath(token, party),
  }
}

async function toNewOrganizer({
  invitationId,
  email,
}: LetterOf<'organizer-invitation'>): Promise<Message | false> {
  const invitation = await db().link.findUnique({
    where: { id: invitationId, kind: 'organizer' },
    include: { group: true },
  })
  if (!invitation?.group || invitation.group.suspended || !(await hasTrustedOrganizer(invitation.group.id)))
    return false
  return {
    to: { name: invitation.name, email },
    subject: `Help organize ${invitation.group.name}`,
    text: organizerLinkText(invitation.group, '').trim(),
    path: organizerLinkPath(invitation.token),
  }
}

/** To whoever gave or took the cash and did not record it. One that is undone is mentioned only if she had been told of it. */
const wordCashHanded = toPlayer<LetterOf<'cash-handed'>>(async ({ handOverId, playerId }, { group }) => {
  const handOver = (await readHandOvers(db(), group)).find(({ id }) => id === handOverId)
  if (!handOver) return false
  const [said, path] = [describeHandOver(handOver, group.currency), groupPath(group.id, 'kitty')]
  if (!handOver.undone)
    return {
      subject: 'The kitty’s cash',
      text: `${said}, says ${handOver.recordedBy}. If that is wrong, undo it in the kitty.`,
      path,
    }
  const sent = await db().notice.count({
    where: { playerId, sentAt: { not: null }, letter: { path: ['handOverId'], equals: handOverId } },
  })
  return sent > 0 && { subject: 'The kitty’s cash', text: `This entry has been undone: ${said}.`, path }
})

export const SINGLE_EVENT_KINDS: NoticeKinds<Exclude<Letter['kind'], NightLetter['kind'] | 'news'>> = {
  'own-link': { ...AWAITED, isAlwaysWanted: true, write: herOwnLink },
  // A push would open on the phone that is in already.
  'new-phone': { ...AWAITED, ways: ['text', 'mail'], isAlwaysWanted: true, write: herOwnLink },
  invitation: { ...AWAITED, priority: ROUTINE.priority, write: herOwnLink },
  'organizer-invitation': { ...AWAITED, write: toNewOrganizer },
  'signed-up': { ...AWAITED, priority: PROMPT.priority, write: toGuest },
  'texts-agreed': {
    ...AWAITED,
    ways: ['text'],
    write: toPlayer(() => ({
      subject: 'Texts are on',
      text: 'You’ll get a few texts a month about our nights. Message and data rates may apply. Reply HELP for help, or STOP to end them.',
    })),
  },
  'phone-waiting': {
    ...PROMPT,
    waitsMinutes: 5,
    write: toPlayer(async (_letter, { group }) => {
      // A stranger can type anything for her name, so none is passed on.
      const waiting = (await readWaiting(db(), group)).length
      const subject = `${counted(waiting, 'phone is', 'phones are')} waiting to be let in`
      return waiting > 0 && { subject, text: `${subject}.`, path: groupPath(group.id) }
    }),
  },
  'said-paid': {
    ...ROUTINE,
    waitsMinutes: 5,
    write: toPlayer(async (_letter, { group, reader }) => {
      const payers = await readPayersOf(group, reader.id)
      const text = `${listed(payers)} ${payers.length > 1 ? 'say they have' : 'says she has'} paid you. Has it arrived?`
      return payers.length > 0 && { subject: 'Has it arrived?', text, path: groupPath(group.id) }
    }),
  },
  'cash-handed': { ...ROUTINE, waitsMinutes: 5, write: wordCashHanded },
  'password-reset': {
    ...AWAITED,
    write: toAccount((_letter, account) => ({
      subject: 'Choose a new Head Table password',
      text: 'If you didn’t ask for this, you need do nothing. The link works once, for an hour.',
      path: `/reset/${resetToken(account)}`,
    })),
  },
  'confirm-address': {
    ...AWAITED,
    write: toAccount(
      (_letter, account) =>
        !account.confirmed && {
          subject: 'Confirm your e-mail for Head Table',
          text: 'Once you have, the site can send mail and texts to your players. If you didn’t sign up, you need do nothing.',
          path: `/confirm/${confirmationToken(account)}`,
        },
    ),
  },
  'site-trouble': { ...PROMPT, ways: ['push', 'text'], write: toPlayer((letter) => wordTrouble(letter)) },
  'site-trouble-mail': {
    ...PROMPT,
    ways: ['mail'],
    write: toAccount((letter, { isOperator }) => isOperator && wordTrouble(letter)),
  },
}
