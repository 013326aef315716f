import type { Access, NightAccess } from '@/lib/auth/access'
import { outstanding } from '@/lib/bunco/kitty'
import type { Transaction } from '@/lib/db/client'
import type { NightStatus } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { changeNight, requireSeat, seatKey } from '@/lib/nights/change'
import { seatOf } from '@/lib/nights/record'
import { candidate } from '@/lib/nights/seats'
import { UNFINISHED } from '@/lib/nights/summary'
import { nightFields } from '@/lib/site/paths'
import { readSeasonResult } from '@/lib/standings/result'
import { formatMoney } from '@/lib/text/money'
import {
  type Book,
  type Entry,
  fingerprintOf,
  linesSettled,
  nightBook,
  readEntries,
  seasonBook,
  unsettled,
} from './books'
import type { Settling } from './schema'

const ANY_STATUS: NightStatus[] = ['planned', 'open', 'closed', 'cancelled']

async function reverse(tx: Transaction, { groupId, actor }: Access, entries: Entry[]): Promise<void> {
  await tx.payment.createMany({
    data: entries.map(({ id, kind, amount, note, nightId, seasonId, playerId }) => ({
      groupId,
      kind,
      note,
      nightId,
      seasonId,
      playerId,
      amount: -amount,
      reversesId: id,
      recordedBy: actor,
    })),
  })
}

/** Records what is outstanding as having changed hands, or with `undo`, adds entries that cancel what did. */
async function settleBook(
  tx: Transaction,
  access: Access,
  book: Book,
  { what, playerId, undo, seen }: Settling,
): Promise<void> {
  const lines = linesSettled(book, what, playerId)
  if (fingerprintOf(lines) !== seen) throw new Refusal('The amounts have just changed. Have another look.')
  if (undo) {
    const isIn = (entry: Entry): boolean =>
      lines.some(({ kind, player }) => kind === entry.kind && player === entry.playerId)
    return reverse(
      tx,
      access,
      book.entries.filter((entry) => isIn(entry) && !entry.undone && !entry.reversesId),
    )
  }
  await tx.payment.createMany({
    data: unsettled({ lines }).map((line) => ({
      ...book.fields,
      kind: line.kind,
      playerId: line.player,
      amount: outstanding(line),
      recordedBy: access.actor,
    })),
  })
}

export function settleNight(access: NightAccess<'record-night'>, settling: Settling): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) => {
    await settleBook(tx, access, nightBook(night, await readEntries(tx, nightFields(night))), settling)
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
      seasonBook(group, result, await readEntries(tx, { groupId: group.id, seasonId })),
      settling,
    )
  })
}

export function takePartPayment(
  access: NightAccess<'record-night'>,
  playerId: string,
  amount: number,
): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) => {
    await candidate(tx, night, playerId)
    await tx.payment.create({
      data: { ...nightFields(night), kind: 'buy-in', playerId, amount, recordedBy: access.actor },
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
    const seat = requireSeat(night, playerId, 'playerId')
    const payer = owedById === null ? undefined : requireSeat(night, owedById, 'owedById').player
    const key = seatKey(night, playerId)
    await tx.seat.upsert({
      where: { groupId_nightId_playerId: key },
      create: { ...key, role: seat.role, playing: true, buyIn, owedById },
      update: { buyIn, owedById },
    })
    const said = (amount: number | null, by?: string): string =>
      `${formatMoney(amount ?? night.prizePlan.buyIn, night.currency)}${by ? `, paid by ${by}` : ''}`
    await recordHistory(tx, access, {
      subject: `${seat.player.name}’s buy-in`,
      before: said(seat.buyIn, seatOf(night, seat.owedBy)?.player.name),
      after: said(buyIn, payer?.name),
    })
  })
}

export function createOtherEntry(
  access: Access<'manage-group'>,
  entry: { amount: number; note: string },
): Promise<void> {
  return changeGroup(access, async (tx) => {
    await tx.payment.create({
      data: { ...entry, groupId: access.groupId, kind: 'other', recordedBy: access.actor },
    })
  })
}

export function reverseOtherEntry(access: Access<'manage-group'>, entryId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const entry = (await readEntries(tx, { groupId: access.groupId, kind: 'other' })).find(
      ({ id }) => id === entryId,
    )
    if (!entry || entry.undone || entry.reversesId) throw new Refusal('That entry has already been undone.')
    await reverse(tx, access, [entry])
  })
}
