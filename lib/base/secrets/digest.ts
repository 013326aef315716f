import { createHash } from 'node:crypto'

/** For noticing that something secret has changed, without keeping it. */
export function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex')
}
