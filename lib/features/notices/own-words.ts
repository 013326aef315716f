// Notices that pass on someone's own words.
import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { isStillToPlay } from '@/lib/core/records/night'
import { isHost } from '@/lib/core/records/night-summary'
import { quoteAnnouncement } from '@/lib/core/words/nights'
import { findAnnouncementText } from './by-hand'
import { type NoticeKinds, PROMPT } from './kind'
import { readKnown, withNews, wordNews } from './news-letters'
import { hostessPage, ownInvitationPath, toPlayerAtNight } from './recipients'

export const OWN_WORDS_KINDS: NoticeKinds<'announcement' | 'answer-note'> = {
  // It goes ahead of any news that is waiting and carries that too, so the author's words and the change are one message.
  announcement: {
    ...PROMPT,
    priority: PROMPT.priority - 1,
    isPhoned: true,
    write: toPlayerAtNight(
      async ({ announcementId: id }, context) => {
        const { group, night, reader } = context
        const announcement = await db().announcement.findFirst({ where: { groupId: group.id, id } })
        if (!announcement) return false
        const [text, news] = [quoteAnnouncement(announcement, night), await wordNews(group, reader)]
        if (!news)
          return withNews(context, {
            subject: `From ${announcement.author}, about ${formatDate(night.date, 'day')}`,
            text,
            path: reader.role === 'guest' ? undefined : ownInvitationPath(context),
            isKeptWhole: true,
          })

        // The news may be of other nights only, and the reader now knows of this one too.
        const known = news.tells.some((each) => each.night.id === night.id)
          ? undefined
          : await readKnown(context)
        return { ...news, text: `${text}\n${news.text}`, tells: known ? [...news.tells, known] : news.tells }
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
      const text = quoteAnnouncement({ author: player.name, text: note }, night)
      return withNews(context, {
        subject: `A note from ${player.name}`,
        text,
        path: hostessPage(context, 'players'),
        isKeptWhole: true,
      })
    }),
  },
}
