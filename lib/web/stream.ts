import { nowMs } from '@/lib/base/clock'
import { GAP } from '@/lib/base/db/hub'
import { isRefusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { addDays, instantOf } from '@/lib/bunco/dates'
import { authorizeAt, type NightAccess } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import type { Grants } from '@/lib/core/access/grants'
import type { NightNews } from '@/lib/core/changes/night-news'
import { accessTopic } from '@/lib/core/links/access-news'
import type { GroupRecord } from '@/lib/core/records/group'

const HEARTBEAT_MS = 15_000

type Watching = NightAccess<'see-night'>

/** Called at once with no news, and then with each item. */
export type Relay<Message extends object> = (
  send: (message: Message) => void,
  access: Watching,
  news?: NightNews,
) => void | Promise<void>

async function accessNow(grants: Grants, { groupId, nightId }: Watching): Promise<Watching | null> {
  try {
    const viewer = await findViewer(grants, groupId)
    return viewer && (await authorizeAt(viewer, nightId, 'see-night'))
  } catch (error) {
    if (isRefusal(error)) return null
    throw error
  }
}

/** Nobody announces what the clock does: a night opens at midnight, and entry to it ends at noon. */
function msToNoonOrMidnight({ today, timeZone }: GroupRecord): number {
  const noon = instantOf({ date: today, time: '12:00' }, timeZone)
  const midnight = instantOf({ date: addDays(today, 1), time: '00:00' }, timeZone)
  return (nowMs() < noon ? noon : midnight) - nowMs()
}

/**
 * Server-sent events about one night, for as long as `grants` open it. They are checked again after each change
 * that could end that, and never for a tap. Whatever comes during a check waits for it.
 */
export function nightStream<Message extends object>(
  first: Watching,
  grants: Grants,
  signal: AbortSignal,
  relay: Relay<Message>,
): Response {
  const { hub } = runtime()
  const encoder = new TextEncoder()
  let access = first
  let controller: ReadableStreamDefaultController<Uint8Array>
  const body = new ReadableStream<Uint8Array>({ start: (own) => void (controller = own), cancel: stop })
  let isOpen = true
  let queue = Promise.resolve()
  let isCheckQueued = false

  function stop(): void {
    isOpen = false
    timers.forEach(clearTimeout)
    hub.off(first.nightId, onNews).off(accessTopic(first.groupId), onAccessChange).off(GAP, end)
  }

  function end(): void {
    if (isOpen) controller.close()
    stop()
  }

  function inTurn(step: () => void | Promise<void>): void {
    queue = queue.then(() => (isOpen ? step() : undefined)).catch(end)
  }

  function write(message: object): void {
    if (isOpen) controller.enqueue(encoder.encode(`data: ${JSON.stringify(message)}\n\n`))
  }

  function send(message: object): void {
    inTurn(() => write(message))
  }

  function checkAccess(): void {
    // One that has not begun will see this change too.
    if (isCheckQueued) return
    isCheckQueued = true
    inTurn(async () => {
      isCheckQueued = false
      const found = await accessNow(grants, first)
      if (found) return void (access = found)
      write({ type: 'reread' })
      end()
    })
  }

  function onNews(news?: NightNews): void {
    if (!news || news.type === 'changed') checkAccess()
    inTurn(() => void relay(send, access, news)?.catch(end))
  }

  function onAccessChange(): void {
    checkAccess()
    // Whoever is still in may be showing a code that no longer works.
    send({ type: 'reread' })
  }

  const timers = [
    setInterval(() => write({ type: 'hello' }), HEARTBEAT_MS),
    setTimeout(() => {
      send({ type: 'reread' })
      inTurn(end)
    }, msToNoonOrMidnight(first.group)),
  ]
  hub.on(first.nightId, onNews).on(accessTopic(first.groupId), onAccessChange).on(GAP, end)
  signal.addEventListener('abort', end)
  if (signal.aborted) end()
  write({ type: 'hello' })
  onNews()
  // The last two headers keep compression and nginx from holding events back.
  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}
