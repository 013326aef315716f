import { storedNames, storedValue } from '@/components/ui/stored-value'
import { randomId } from '@/lib/base/forms/random-id'
import { ANSWERED_HEADER, RETRY_MS } from '@/lib/base/forms/state'
import { LIMITS } from '@/lib/base/settings/limits'
import { dropFetchedPages } from './fetched-pages'

const TIMEOUT_MS = 10_000
const PREFIX = 'taps:'

/** `said` is the tap in words, for when it arrives too late. Taps go together only with others of their `batch`. */
type Waiting<Tap> = { tap: Tap & { id: string }; said: string; batch?: string }

type Kept<Tap, Answer> = {
  waiting: Waiting<Tap>[]
  refused: { reason: string; taps: string[] } | null
  /** The site's last answer. */
  answer: Answer | null
}

export type QueueView<Tap, Answer> = Kept<Tap, Answer> & { connection: 'untried' | 'working' | 'lost' }

export type Queue<Tap, Answer> = {
  view(): QueueView<Tap, Answer>
  add(tap: Tap, said: string, batch?: string): void
  /** Sends what is waiting. With nothing waiting, it only asks for an answer. */
  sync(): Promise<void>
  dismissRefused(): void
}

export const UNTRIED: QueueView<never, never> = {
  waiting: [],
  refused: null,
  answer: null,
  connection: 'untried',
}

/** Null when it is worth trying again. */
async function post<Answer>(
  url: string,
  body: object,
): Promise<{ answer: Answer } | { error: string } | null> {
  // `AbortSignal.timeout` came only with iOS 16.
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS)
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: patience.signal,
    })
    // A wifi sign-in page or a proxy may answer in the site's place, and must not cost her a tap.
    if (!response.headers.has(ANSWERED_HEADER) || response.status >= 500) return null
    const answer = await response.json()
    return response.ok ? { answer } : answer
  } catch {
    return null
  } finally {
    clearTimeout(timer)
  }
}

function createQueue<Tap, Answer>(name: string): Queue<Tap, Answer> {
  const [url, sender]: [string, object] = JSON.parse(name.slice(PREFIX.length))
  const stored = storedValue<Kept<Tap, Answer>>(name, { waiting: [], refused: null, answer: null })
  let view: QueueView<Tap, Answer> = { ...stored.get(), connection: 'untried' }
  let sending = false
  let retry: ReturnType<typeof setTimeout> | undefined

  function update(
    change: (before: Kept<Tap, Answer>) => Partial<Kept<Tap, Answer>>,
    connection = view.connection,
  ): void {
    stored.update((before) => {
      const after = { ...before, ...change(before) }
      view = { ...after, connection }
      return after
    })
    for (const listener of watchers) listener()
  }

  async function sendBatch(): Promise<void> {
    const all = stored.get().waiting
    const sent = all.filter(({ batch }) => batch === all[0]?.batch).slice(0, LIMITS.operationsAtOnce)
    const reply = await post<Answer>(url, {
      ...sender,
      sentAt: Date.now(),
      operations: sent.map(({ tap }) => tap),
    })
    if (!reply) return update(() => ({}), 'lost')
    if (sent.length > 0) dropFetchedPages()
    update(
      ({ waiting, refused }) => ({
        waiting: waiting.filter(({ tap }) => !sent.some((gone) => gone.tap.id === tap.id)),
        ...('answer' in reply
          ? reply
          : sent.length > 0 && {
              refused: {
                reason: reply.error,
                taps: [...(refused?.taps ?? []), ...sent.map(({ said }) => said)],
              },
            }),
      }),
      'working',
    )
  }

  async function sync(): Promise<void> {
    if (sending) return
    sending = true
    clearTimeout(retry)
    do await sendBatch()
    while (view.connection === 'working' && view.waiting.length > 0)
    sending = false
    if (view.waiting.length > 0) retry = setTimeout(sync, RETRY_MS)
  }

  return {
    view: () => view,
    sync,
    add(tap, said, batch) {
      update(({ waiting }) => ({ waiting: [...waiting, { tap: { ...tap, id: randomId() }, said, batch }] }))
      void sync()
    },
    dismissRefused: () => update(() => ({ refused: null })),
  }
}

const queues = new Map<string, Queue<unknown, unknown>>()
const watchers = new Set<() => void>()

function queueNamed(name: string): Queue<unknown, unknown> {
  const queue = queues.get(name) ?? createQueue(name)
  queues.set(name, queue)
  return queue
}

/**
 * Taps show at once, wait on the phone through reloads, and go in order, one request at a time, until the site
 * has answered. `sender` is added to every request. It is for the browser only.
 */
export function queueFor<Tap, Answer>(url: string, sender: object = {}): Queue<Tap, Answer> {
  return queueNamed(PREFIX + JSON.stringify([url, sender])) as Queue<Tap, Answer>
}

/** Every queue on this phone, whichever page it was made on. */
export function everyQueue(): Queue<unknown, unknown>[] {
  for (const name of storedNames()) if (name.startsWith(PREFIX)) queueNamed(name)
  return [...queues.values()]
}

export function watchQueues(listener: () => void): () => void {
  watchers.add(listener)
  return () => watchers.delete(listener)
}
