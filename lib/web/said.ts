import { signed, verified } from '@/lib/base/secrets/tokens'

/** A link's page as it is after an answer. The key shows that the answer was given, and not typed into the address. */
export function saidPath(path: string, said: string): string {
  return `${path}?said=${signed(`said ${path}`, said)}`
}

export function saidAt(path: string, said: unknown): string | null {
  return verified(`said ${path}`, `${said}`)
}
