import type { NightNews } from '@/lib/core/changes/night-news'
import type { StoredEvent } from '@/lib/core/records/play-log'
import type { Relay } from '@/lib/web/stream'
import { type PlayView, readPlayView } from './queries'

export type PlayMessage = { type: 'view'; view: PlayView } | { type: 'tap'; event: StoredEvent }

/** Every screen on this instance hears the same item of news, so the night is read once for all of them. */
const viewsAfter = new WeakMap<NightNews, Promise<PlayView>>()

/** Passes taps straight on, and sends the whole view at the start and after any other change. */
export function playRelay(): Relay<PlayMessage> {
  let latest: NightNews
  let sending = Promise.resolve()
  return (send, access, news = { type: 'changed' }) => {
    if (news.type === 'tap') return send(news)
    if (news.type === 'marks') return
    latest = news
    // In turn, so that an older view never lands on a newer one, and skipping any that has been overtaken.
    sending = sending.then(async () => {
      if (news !== latest) return
      const view = viewsAfter.get(news) ?? readPlayView(access)
      viewsAfter.set(news, view)
      send({ type: 'view', view: await view })
    })
    return sending
  }
}
