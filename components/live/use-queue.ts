import { useCallback, useSyncExternalStore, useEffect } from 'react'
import { dropFetchedPages } from './fetched-pages'
import { type Queue, queueFor, type QueueView, UNTRIED, watchQueues } from './queue'

/** The queue's state, and a way to add to it. On the server and until hydration it is empty. */
export function useQueue<Tap, Answer>(
  url: string,
  playerId?: string,
): [QueueView<Tap, Answer>, () => Queue<Tap, Answer>] {
  const queue = useCallback(() => queueFor<Tap, Answer>(url, { playerId }), [url, playerId])
  // So that they are gone before her first tap, however soon she leaves after it.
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
