// The money that a phone under a wrong name recorded. Each entry stays in the list, and is undone by another.
import {
  canBeUndone,
  copyOf,
  type Entry,
  insertPayments,
  readEntries,
  reverse,
} from '@/lib/features/kitty/entries'
import { insertReversal } from '@/lib/features/kitty/hand-overs'
import { readHandOvers } from '@/lib/features/kitty/holdings'
import { describeAmount, describeEntry, describeHandOver } from '@/lib/features/kitty/words'
import type { Planner } from './taking-back-steps'

const lineOf = ({ kind, playerId, nightId, seasonId, collectionId }: Entry): string =>
  [kind, playerId, nightId, seasonId, collectionId].join()

/** A collection may be a surprise for whoever reads this. */
function describe(entry: Entry, currency: string): string {
  return entry.collectionId
    ? 'one in a collection'
    : `${describeEntry(entry)}, ${describeAmount(entry, currency)}`
}

/** Each field is a payment's id. Closing a night forgets those that were recorded for it until then. */
export const planPayments: Planner = async (tx, access, _bookId, was) => {
  const { group } = access
  const entries = await readEntries(tx, group)
  const [own, others] = [entries.filter(({ id }) => id in was), entries.filter(({ id }) => !(id in was))]
  const isEnteredAgain = (entry: Entry): boolean =>
    others.some(
      (other) =>
        canBeUndone(other) &&
        lineOf(other) === lineOf(entry) &&
        other.amount === entry.amount &&
        other.recordedAt > entry.recordedAt,
    )
  const wronglyUndone = others.filter(
    (entry) => own.some(({ reversesId }) => reversesId === entry.id) && !isEnteredAgain(entry),
  )
  return [
    ...own.filter(canBeUndone).map((entry) => ({
      says: `An entry that it made is undone: ${describe(entry, group.currency)}.`,
      undo: () => reverse(tx, access, [entry]),
    })),
    ...wronglyUndone.map((entry) => ({
      says: `An entry that it undid is put back: ${describe(entry, group.currency)}.`,
      undo: () => insertPayments(tx, access, [copyOf(group.id, entry)]),
    })),
  ]
}

export const planHandOver: Planner = async (tx, access, id) => {
  const handOver = (await readHandOvers(tx, access.group)).find((each) => each.id === id)
  if (!handOver || !canBeUndone(handOver)) return []
  const says = `A hand-over that it recorded is undone: ${describeHandOver(handOver, access.group.currency)}.`
  return [{ says, undo: () => insertReversal(tx, access, handOver) }]
}
