// Money that is no line of a book, and the undoing of any entry.
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Prisma } from '@/lib/base/generated/client'
import { formatMoney } from '@/lib/base/text/money'
import { sumOf } from '@/lib/bunco/sum'
import { type Access, type NightAccess, noAccess, type Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNight } from '@/lib/core/changes/change-night'
import { noteWrite } from '@/lib/core/links/link-writes'
import { ANY_STATUS } from '@/lib/core/records/night-summary'
import { canBeUndone, type Entry, readEntries, readNightBook } from './books'
import { requireFund, requireOwnFund } from './funds'
import { readHolder } from './pay-directory'
import type { OtherEntry, Savings } from './schema'
import { readSpendable } from './totals'
import { describeAmount, describeEntry } from './words'

type NewPayment = Omit<Prisma.PaymentCreateManyInput, 'recordedBy'>

/** The one way that a payment is recorded. */
export async function insertPayments(tx: Transaction, access: Proof, payments: NewPayment[]): Promise<void> {
  const made = await tx.payment.createManyAndReturn({
    data: payments.map((payment) => ({ recordedAt: now(), ...payment, recordedBy: access.actor })),
    select: { id: true, nightId: true, collectionId: true },
  })
  const [first] = made
  const ids = Object.fromEntries(made.map(({ id }) => [id, null]))
  await noteWrite(tx, access, 'payment', first?.nightId ?? first?.collectionId ?? access.groupId, ids)
}

export function copyOf(groupId: string, entry: Entry): NewPayment {
  const { kind, amount, note, nightId, seasonId, collectionId, playerId, date, isWriteOff, holderId } = entry
  const paidOn = kind === 'other' ? toDateColumn(date) : null
  return {
    groupId,
    kind,
    amount,
    note,
    nightId,
    seasonId,
    collectionId,
    playerId,
    paidOn,
    isWriteOff,
    holderId,
  }
}

export async function reverse(tx: Transaction, access: Proof, entries: Entry[]): Promise<void> {
  const { groupId } = access
  await insertPayments(
    tx,
    access,
    entries.map((entry) => ({ ...copyOf(groupId, entry), amount: -entry.amount, reversesId: entry.id })),
  )
  // A tick by mistake must not cost her word that she has paid.
  for (const { nightId, seasonId, collectionId, kind, playerId, amount, claimedToId: collectorId } of entries)
    if (playerId && collectorId && (await tx.player.count({ where: { id: collectorId } })) > 0)
      await tx.paymentClaim.createMany({
        data: { groupId, nightId, seasonId, collectionId, kind, playerId, amount, collectorId },
        skipDuplicates: true,
      })
}

/** With no date, it is today's. */
export async function insertOtherEntry(
  tx: Transaction,
  access: Access,
  { date, ...entry }: OtherEntry & { holderId?: string | null },
  recordedAt = now(),
): Promise<void> {
  const { groupId, group } = access
  if (date && date > group.today) throw new Refusal('too-early', 'That day hasn’t come yet.', 'date')
  if (entry.nightId && !(await tx.night.count({ where: { groupId, id: entry.nightId } }))) throw noAccess()
  const fund = await tx.collection.findFirst({ where: { groupId, id: entry.collectionId ?? '' } })
  await insertPayments(tx, access, [
    {
      holderId: await readHolder(tx, access, fund?.collectorId),
      ...entry,
      groupId,
      kind: 'other',
      paidOn: toDateColumn(date ?? group.today),
      recordedAt,
    },
  ])
}

/** What the rest of the kitty cannot pay for is taken from the dues and shares, so that they never offer money that has gone. */
export function createOtherEntry(access: Access<'keep-kitty'>, entry: OtherEntry): Promise<void> {
  return changeGroup(access, async (tx, { currency }) => {
    const { funds, rest } = await readSpendable(tx, access)
    const consequences: string[] = []
    const recordedAt = now()
    let { amount } = entry
    for (const { id: collectionId, name, left } of funds) {
      const taken = Math.min(left, -amount - rest)
      if (taken <= 0) break
      await insertOtherEntry(tx, access, { ...entry, collectionId, amount: -taken }, recordedAt)
      consequences.push(`${formatMoney(taken, currency)} will come out of ${name}.`)
      amount += taken
    }
    if (amount !== 0) await insertOtherEntry(tx, access, { ...entry, amount }, recordedAt)
    if (consequences.length === 0) return
    const short = -amount - rest
    access.ask?.({
      title: short > 0 ? 'Spend more than there is?' : 'Use money that was collected?',
      consequences: [
        `The rest of the kitty has ${formatMoney(rest, currency)}.`,
        ...consequences,
        ...(short > 0 ? [`That still leaves it ${formatMoney(short, currency)} short.`] : []),
      ],
      yes: short > 0 ? 'Yes, record it' : 'Yes, use it',
    })
  })
}

export function createFundEntry(
  access: Access<'see-group'>,
  collectionId: string,
  entry: OtherEntry,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    await requireOwnFund(tx, access, collectionId)
    await insertOtherEntry(tx, access, { ...entry, collectionId })
  })
}

export const OPENING_BALANCE = 'What we started with'

/** What was saved for a share before the site. Money that the kitty has counted already only moves to it. */
export function addSavings(
  access: Access<'keep-kitty'>,
  { collectionId, amount, isInKitty }: Savings,
): Promise<void> {
  return changeGroup(access, async (tx, { currency }) => {
    const { collection } = await requireFund(tx, access, collectionId)
    if (collection.kind !== 'share') throw noAccess()
    if (!isInKitty) return insertOtherEntry(tx, access, { collectionId, amount, note: OPENING_BALANCE })
    const { rest } = await readSpendable(tx, access)
    if (amount > rest)
      throw new Refusal(
        'not-enough-money',
        `The rest of the kitty has only ${formatMoney(rest, currency)}.`,
        'amount',
      )
    // No cash changes hands.
    const [move, recordedAt] = [{ note: `Put by for ${collection.name}`, holderId: null }, now()]
    await insertOtherEntry(tx, access, { ...move, amount: -amount }, recordedAt)
    await insertOtherEntry(tx, access, { ...move, amount, collectionId }, recordedAt)
  })
}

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
