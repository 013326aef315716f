import { personKey } from '@/lib/base/text/names'
import { isShortFor, whoCouldBe } from './names'

/** A name in a file. Two that have an `occasion` in common are two women. */
export type Written = { name: string; occasions: Set<string> }

/** `fuller` are the other names in the file that may be hers. It is `likely` when there is one, and it plainly is. */
export type Namesakes = { fuller: string[]; likely: boolean }

export function overlap(one: Set<string>, other?: Set<string>): boolean {
  return [...one].some((occasion) => other?.has(occasion))
}

/** Gathers "Linda" and "Linda K." under "Linda Kowalski", the fullest names first. */
export function findNamesakes<T extends Written>(
  written: T[],
  areTwo: (short: T, full: T) => boolean,
): Map<string, Namesakes> {
  const women: T[] = []
  const found = new Map<string, Namesakes>()
  const fullestFirst = written.toSorted(
    (one, other) => personKey(other.name).length - personKey(one.name).length,
  )
  for (const short of fullestFirst) {
    const { name, occasions } = short
    const possible = whoCouldBe(
      name,
      women,
      (woman) => overlap(occasions, woman.occasions) || areTwo(short, woman),
    )
    const plain = possible.filter((woman) => isShortFor(name, woman.name))
    const only = plain.length === 1 ? plain[0] : undefined
    if (possible.length > 0)
      found.set(name, {
        fuller: [...new Set([...plain, ...possible])].map((woman) => woman.name),
        likely: Boolean(only),
      })
    if (only) for (const occasion of occasions) only.occasions.add(occasion)
    else women.push({ ...short, occasions: new Set(occasions) })
  }
  return found
}
