import { Session } from 'node:inspector/promises'
import v8 from 'node:v8'
import { rest } from './turns'

// The launcher and Next's bundles share no modules, and must share this queue.
const shared = globalThis as { headTableLargeJobs?: Promise<unknown> }

/**
 * V8 cannot see what a photo or another thread takes, and so would leave the last job's garbage lying beside it. Only
 * this way of asking also makes it hand its empty pages back. The session is inside the process, and opens no port.
 */
async function freeMemory(): Promise<void> {
  const session = new Session()
  session.connect()
  await session.post('HeapProfiler.collectGarbage')
  // Disconnecting from inside the session's own answer would wait for ever.
  setImmediate(() => session.disconnect())
}

/** A job keeps much of what it makes, to which V8 would answer by setting 30 MB more aside for new objects. */
async function frugally<T>(job: () => Promise<T>): Promise<T> {
  await freeMemory()
  await rest()
  v8.setFlagsFromString('--semi-space-growth-factor=1')
  try {
    return await job()
  } finally {
    v8.setFlagsFromString('--semi-space-growth-factor=2')
  }
}

/** A small host has the memory for one photo, import, export or backup, so they take turns. A job must not start another. */
export function oneAtATime<T>(job: () => Promise<T>): Promise<T> {
  const working = (shared.headTableLargeJobs ?? Promise.resolve()).then(() => frugally(job))
  // The queue must not keep the job's result.
  const forget = (): void => {
    if (shared.headTableLargeJobs === done) shared.headTableLargeJobs = undefined
  }
  const done = working.then(forget, forget)
  shared.headTableLargeJobs = done
  return working
}

export function isLargeJobRunning(): boolean {
  return shared.headTableLargeJobs !== undefined
}
