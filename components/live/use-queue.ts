import { useCallback, useSyncExternalStore, useEffect } from 'react'
import { dropFetchedPages } from './fetched-pages'
import { type Queue, queueFor, type QueueView, UNTRIED, watchQueues } from './queue'

/** The queue's state, and a way to add to it. On the server and until hydration it is empty. */
export function useQueue<Tap, Answer>(
  url: string,
  playerId?: string,
): [QueueView<Tap, Answer>, () => Queue<Tap, Answer>] {
  const queue = useCallback(() => queueFor<Tap, Answer>(url, { playerId }), [url, playerId])
  // The queue drops them only once a tap is answered, and a player may have left the page by then.
  useEffect(dropFetchedPages, [])
  return [
    useSyncExternalStore(
      watchQueues,
      () => queue().view(),
      () => UNTRIED,
    ),
    queue,
  ]
}
