import { storedValue } from '@/components/ui/stored-value'
import { applyChange, type CardChange, type CardOperation, type MarkedCard } from '@/lib/bunco/marks'
import { randomId } from '@/lib/forms/random-id'
import { LIMITS } from '@/lib/site/limits'

const RETRY_MS = 3000
const TIMEOUT_MS = 10_000

type Refused = { reason: string; operations: CardOperation[] }

export type QueueView = {
  /** The stored card with the waiting taps on top. */
  card: MarkedCard
  waiting: number
  unreachable: boolean
  refused: Refused | null
}

export type TapQueue = {
  view(): QueueView
  subscribe(listener: () => void): () => void
  tap(change: CardChange): void
  /** Sends what is waiting. With nothing waiting, it fetches the card. */
  sync(): Promise<void>
  dismissRefused(): void
}

type Answer = { card: MarkedCard } | { error: string } | null

/** Null when it is worth trying again. */
async function post(url: string, body: object): Promise<Answer> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    // A wifi sign-in page or a proxy may answer in the site's place, and must not cost her a tap.
    const answer = await response.json()
    return response.status < 500 && (answer.card || typeof answer.error === 'string') ? answer : null
  } catch {
    return null
  }
}

/** Taps show at once, wait on the phone, and go in order, one request at a time, until the site has answered. */
export function tapQueue(url: string, playerId: string, initial: MarkedCard): TapQueue {
  const stored = storedValue<{ waiting: CardOperation[]; refused: Refused | null }>(
    `taps:${url}:${playerId}`,
    { waiting: [], refused: null },
  )
  let saved = initial
  let unreachable = false
  let sending = false
  let retry: ReturnType<typeof setTimeout> | undefined
  let view: QueueView = { card: initial, waiting: 0, unreachable, refused: null }

  function update(change: Parameters<typeof stored.update>[0]): void {
    stored.update((before) => {
      const after = change(before)
      view = {
        card: after.waiting.reduce(applyChange, saved),
        waiting: after.waiting.length,
        unreachable,
        refused: after.refused,
      }
      return after
    })
  }

  async function sendBatch(): Promise<void> {
    const operations = stored.get().waiting.slice(0, LIMITS.operationsAtOnce)
    const answer = await post(url, { playerId, operations })
    unreachable = answer === null
    if (answer && 'card' in answer) saved = answer.card
    update(({ waiting, refused }) => ({
      waiting: answer ? waiting.filter(({ id }) => !operations.some((sent) => sent.id === id)) : waiting,
      refused:
        answer && 'error' in answer && operations.length > 0
          ? { reason: answer.error, operations: [...(refused?.operations ?? []), ...operations] }
          : refused,
    }))
  }

  async function sync(): Promise<void> {
    update((unchanged) => unchanged)
    if (sending) return
    sending = true
    clearTimeout(retry)
    do await sendBatch()
    while (!unreachable && view.waiting > 0)
    sending = false
    if (view.waiting > 0) retry = setTimeout(sync, RETRY_MS)
  }

  return {
    view: () => view,
    subscribe: stored.subscribe,
    sync,
    tap(change) {
      update((before) => ({ ...before, waiting: [...before.waiting, { ...change, id: randomId() }] }))
      void sync()
    },
    dismissRefused: () => update((before) => ({ ...before, refused: null })),
  }
}
