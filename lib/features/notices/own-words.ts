// Notices that pass on someone's own words.
import { db } from '@/lib/base/db/client'
import type { Announcement } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import { needingAPerson } from '@/lib/core/outbox/outbox'
import { isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { type ByHand, type NoticeKinds, PROMPT } from './kind'
import { withNews, wordNews } from './news-letters'
import { toPlayerAtNight } from './recipients'
import { hostessPage, ownInvitationPath } from './wording'

function quote({ author, text }: Pick<Announcement, 'author' | 'text'>, { date }: NightRecord): string {
  return `${author} writes, about ${formatDate(date, 'day')}: “${text}”`
}

/** One for the group's chat where it is for everyone and some member's number is not known. */
const findAnnouncementText: ByHand['write'] = async (access, night) => {
  const where = { groupId: night.groupId, nightId: night.id }
  const waiting = await db().notice.findMany({
    where: { ...where, kind: 'announcement', ...needingAPerson() },
  })
  const readerIds = waiting.flatMap(({ playerId }) => (playerId === access.playerId ? [] : (playerId ?? [])))
  const to = await db().player.findMany({
    where: { groupId: night.groupId, id: { in: readerIds }, retiredAt: null, byPhone: false },
    select: { id: true, name: true, role: true, email: true, phone: true },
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
  const isForChat =
    announcements.every(({ isForAll }) => isForAll) &&
    to.some(({ role, phone }) => role === 'member' && !phone)
  return {
    title: 'Send your message',
    message: announcements.map((announcement) => quote(announcement, night)).join('\n'),
    to: isForChat ? [] : to,
    outsiders: isForChat ? to.flatMap(({ role, name }) => (role === 'member' ? [] : name)) : [],
    manualMessage: { about: 'announcement', night },
  }
}

export const OWN_WORDS_KINDS: NoticeKinds<'announcement' | 'answer-note'> = {
  // It goes ahead of any news that is waiting and carries that too, so her line and the change are one message.
  announcement: {
    ...PROMPT,
    priority: PROMPT.priority - 1,
    isPhoned: true,
    write: toPlayerAtNight(
      async ({ announcementId: id }, context) => {
        const { group, night, reader } = context
        const announcement = await db().announcement.findFirst({ where: { groupId: group.id, id } })
        if (!announcement) return false
        const [text, news] = [quote(announcement, night), await wordNews(group, reader)]
        const own = await withNews(context, {
          subject: `From ${announcement.author}, about ${formatDate(night.date, 'day')}`,
          text,
          path: reader.role === 'guest' ? undefined : ownInvitationPath(context),
          isKeptWhole: true,
        })
        if (!news || !own) return own
        // The news may be of other nights only, and she now knows of this one too.
        const tells = [...(news.tells ?? []), ...(own.tells ?? [])].filter(
          (each, index, all) => all.findIndex(({ night }) => night.id === each.night.id) === index,
        )
        return { ...news, text: `${text}\n${news.text}`, tells }
      },
      { guestsToo: true },
    ),
    byHand: { about: 'announcement', repeats: true, write: findAnnouncementText },
  },
  'answer-note': {
    ...PROMPT,
    waitsMinutes: 5,
    isPhoned: true,
    write: toPlayerAtNight(async ({ fromId }, context) => {
      const { group, night, reader } = context
      if (!isStillToPlay(night, group.today) || !isHost(night, reader.id)) return false
      const { player, note } =
        [...night.attendees, ...night.absent].find((each) => each.player.id === fromId) ?? {}
      if (!player || !note) return false
      const text = quote({ author: player.name, text: note }, night)
      return withNews(context, {
        subject: `A note from ${player.name}`,
        text,
        path: hostessPage(context, 'players'),
        isKeptWhole: true,
      })
    }),
  },
}
