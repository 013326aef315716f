import { drawLot } from '@/lib/base/chance'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import { type Access, type NightAccess, noAccess } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { attendeeKey, changeNight, changeNightMoney, requireAttendee } from '@/lib/core/changes/change-night'
import { announce } from '@/lib/core/changes/night-news'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { candidate } from '@/lib/features/lineup/attendance'
import { type Book, fingerprintOf, linesSettled, readNightBook, readSeasonBook, unsettled } from './books'
import { insertPayments, latestEntryOf, LET_OFF, reverse } from './entries'
import { hasPayers, keepsFund, requireFund, requireOwnFund } from './funds'
import { readHolderForBook } from './pay-directory'
import type { Settling } from './schema'
import { describeSettling } from './words'

/** Records what is outstanding as having changed hands, or as written off. `undo` takes back each line's latest such entry. */
export async function settleBook(
  tx: Transaction,
  access: Access,
  book: Book,
  { what, playerId, writeOff = false, undo, seen }: Settling,
  note = '',
): Promise<void> {
  if (book.onHold) throw new Refusal('wrong-status', book.onHold)
  const lines = linesSettled(book, what, playerId)
  if (fingerprintOf(lines) !== seen)
    throw new Refusal('changed', 'The amounts have just changed. Have another look.')
  if (undo) {
    const latest = lines.flatMap((line) => latestEntryOf(book.entries, line, writeOff) ?? [])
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
  const holderId = writeOff ? null : await readHolderForBook(tx, access, book)
  await insertPayments(
    tx,
    access,
    unsettled({ lines })
      .filter(({ isEarly }) => !writeOff || !isEarly)
      .map((line) => {
        const claim = claims.find(({ kind, playerId }) => kind === line.kind && playerId === line.player)
        return {
          ...book.fields,
          note,
          isWriteOff: writeOff,
          claimedToId: claim?.collectorId,
          holderId: claim?.collectorId ?? holderId,
          kind: line.kind,
          playerId: line.player,
          amount: outstanding(line),
        }
      }),
  )
}

export function mayWriteOff({ runsNight, keepsKitty }: NightAccess): boolean {
  return runsNight || keepsKitty
}

export function settleNight(access: NightAccess<'record-money'>, settling: Settling): Promise<void> {
  return changeNightMoney(access, async (tx, night) => {
    if (settling.writeOff && !mayWriteOff(access)) throw noAccess()
    await settleBook(tx, access, await readNightBook(tx, access.group, night), settling)
  })
}

export function settleSeason(
  access: Access<'keep-kitty'>,
  seasonId: string,
  settling: Settling,
): Promise<void> {
  return changeGroup(access, async (tx, group) =>
    settleBook(tx, access, await readSeasonBook(tx, group, seasonId), settling),
  )
}

/** At a fundraiser, any member may be at the door. */
export function settleFund(
  access: Access<'see-group'>,
  collectionId: string,
  settling: Settling,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const { collection, book } = await requireFund(tx, access, collectionId)
    if ((settling.writeOff || !collection.nightId) && !keepsFund(access, collection)) throw noAccess()
    await settleBook(tx, access, book, settling, settling.writeOff && hasPayers(collection) ? LET_OFF : '')
    if (collection.nightId) await announce(tx, collection.nightId, { type: 'changed' })
  })
}

/** It answers an "I've paid" too. */
async function insertPartPayment(
  tx: Transaction,
  access: Access,
  book: Book,
  playerId: string,
  amount: number,
): Promise<void> {
  const line = { ...book.fields, kind: 'buy-in', playerId }
  const claim = await tx.paymentClaim.findFirst({ where: line })
  await tx.paymentClaim.deleteMany({ where: line })
  const holderId = claim?.collectorId ?? (await readHolderForBook(tx, access, book))
  await insertPayments(tx, access, [{ ...line, amount, holderId }])
}

export function takePartPayment(
  access: NightAccess<'record-money'>,
  playerId: string,
  amount: number,
): Promise<void> {
  return changeNightMoney(access, async (tx, night) => {
    await candidate(tx, night, playerId)
    await insertPartPayment(tx, access, await readNightBook(tx, access.group, night), playerId, amount)
  })
}

export function takePartOfDues(
  access: Access<'see-group'>,
  collectionId: string,
  playerId: string,
  amount: number,
): Promise<void> {
  return changeGroup(access, async (tx, { currency }) => {
    const { collection, book } = await requireOwnFund(tx, access, collectionId)
    if (!hasPayers(collection)) throw noAccess()
    const line = book.lines.find(({ player }) => player === playerId)
    if (!line || outstanding(line) <= 0)
      throw new Refusal('done-already', 'She owes nothing for this.', 'playerId')
    if (amount > outstanding(line))
      throw new Refusal(
        'not-enough-money',
        `${line.name} owes only ${formatMoney(outstanding(line), currency)}.`,
        'amount',
      )
    await insertPartPayment(tx, access, book, playerId, amount)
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
