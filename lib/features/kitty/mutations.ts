import { drawLot } from '@/lib/base/chance'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import { type Access, type NightAccess, NO_ACCESS } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { attendeeKey, changeNight, changeNightMoney, requireAttendee } from '@/lib/core/changes/change-night'
import { announce } from '@/lib/core/changes/night-news'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf } from '@/lib/core/records/night'
import { ANY_STATUS, UNFINISHED } from '@/lib/core/records/night-summary'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { candidate } from '@/lib/features/lineup/attendance'
import { nightFields } from '@/lib/web/hidden-fields'
import {
  type Book,
  type Entry,
  fingerprintOf,
  linesSettled,
  readEntries,
  readNightBook,
  seasonBook,
  unsettled,
} from './books'
import { keepsFund, requireFund } from './funds'
import { collectorOf, readPurses } from './purses'
import type { OtherEntry, Settling } from './schema'
import { readSpendable } from './totals'
import { describeAmount, describeEntry, describeSettling } from './words'

async function reverse(tx: Transaction, { groupId, actor }: Access, entries: Entry[]): Promise<void> {
  await tx.payment.createMany({
    data: entries.map(
      ({ id, kind, amount, note, nightId, seasonId, collectionId, playerId, date, isWriteOff }) => ({
        groupId,
        isWriteOff,
        kind,
        note,
        nightId,
        seasonId,
        collectionId,
        playerId,
        amount: -amount,
        reversesId: id,
        paidOn: kind === 'other' ? toDateColumn(date) : null,
        recordedBy: actor,
        recordedAt: now(),
      }),
    ),
  })
}

/** A tick by mistake must not cost her word that she has paid. */
async function restoreClaims(tx: Transaction, { group }: Access, book: Book, undone: Entry[]): Promise<void> {
  const claimed = undone.filter(({ wasClaimed }) => wasClaimed)
  const collectorId = claimed.length > 0 && collectorOf(book, await readPurses(tx, group))
  if (!collectorId) return
  await tx.paymentClaim.createMany({
    data: claimed.flatMap(({ kind, playerId, amount }) =>
      playerId ? { ...book.fields, kind, playerId, amount, collectorId } : [],
    ),
    skipDuplicates: true,
  })
}

function canBeUndone({ undone, reversesId }: Entry): boolean {
  return !undone && !reversesId
}

/** Records what is outstanding as having changed hands, or as written off. `undo` takes back each line's latest such entry. */
export async function settleBook(
  tx: Transaction,
  access: Access,
  book: Book,
  { what, playerId, writeOff = false, undo, seen }: Settling,
): Promise<void> {
  if (book.onHold) throw new Refusal(book.onHold)
  const lines = linesSettled(book, what, playerId)
  if (fingerprintOf(lines) !== seen) throw new Refusal('The amounts have just changed. Have another look.')
  if (undo) {
    const latest = lines.flatMap(
      ({ kind, player }) =>
        book.entries.find(
          (entry) =>
            entry.kind === kind &&
            entry.playerId === player &&
            entry.isWriteOff === writeOff &&
            canBeUndone(entry),
        ) ?? [],
    )
    await restoreClaims(tx, access, book, latest)
    return reverse(tx, access, latest)
  }
  if (what === 'everything' && !writeOff)
    access.ask?.({
      title: `Mark everything settled for ${book.title}?`,
      consequences: [`That records ${describeSettling(lines, book.currency)} as done.`],
      yes: 'Yes, record it all',
    })
  // A tick answers an "I've paid" too.
  const where = { ...book.fields, OR: lines.map(({ kind, player }) => ({ kind, playerId: player ?? '' })) }
  const claims = writeOff ? [] : await tx.paymentClaim.findMany({ where })
  if (claims.length > 0) await tx.paymentClaim.deleteMany({ where })
  await tx.payment.createMany({
    data: unsettled({ lines })
      .filter(({ isEarly }) => !writeOff || !isEarly)
      .map((line) => ({
        ...book.fields,
        isWriteOff: writeOff,
        wasClaimed: claims.some((claim) => claim.kind === line.kind && claim.playerId === line.player),
        kind: line.kind,
        playerId: line.player,
        amount: outstanding(line),
        recordedBy: access.actor,
        recordedAt: now(),
      })),
  })
}

export function settleNight(access: NightAccess<'record-night'>, settling: Settling): Promise<void> {
  return changeNightMoney(access, async (tx, night) => {
    const { group, runsNight } = access
    if (settling.writeOff && !runsNight) throw new Refusal(NO_ACCESS)
    await settleBook(tx, access, await readNightBook(tx, group, night), settling)
  })
}

export function settleSeason(
  access: Access<'manage-group'>,
  seasonId: string,
  settling: Settling,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const result = await readSeasonResult(tx, group, seasonId)
    await settleBook(
      tx,
      access,
      seasonBook(group, result, await readEntries(tx, group, { seasonId })),
      settling,
    )
  })
}

/** At a fundraiser, any member may be at the door. */
export function settleFund(
  access: Access<'see-group'>,
  collectionId: string,
  settling: Settling,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { collection, book } = await requireFund(tx, access, collectionId)
    if ((settling.writeOff || !collection.nightId) && !keepsFund(access, collection))
      throw new Refusal(NO_ACCESS)
    await settleBook(tx, access, book, settling)
    if (collection.nightId) await announce(tx, collection.nightId, { type: 'changed' })
  })
}

export function takePartPayment(
  access: NightAccess<'record-night'>,
  playerId: string,
  amount: number,
): Promise<void> {
  return changeNightMoney(access, async (tx, night) => {
    await candidate(tx, night, playerId)
    await tx.paymentClaim.deleteMany({ where: { nightId: night.id, kind: 'buy-in', playerId } })
    await tx.payment.create({
      data: {
        ...nightFields(night),
        kind: 'buy-in',
        playerId,
        amount,
        recordedBy: access.actor,
        recordedAt: now(),
      },
    })
  })
}

/** Null is the usual amount, owed by the usual person. */
export function writeOwnBuyIn(
  access: NightAccess<'run-night'>,
  playerId: string,
  buyIn: number | null,
  owedById: string | null,
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const attendee = requireAttendee(night, playerId, 'playerId')
    const payer = owedById === null ? undefined : requireAttendee(night, owedById, 'owedById').player
    const key = attendeeKey(night, playerId)
    await tx.attendee.upsert({
      where: { groupId_nightId_playerId: key },
      create: { ...key, role: attendee.role, playing: true, buyIn, owedById, lot: drawLot() },
      update: { buyIn, owedById },
    })
    const said = (amount: number | null, by?: string): string =>
      `${formatMoney(amount ?? night.prizePlan.buyIn, night.currency)}${by ? `, paid by ${by}` : ''}`
    await recordHistory(tx, access, {
      subject: `${attendee.player.name}’s buy-in`,
      before: said(attendee.buyIn, attendeeOf(night, attendee.owedBy)?.player.name),
      after: said(buyIn, payer?.name),
    })
  })
}

/** With no date, it is today's. */
async function insertOtherEntry(
  tx: Transaction,
  { groupId, group, actor }: Access,
  { date, ...entry }: OtherEntry,
  recordedAt = now(),
): Promise<void> {
  if (date && date > group.today) throw new Refusal('That day hasn’t come yet.', 'date')
  if (entry.nightId && !(await tx.night.count({ where: { groupId, id: entry.nightId } })))
    throw new Refusal(NO_ACCESS)
  await tx.payment.create({
    data: {
      ...entry,
      groupId,
      kind: 'other',
      paidOn: toDateColumn(date ?? group.today),
      recordedBy: actor,
      recordedAt,
    },
  })
}

/** What the rest of the kitty cannot pay for is taken from the dues and shares, so that they never offer money that has gone. */
export function createOtherEntry(access: Access<'manage-group'>, entry: OtherEntry): Promise<void> {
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
    if (!keepsFund(access, (await requireFund(tx, access, collectionId)).collection))
      throw new Refusal(NO_ACCESS)
    await insertOtherEntry(tx, access, { ...entry, collectionId })
  })
}

/** One purchase that was paid for from several places is an entry for each, all made at one moment. */
function partsOf(entry: Entry, entries: Entry[]): Entry[] {
  const isPart = (other: Entry): boolean =>
    [entry, other].every(({ kind, amount }) => kind === 'other' && amount < 0) &&
    other.collectionId !== entry.collectionId &&
    other.recordedAt.getTime() === entry.recordedAt.getTime() &&
    canBeUndone(other)
  return [entry, ...entries.filter(isPart)]
}

async function reverseOne(tx: Transaction, access: Access, entries: Entry[], entryId: string): Promise<void> {
  const entry = entries.find(({ id }) => id === entryId)
  if (!entry || !canBeUndone(entry)) throw new Refusal('That entry has already been undone.')
  const parts = partsOf(entry, entries)
  const whole = { ...entry, amount: sumOf(parts, ({ amount }) => amount) }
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

export function reverseNightEntry(access: NightAccess<'record-night'>, entryId: string): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) =>
    reverseOne(tx, access, (await readNightBook(tx, access.group, night)).entries, entryId),
  )
}

/** Other money, a season's prize, or a collection's entry. */
export function reverseGroupEntry(access: Access<'manage-group'>, entryId: string): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const entries = await readEntries(tx, group, { OR: [{ nightId: null }, { kind: 'other' }] })
    await reverseOne(tx, access, entries, entryId)
  })
}
