import { randomBytes } from 'node:crypto'

/** 128 random bits, in hex because messaging apps cut a trailing dash or underscore off a link. */
export function newToken(): string {
  return randomBytes(16).toString('hex')
}
