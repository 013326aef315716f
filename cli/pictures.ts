import { hash } from 'node:crypto'
import type { Runtime } from '@/lib/base/runtime/runtime'

type Draw = Runtime['drawPicture']

/** Each is 50 to 300 kB. */
export const PICTURES_KEPT = 32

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
