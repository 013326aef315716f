import { parentPort } from 'node:worker_threads'
import { ImageResponse } from 'next/og.js'
import type { Picture } from '@/lib/base/runtime/runtime'

// A drawing that fails ends the thread, and the next one starts another.
parentPort?.on('message', async ({ layout, ...size }: Picture) => {
  const png = await new ImageResponse(JSON.parse(layout), size).arrayBuffer()
  parentPort?.postMessage(new Uint8Array(png), [png])
})
