import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { Refusal } from '@/lib/base/errors/refusal'

/** Far longer than the largest file takes, and it keeps one that never ends from holding up every other. */
const LONGEST_MS = 120_000

/** Reading a large file takes seconds in one go, and so is done on a thread of its own. */
export async function readUpload<Reading>(upload: { bytes: Uint8Array<ArrayBuffer> }): Promise<Reading> {
  const worker = new Worker(new URL('upload-worker.js', import.meta.url), {
    // Left alone, the thread lets 48 MB of garbage pile up before it looks.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  })
  worker.postMessage(upload, [upload.bytes.buffer])
  const answering = once(worker, 'message', { signal: AbortSignal.timeout(LONGEST_MS) })
  const [answer] = await answering.finally(() => worker.terminate())
  if ('refusal' in answer) throw new Refusal(answer.code, answer.refusal)
  return answer.reading
}
