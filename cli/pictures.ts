import { hash } from 'node:crypto'
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Runtime } from '@/lib/base/runtime/runtime'

type Draw = Runtime['drawPicture']

/** Each is 50 to 300 kB. */
export const PICTURES_KEPT = 32
const LONGEST_MS = 60_000

let worker: Worker | undefined
let queue: Promise<unknown> = Promise.resolve()

/** One at a time. The thread is kept, since starting it costs more than a picture does. */
export const drawOnThread: Draw = (picture) => {
  const drawing = queue.then(async () => {
    worker ??= new Worker(new URL('picture-worker.js', import.meta.url), {
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    })
    worker.postMessage(picture)
    const [png] = await once(worker, 'message', { signal: AbortSignal.timeout(LONGEST_MS) })
    return png
  })
  queue = drawing.catch(async () => {
    await worker?.terminate()
    worker = undefined
  })
  return drawing
}

/** Keeps those that were last asked for, by what they show. Whoever asks for one that is being drawn waits for it. */
export function keepingPictures(draw: Draw): Draw {
  const kept = new Map<string, ReturnType<Draw>>()
  return (picture) => {
    const key = hash('sha256', JSON.stringify(picture))
    const png =
      kept.get(key) ??
      draw(picture).catch((error: unknown) => {
        kept.delete(key)
        throw error
      })
    kept.delete(key)
    kept.set(key, png)
    const [oldest = ''] = kept.keys()
    if (kept.size > PICTURES_KEPT) kept.delete(oldest)
    return png
  }
}
