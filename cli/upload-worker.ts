import { parentPort } from 'node:worker_threads'
import { isRefusal } from '@/lib/base/errors/refusal'
import { sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { readingOf, type Upload } from '@/lib/features/imports/reading'

async function read({ bytes, options, rounds }: Upload): Promise<void> {
  try {
    parentPort?.postMessage({ reading: readingOf(await sourceFrom(bytes), options, rounds) })
  } catch (error) {
    // An error loses its name on the way to another thread.
    if (!isRefusal(error)) throw error
    parentPort?.postMessage({ refusal: error.message, code: error.code })
  }
}

parentPort?.once('message', (upload: Upload) => void read(upload))
