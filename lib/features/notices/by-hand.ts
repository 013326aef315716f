// Reminders, news and announcements, each as one message that a person sends.
import { db } from '@/lib/base/db/client'
import type { Player } from '@/lib/base/generated/client'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { toSendByHand } from '@/lib/core/outbox/outbox'
import { maybesAt, type NightRecord, notHeardFrom } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { listRoster, type RosterPlayer } from '@/lib/core/roster/queries'
import { isExpected } from '@/lib/core/told/facts'
import { quoteAnnouncement } from '@/lib/core/words/nights'
import { chatPathOf } from '@/lib/features/invitations/queries'
import { findRecap, recapText } from '@/lib/features/story/recap'
import type { ByHand, ManualMessageText } from './kind'
import { needsTheChat, newsToSendByHand, readNewsToPassOn } from './news'
import { asksAgain, describeNews } from './news-words'
import { invitationText, type Invited, nudgeText } from './texts'

export async function contactsOf(
  access: Access<'see-group'>,
  people: Pick<Person, 'id'>[],
): Promise<RosterPlayer[]> {
  return (await listRoster(access)).filter(
    ({ id, retiredAt }) => !retiredAt && id !== access.playerId && people.some((person) => person.id === id),
  )
}

async function invitedTo(access: Access<'see-group'>, night: NightRecord, origin: string): Promise<Invited> {
  return { group: access.group, night, link: origin + (await chatPathOf(access, night)) }
}

export const findInvitationText: ByHand['write'] = async (access, night, origin) => ({
  title: 'Invite everyone',
  message: invitationText(await invitedTo(access, night, origin)),
  to: [],
  manualMessage: { about: 'invitation', night },
})

/** Whoever has no smartphone is phoned instead. */
function nudging(
  about: 'nudge' | 'maybes',
  title: string,
  whom: (night: NightRecord) => Person[],
): ByHand['write'] {
  return async (access, night, origin) => {
    const to = (await contactsOf(access, whom(night))).filter(({ byPhone }) => !byPhone)
    if (to.length === 0) return undefined
    return {
      title,
      message: nudgeText(await invitedTo(access, night, origin), to),
      to,
      manualMessage: { about, night },
    }
  }
}

export const findNudgeText = nudging('nudge', 'Nudge them', notHeardFrom)

export const findMaybesText = nudging('maybes', 'Ask those who said maybe', maybesAt)

export const findRecapText: ByHand['write'] = async (access, night, origin) => {
  const { link } = await invitedTo(access, night, origin)
  const message = recapText(access.group, night, await findRecap(access, night), link)
  return { title: 'Share the winners', message, to: [], manualMessage: { about: 'recap', night, nights: [] } }
}

/** To each by name, or else to the group's chat, which subs and guests may not be in. */
function addressedTo(players: Player[], isForChat: boolean): Pick<ManualMessageText, 'to' | 'outsiders'> {
  return isForChat
    ? { to: [], outsiders: players.flatMap(({ role, name }) => (role === 'member' ? [] : name)) }
    : { to: players.map(({ name, email, phone }) => ({ name, email, phone })), outsiders: [] }
}

type General = Pick<ManualMessageText, 'title' | 'message'>

/** For whoever knew otherwise. Where nobody did, the sender is offered `general` to share if she likes. */
export async function findChangeText(
  access: Access<'see-group'>,
  nights: NightRecord[],
  origin: string,
  general?: General,
): Promise<ManualMessageText | undefined> {
  const [night] = nights
  if (!night) return undefined

  const changedIds = nights.map(({ id }) => id)
  const news = await readNewsToPassOn(access, changedIds)
  const { news: left, players } = await newsToSendByHand(access.group, news)
  const said = left.length > 0 ? left : news
  const [first] = said
  if (!first) return general && { ...general, to: [] }

  const isOff = said.every(({ differences }) => differences.includes('off'))
  const question = said.some(asksAgain) ? ' Members, can you come on the new date?' : ''
  const link = said.some(({ truth }) => truth.on && isExpected(truth) && !truth.isUsualSub)
    ? ` ${origin}${await chatPathOf(access, (said.find(({ truth }) => truth.on) ?? first).night)}`
    : ''

  // A guest's number is only for those who run her night.
  const runs = (id: string | null): boolean =>
    access.accountId !== null ||
    left.some((each) => each.night.id === id && isHost(each.night, access.playerId))
  const readers = players.map((player) =>
    player.role === 'guest' && !runs(player.guestNightId) ? { ...player, email: null, phone: null } : player,
  )
  return {
    title: isOff ? 'Tell everyone it’s off' : (general?.title ?? 'Tell everyone what changed'),
    message: `${await describeNews(access.group, said, { forChat: true })}${question}${link}`,
    manualMessage: {
      about: 'change',
      night,
      nights: [...new Map(said.map((each) => [each.night.id, each.night])).values()],
    },
    siteTells: left.length === 0,
    ...addressedTo(readers, needsTheChat(players)),
  }
}

/** By itself, news of the one night that someone knew of would read as if only that had changed. */
export async function findWholeChangeText(
  access: Access<'see-group'>,
  nights: NightRecord[],
  origin: string,
  general: General,
): Promise<ManualMessageText | undefined> {
  const text = await findChangeText(access, nights, origin, general)
  return text?.manualMessage ? { ...text, message: `${general.message}\n\n${text.message}` } : text
}

/** One for the group's chat where it is for everyone and some member's number is not known. */
export const findAnnouncementText: ByHand['write'] = async (access, night) => {
  const where = { groupId: night.groupId, nightId: night.id }
  const waiting = await db().notice.findMany({
    where: { ...where, kind: 'announcement', ...toSendByHand() },
  })
  const readerIds = waiting.flatMap(({ playerId }) => (playerId === access.playerId ? [] : (playerId ?? [])))
  const to = await db().player.findMany({
    where: { groupId: night.groupId, id: { in: readerIds }, retiredAt: null, byPhone: false },
    orderBy: { name: 'asc' },
  })
  const ids = waiting.flatMap(({ playerId, letter }) =>
    to.some(({ id }) => id === playerId) ? (letter as { announcementId: string }).announcementId : [],
  )
  const announcements = await db().announcement.findMany({
    where: { ...where, id: { in: ids } },
    orderBy: { at: 'asc' },
  })
  if (announcements.length === 0) return undefined
  const isForChat = announcements.every(({ isForAll }) => isForAll) && needsTheChat(to)
  return {
    title: 'Send your message',
    message: announcements.map((announcement) => quoteAnnouncement(announcement, night)).join('\n'),
    ...addressedTo(to, isForChat),
    manualMessage: { about: 'announcement', night },
  }
}
