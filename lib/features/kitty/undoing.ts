// An entry is never changed or deleted. It is undone by another.

import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { sumOf } from '@/lib/bunco/sum'
import type { Access, NightAccess } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNight } from '@/lib/core/changes/change-night'
import { ANY_STATUS } from '@/lib/core/records/night-summary'
import { readNightBook } from './books'
import { canBeUndone, type Entry, readEntries, reverse } from './entries'
import { requireOwnFund } from './funds'
import { describeAmount, describeEntry } from './words'

/** One purchase that was paid for from several places, or one move between two, is an entry for each, all made at one moment. */
function partsOf(entry: Entry, entries: Entry[]): Entry[] {
  const isPart = (other: Entry): boolean =>
    [entry, other].every(({ kind }) => kind === 'other') &&
    (Math.max(entry.amount, other.amount) < 0 || entry.amount + other.amount === 0) &&
    other.collectionId !== entry.collectionId &&
    other.recordedAt.getTime() === entry.recordedAt.getTime() &&
    canBeUndone(other)
  return [entry, ...entries.filter(isPart)]
}

async function reverseOne(tx: Transaction, access: Access, entries: Entry[], entryId: string): Promise<void> {
  const entry = entries.find(({ id }) => id === entryId)
  if (!entry || !canBeUndone(entry)) throw new Refusal('done-already', 'That entry has already been undone.')
  const parts = partsOf(entry, entries)
  const whole = { ...entry, amount: sumOf(parts, ({ amount }) => amount) || entry.amount }
  access.ask?.({
    title: 'Undo this entry?',
    consequences: [
      `${describeEntry(entry)}, ${describeAmount(whole, access.group.currency)}${parts.length > 1 ? `, which is listed in ${parts.length} parts` : ''}.`,
      'It stays in the list, with a new entry that undoes it.',
    ],
    yes: 'Yes, undo it',
  })
  await reverse(tx, access, parts)
}

export function reverseNightEntry(access: NightAccess<'record-money'>, entryId: string): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) =>
    reverseOne(tx, access, (await readNightBook(tx, access.group, night)).entries, entryId),
  )
}

/** Someone's part of a collection. */
export function reverseFundEntry(
  access: Access<'see-group'>,
  collectionId: string,
  entryId: string,
): Promise<void> {
  return changeGroup(access, async (tx) =>
    reverseOne(tx, access, (await requireOwnFund(tx, access, collectionId)).book.entries, entryId),
  )
}

/** Other money, a season's prize, or a collection's entry. */
export function reverseGroupEntry(access: Access<'keep-kitty'>, entryId: string): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const entries = await readEntries(tx, group, { OR: [{ nightId: null }, { kind: 'other' }] })
    await reverseOne(tx, access, entries, entryId)
  })
}
