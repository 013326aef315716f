// The rows of the `Payment` table: how they are read, and how they are added.
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/base/db/dates'
import type { Payment, Prisma } from '@/lib/base/generated/client'
import { mapInTurns, readInPages } from '@/lib/base/runtime/turns'
import { todayIn } from '@/lib/base/text/dates'
import type { Amount, DebtKind, Line } from '@/lib/bunco/kitty'
import type { Proof } from '@/lib/core/access/access'
import { noteWrite } from '@/lib/core/links/link-writes'
import type { GroupRecord } from '@/lib/core/records/group'

export type Entry = Omit<Payment, 'paidOn'> & {
  /** The day that it changed hands, in the group's calendar. */
  date: string
  /** The day of the night that it is for. */
  nightDate: string | undefined
  /** The name of the player whom it is for. */
  name: string | undefined
  undone: boolean
  isForFood?: boolean
  /** In a list of other money, the name of the collection that it was added to or spent from. */
  fund?: string
}

type Row = Payment & { player: { name: string } | null; night: { date: Date } | null }

const ENTRIES_AT_ONCE = 500

/** Newest first. */
export async function readEntries(
  client: Transaction,
  group: GroupRecord,
  where: Prisma.PaymentWhereInput = {},
): Promise<Entry[]> {
  const rows = await readInPages<Row>(ENTRIES_AT_ONCE, (after) =>
    client.payment.findMany({
      where: { ...where, groupId: group.id, id: after && { gt: after.id } },
      include: { player: { select: { name: true } }, night: { select: { date: true } } },
      orderBy: { id: 'asc' },
      take: ENTRIES_AT_ONCE,
    }),
  )
  rows.reverse().sort((one, other) => other.recordedAt.getTime() - one.recordedAt.getTime())
  const undone = new Set(rows.map(({ reversesId }) => reversesId))
  return mapInTurns(rows, ({ player, night, paidOn, ...entry }) => ({
    ...entry,
    nightDate: night ? fromDateColumn(night.date) : undefined,
    name: player?.name,
    undone: undone.has(entry.id),
    date: paidOn ? fromDateColumn(paidOn) : todayIn(group.timeZone, entry.recordedAt),
  }))
}

export function amountsIn(entries: Entry[], which: 'cash' | 'write-offs'): Amount[] {
  return entries
    .filter(({ isWriteOff }) => isWriteOff === (which === 'write-offs'))
    .map(({ kind, playerId, amount }) => ({ kind: kind as DebtKind, player: playerId, amount }))
}

/** The note on a write-off that lets one person off a collection. Finishing one and asking again leaves these alone. */
export const LET_OFF = 'Let off'

export function canBeUndone({ undone, reversesId }: Pick<Entry, 'undone' | 'reversesId'>): boolean {
  return !undone && !reversesId
}

/** A line's latest payment or write-off that has not been undone. */
export function latestEntryOf(
  entries: Entry[],
  { kind, player }: Line,
  isWriteOff: boolean,
): Entry | undefined {
  return entries.find(
    (entry) =>
      entry.kind === kind &&
      entry.playerId === player &&
      entry.isWriteOff === isWriteOff &&
      canBeUndone(entry),
  )
}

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
  // Undoing a tick that was made by mistake brings back the payer's "I've paid", which the tick had answered.
  for (const { nightId, seasonId, collectionId, kind, playerId, amount, claimedToId: collectorId } of entries)
    if (playerId && collectorId && (await tx.player.count({ where: { id: collectorId } })) > 0)
      await tx.paymentClaim.createMany({
        data: { groupId, nightId, seasonId, collectionId, kind, playerId, amount, collectorId },
        skipDuplicates: true,
      })
}
