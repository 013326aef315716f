import v8 from 'node:v8'
import vm from 'node:vm'

// The launcher and Next's bundles share no modules, and must share this queue.
const shared = globalThis as { headTableLargeJobs?: Promise<unknown> }

/** V8 cannot see what a photo or another thread takes, and so would leave the last job's garbage lying beside it. */
function collectGarbage(): void {
  v8.setFlagsFromString('--expose-gc')
  vm.runInNewContext('gc()')
}

/** A small host has the memory for one photo, workbook or archive, so they take turns. A job must not start another. */
export function oneAtATime<T>(job: () => Promise<T>): Promise<T> {
  const working = (shared.headTableLargeJobs ?? Promise.resolve()).then(collectGarbage).then(job)
  // The queue must not keep the job's result.
  const forget = (): void => {}
  shared.headTableLargeJobs = working.then(forget, forget)
  return working
}
