// Every kind of notice: whom it is for, when it goes, and its words by the site's ways and by hand.
import type { Letter, SiteWay } from '@/lib/core/outbox/letters'
import { findChangeText } from './by-hand'
import { type LetterOf, type Message, type NoticeKinds, PROMPT } from './kind'
import { wordNews } from './news-letters'
import { OWN_WORDS_KINDS } from './own-words'
import { toPlayer } from './recipients'
import { REMINDER_KINDS } from './reminders'
import { phoneCallRequest, REQUEST_KINDS } from './requests'
import { SINGLE_EVENT_KINDS } from './single-events'

export const NOTICES: NoticeKinds<Letter['kind']> = {
  news: {
    ...PROMPT,
    isPhoned: true,
    write: toPlayer((_letter, { group, reader }) => wordNews(group, reader), { guestsToo: true }),
    byHand: { about: 'change', write: (access, night, origin) => findChangeText(access, [night], origin) },
  },
  ...OWN_WORDS_KINDS,
  ...REMINDER_KINDS,
  ...REQUEST_KINDS,
  ...SINGLE_EVENT_KINDS,
  'please-phone': phoneCallRequest((letter) => compose(letter, 'text')),
}

export function compose<Kind extends Letter['kind']>(
  letter: LetterOf<Kind>,
  way: SiteWay,
): Promise<Message | false> {
  const kind: Kind = letter.kind
  return NOTICES[kind].write(letter, way)
}
