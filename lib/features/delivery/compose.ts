import { db } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import { counted, listed } from '@/lib/base/text/words'
import { messagesLink, readLink, signLink } from '@/lib/core/links/make-link'
import { type Letter, type SiteTrouble, type SiteWay } from '@/lib/core/outbox/letters'
import { emailOf, isVouchedFor, type Reachable, WITH_REACH } from '@/lib/core/outbox/reach'
import { GROUP_FIELDS, type GroupRecord, toGroupRecord } from '@/lib/core/records/group'
import { readNights } from '@/lib/core/records/read-nights'
import { confirmationToken } from '@/lib/features/accounts/confirming'
import { resetToken } from '@/lib/features/accounts/resets'
import { stillWaiting } from '@/lib/features/joining/queries'
import { organizerInvitationText, personalLinkText } from '@/lib/features/messages/texts'
import { readPayersOf } from '@/lib/features/paying/queries'
import { findTroubles } from '@/lib/features/recovery/troubles'
import { TROUBLE_WORDS } from '@/lib/features/recovery/words'
import { groupPath, invitationPath, ownPlacesPath, personalLinkPath, thenTo } from '@/lib/web/paths'
import { type Telling, wordNews, wordWithNews } from './news-letters'
import type { Reader, Wording } from './wording'

/** A notice in words. Only one to a player has her and her group. */
export type Message = Wording &
  Telling & {
    to: { name: string; email: string | null }
    player?: Reachable & Reader
    group?: GroupRecord
  }

type PlayerLetter = Extract<Letter, { playerId: string }>

async function wordTrouble(trouble: SiteTrouble): Promise<Wording | false> {
  return (
    (await findTroubles()).some(({ kind }) => kind === trouble) && {
      ...TROUBLE_WORDS[trouble],
      path: '/site',
    }
  )
}

async function wordPlayerLetter(
  letter: PlayerLetter,
  group: GroupRecord,
  reader: Reader,
): Promise<(Wording & Telling) | false> {
  if ('nightId' in letter) {
    const [night] = await readNights(db(), group, { ids: [letter.nightId] })
    return night !== undefined && wordWithNews(letter, { group, night, reader })
  }
  switch (letter.kind) {
    case 'news':
      return wordNews(group, reader)
    case 'own-link':
    case 'invitation':
    case 'new-phone':
      return {
        subject: `Your link to ${group.name}`,
        text: personalLinkText(group, reader, '').trim(),
        path: thenTo(personalLinkPath(signLink('sign-in', reader.signer, reader.id)), letter.to),
      }
    case 'knock': {
      // A stranger can type anything for her name, so none is passed on.
      const waiting = await db().link.count({ where: stillWaiting(group) })
      const subject = `${counted(waiting, 'phone is', 'phones are')} waiting to be let in`
      return waiting > 0 && { subject, text: `${subject}.`, path: groupPath(group.id) }
    }
    case 'said-paid': {
      const payers = await readPayersOf(group, reader.id)
      const text = `${listed(payers)} ${payers.length > 1 ? 'say they have' : 'says she has'} paid you. Has it arrived?`
      return payers.length > 0 && { subject: 'Has it arrived?', text, path: groupPath(group.id) }
    }
    case 'site-trouble':
      return wordTrouble(letter.trouble)
    case 'texts-agreed':
      return {
        subject: 'Texts are on',
        text: 'You’ll get a few texts a month about our nights. Message and data rates may apply. Reply HELP for help, or STOP to end them.',
      }
  }
}

async function toPlayer(letter: PlayerLetter, way: SiteWay): Promise<Message | false> {
  const player = await db().player.findFirst({
    where: { id: letter.playerId, retiredAt: null, group: { suspended: false } },
    include: { ...WITH_REACH, group: { select: { ...GROUP_FIELDS, ...WITH_REACH.group.select } } },
  })
  if (!player || (player.role === 'guest' && letter.kind !== 'news')) return false
  const group = toGroupRecord(player.group)
  const reader = { ...player, signer: await messagesLink(db(), player, way) }
  const wording = await wordPlayerLetter(letter, group, reader)
  // A guest's address may be anyone's, and so gets no word that she typed.
  const to = { name: player.role === 'guest' ? '' : player.name, email: emailOf(player) }
  return wording && { ...wording, to, player: reader, group }
}

/** The address may be anyone's, and so gets no word that the guest typed. */
async function toGuest(guestId: string): Promise<Message | false> {
  const ticket = await db().ticket.findFirst({
    where: { playerId: guestId, night: { status: { not: 'cancelled' }, group: { suspended: false } } },
    include: { player: true, night: { include: { fundraiser: true } } },
  })
  const { name } = ticket?.night.fundraiser ?? {}
  const { token } = (await readLink(db(), 'sign-up', ticket?.nightId ?? '')) ?? {}
  if (!ticket?.player.email || !token) return false
  const { nightId, party, waiting, night } = ticket
  const places = counted(await db().ticket.count({ where: { nightId, party } }), 'place')
  const when = `${formatDate(fromDateColumn(night.date), 'day')} at ${formatTime(night.time)}`
  return {
    to: { name: '', email: ticket.player.email },
    subject: `${waiting ? 'You’re on the waiting list' : 'You’re signed up'}: Bunco for ${name}`,
    text: `You ${waiting ? 'are on the waiting list for' : 'have'} ${places} on ${when}. Your own page shows anything that is still to pay, and lets you cancel.`,
    path: ownPlacesPath(token, party),
  }
}

/** False when it is out of date. */
export async function compose(letter: Letter, way: SiteWay): Promise<Message | false> {
  if ('playerId' in letter) return toPlayer(letter, way)
  if (letter.kind === 'signed-up') return toGuest(letter.guestId)
  if (letter.kind === 'organizer-invitation') {
    const invitation = await db().link.findUnique({
      where: { id: letter.invitationId, kind: 'organizer' },
      include: { group: true },
    })
    if (!invitation?.group || invitation.group.suspended || !(await isVouchedFor(invitation.group.id)))
      return false
    return {
      to: { name: invitation.name, email: letter.email },
      subject: `Help organize ${invitation.group.name}`,
      text: organizerInvitationText(invitation.group, '').trim(),
      path: invitationPath(invitation.token),
    }
  }
  const account = await db().account.findUnique({ where: { id: letter.accountId, suspended: false } })
  if (!account) return false
  // Until she has confirmed it, the address may be anyone's, and so gets no word that she typed.
  const to = { name: account.confirmed ? account.name : '', email: account.email }
  if (letter.kind === 'site-trouble-mail') {
    const wording = account.isOperator && (await wordTrouble(letter.trouble))
    return wording && { ...wording, to }
  }
  if (letter.kind === 'confirm-address')
    return (
      !account.confirmed && {
        to,
        subject: 'Confirm your e-mail for Head Table',
        text: 'Once you have, the site can send mail and texts to your players. If you didn’t sign up, you need do nothing.',
        path: `/confirm/${confirmationToken(account)}`,
      }
    )
  return {
    to,
    subject: 'Choose a new Head Table password',
    text: 'If you didn’t ask for this, you need do nothing. The link works once, for an hour.',
    path: `/reset/${resetToken(account)}`,
  }
}
