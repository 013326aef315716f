import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { Refusal } from '@/lib/base/errors/refusal'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'

/** Far longer than the largest file takes, and it keeps one that never ends from holding up every other. */
const LONGEST_MS = 120_000

/** Reading a large file takes seconds in one go, and so is done on a thread of its own. */
export function readUpload<Reading>(upload: object): Promise<Reading> {
  return oneAtATime(async () => {
    const worker = new Worker(new URL('upload-worker.js', import.meta.url))
    worker.postMessage(upload)
    const answering = once(worker, 'message', { signal: AbortSignal.timeout(LONGEST_MS) })
    const [answer] = await answering.finally(() => worker.terminate())
    if ('refusal' in answer) throw new Refusal(answer.refusal)
    return answer.reading
  })
}
