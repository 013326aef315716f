import { inHours } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { formatMoney } from '@/lib/base/text/money'
import { listed } from '@/lib/base/text/words'
import {
  type Access,
  type LinkProof,
  type NightAccess,
  noAccess,
  ownPlayerId,
  type Proof,
} from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNightMoney } from '@/lib/core/changes/change-night'
import { privateTo, recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { post } from '@/lib/core/outbox/outbox'
import { PAY_APPS, type PayNames, storedPayNames } from '@/lib/core/records/stored-json'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { writePlayer } from '@/lib/core/roster/write-player'
import { type Book, readNightBook, readSeasonBook } from '@/lib/features/kitty/books'
import { insertPayments } from '@/lib/features/kitty/entries'
import { requireFund } from '@/lib/features/kitty/funds'
import { readPayDirectory, readTreasurer } from '@/lib/features/kitty/pay-directory'
import { APPS } from './apps'
import { payNamesFormValues, treasurerFormValues } from './form-values'
import type { TransferStep } from './schema'
import { transfersIn } from './transfers'

function describeNames(names: PayNames): string | undefined {
  return (
    listed(PAY_APPS.flatMap((app) => (names[app] ? `${APPS[app].label} ${names[app]}` : []))) || undefined
  )
}

/** Only ever the viewer's own, so that nobody can have another's prize sent elsewhere. */
export function writePayNames(access: Access<'choose-how-paid'>, typed: Partial<PayNames>): Promise<void> {
  return changeGroup(access, async (tx) => {
    const player = await playerOnRoster(tx, access.groupId, ownPlayerId(access))
    const before = storedPayNames.parse(player.payNames)
    mergeWithStored(payNamesFormValues(before))
    const payNames = Object.fromEntries(Object.entries(typed).filter(([, name]) => name))
    await writePlayer(tx, access, player.id, { payNames })
    await recordHistory(tx, access, {
      subject: `Paying ${player.name}`,
      ...privateTo(player.id),
      before: describeNames(before),
      after: describeNames(payNames),
    })
  })
}

/** With null, each hostess takes her own night's money. */
export function writeTreasurer(access: Access<'manage-group'>, playerId: string | null): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const before = await readTreasurer(tx, groupId)
    mergeWithStored(treasurerFormValues(before?.id))
    const after = playerId === null ? null : await playerOnRoster(tx, groupId, playerId, 'playerId')
    if (after && (after.role !== 'member' || after.retiredAt))
      throw new Refusal('not-on-roster', 'Choose a member.', 'playerId')
    await tx.player.updateMany({ where: { groupId, isTreasurer: true }, data: { isTreasurer: false } })
    if (after) await tx.player.update({ where: { id: after.id }, data: { isTreasurer: true } })
    await recordHistory(tx, access, {
      subject: 'The treasurer',
      before: before?.name ?? 'nobody',
      after: after?.name ?? 'nobody',
    })
  })
}

/** Whoever pays says so, and only whoever is paid can make it cash. Either can say that it has not happened. */
async function takeStep(
  tx: Transaction,
  access: Proof,
  book: Book,
  { kind, playerId, amount, step }: TransferStep,
): Promise<void> {
  const transfer = transfersIn(book, await readPayDirectory(tx, access.group)).find(
    ({ line }) => line.kind === kind && line.player === playerId,
  )
  if (transfer?.amount !== amount || (step === 'paid') === (transfer.claim !== undefined))
    throw new Refusal('changed', 'That has just changed. Have another look.')
  const { from, to, collectorId } = transfer
  const mayTake = { paid: [from], 'not-paid': [from, to], arrived: [to] }[step]
  if (!mayTake.some(({ id }) => id === access.playerId)) throw noAccess()

  const line = { ...book.fields, kind, playerId }
  await tx.paymentClaim.deleteMany({ where: line })
  if (step === 'paid') {
    const claim = await tx.paymentClaim.create({ data: { ...line, amount, collectorId } })
    await noteWrite(tx, access, 'paid', claim.id)
    await post(tx, [{ kind: 'said-paid', playerId: to.id }], {
      groupId: access.groupId,
      expiresAt: inHours(72),
    })
  }
  if (step === 'arrived') await insertPayments(tx, access, [{ ...line, amount, holderId: collectorId }])
  // The group's history would give away a surprise to an organizer.
  if (book.fields.collectionId) return
  await recordHistory(tx, access, {
    subject: `${formatMoney(Math.abs(amount), book.currency)} from ${from.name} to ${to.name}`,
    aboutId: playerId,
    after: { paid: 'said to be paid', 'not-paid': 'not paid after all', arrived: 'arrived' }[step],
  })
}

export function stepAtNight(
  access: NightAccess<'settle-own-money'> | LinkProof<'answer-invitation'>,
  step: TransferStep,
): Promise<void> {
  return changeNightMoney(access, async (tx, night) => {
    await takeStep(tx, access, await readNightBook(tx, access.group, night), step)
  })
}

export function stepInSeason(
  access: Access<'choose-how-paid'>,
  seasonId: string,
  step: TransferStep,
): Promise<void> {
  return changeGroup(access, async (tx, group) =>
    takeStep(tx, access, await readSeasonBook(tx, group, seasonId), step),
  )
}

export function stepInFund(
  access: Access<'choose-how-paid'>,
  collectionId: string,
  step: TransferStep,
): Promise<void> {
  return changeGroup(access, async (tx) =>
    takeStep(tx, access, (await requireFund(tx, access, collectionId)).book, step),
  )
}
