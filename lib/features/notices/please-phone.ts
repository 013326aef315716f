import { db } from '@/lib/base/db/client'
import { sumOf } from '@/lib/bunco/sum'
import { type Letter, storedLetter } from '@/lib/core/outbox/letters'
import { unfinished } from '@/lib/core/outbox/outbox'
import type { Knowledge } from '@/lib/core/told/told'
import { type LetterOf, type NoticeKind, PROMPT } from './kind'
import { toPlayerAtNight, readPlayingOrganizers } from './recipients'
import { hostessPage, type Message } from './wording'

/** A number that changes whenever one of these nights does. */
export function revisionOf(news: Knowledge[]): number {
  return sumOf(news, ({ night }) => night.revision)
}

/** It asks one person to phone another with her notice, for as long as that has something to say. */
export function pleasePhone(
  compose: (letter: Letter) => Promise<Message | false>,
): NoticeKind<LetterOf<'please-phone'>> {
  return {
    ...PROMPT,
    write: toPlayerAtNight(async ({ memberId, noticeId, revision }, context) => {
      const { group, night, reader } = context
      const notice = await db().notice.findFirst({
        where: { id: noticeId, playerId: memberId, ...unfinished() },
      })
      const message = notice && (await compose(storedLetter.parse(notice.letter)))
      if (!message || !message.player?.byPhone) return false
      if (revision !== undefined && revision !== revisionOf(message.tells ?? [])) return false
      const callers = [...night.hosts, ...(await readPlayingOrganizers(group.id))]
      if (!callers.some(({ id }) => id === reader.id)) return false
      const { name, phone } = message.player
      return {
        subject: `Please phone ${name}`,
        text: `Please phone ${name}${phone ? ` at ${phone}` : ''}, and tell her: “${message.text}”`,
        path: hostessPage(context, 'players'),
        isKeptWhole: true,
        quietAt: message.quietAt,
        neededBy: message.neededBy,
      }
    }),
  }
}
