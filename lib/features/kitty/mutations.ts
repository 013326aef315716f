import { drawLot } from '@/lib/base/chance'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import { type Access, type NightAccess, NO_ACCESS } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { attendeeKey, changeNight, changeNightMoney, requireAttendee } from '@/lib/core/changes/change-night'
import { announce } from '@/lib/core/changes/night-news'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { candidate } from '@/lib/features/lineup/attendance'
import { nightFields } from '@/lib/web/hidden-fields'
import {
  type Book,
  fingerprintOf,
  linesSettled,
  readEntries,
  readNightBook,
  seasonBook,
  unsettled,
} from './books'
import { canBeUndone, reverse } from './entries'
import { keepsFund, requireFund } from './funds'
import type { Settling } from './schema'
import { describeSettling } from './words'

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
        claimedToId: claims.find((claim) => claim.kind === line.kind && claim.playerId === line.player)
          ?.collectorId,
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
