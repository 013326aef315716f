import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { MINUTE_MS } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Picture } from '@/lib/base/runtime/runtime'

/** Far longer than the largest file takes, and it keeps one that never ends from holding up every other. */
const LONGEST_READING_MS = 120_000
const LONGEST_DRAWING_MS = MINUTE_MS

function startThread(file: string): Worker {
  // Left alone, a thread lets 48 MB of garbage pile up before it looks.
  return new Worker(new URL(file, import.meta.url), { resourceLimits: { maxYoungGenerationSizeMb: 6 } })
}

/** Reading a large file takes seconds in one go, and so is done on a thread of its own. */
export async function readUpload<Reading>(upload: { bytes: Uint8Array<ArrayBuffer> }): Promise<Reading> {
  const reader = startThread('upload-worker.js')
  reader.postMessage(upload, [upload.bytes.buffer])
  const answering = once(reader, 'message', { signal: AbortSignal.timeout(LONGEST_READING_MS) })
  const [answer] = await answering.finally(() => reader.terminate())
  if ('refusal' in answer) throw new Refusal(answer.code, answer.refusal)
  return answer.reading
}

let drawer: Worker | undefined
let queue: Promise<unknown> = Promise.resolve()

/** One at a time. The thread is kept, since starting it costs more than a picture does. */
export function drawOnThread(picture: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const drawing = queue.then(async () => {
    drawer ??= startThread('picture-worker.js')
    drawer.postMessage(picture)
    const [png] = await once(drawer, 'message', { signal: AbortSignal.timeout(LONGEST_DRAWING_MS) })
    return png
  })
  queue = drawing.catch(async () => {
    await drawer?.terminate()
    drawer = undefined
  })
  return drawing
}
