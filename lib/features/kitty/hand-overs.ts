// Cash passes from one person to another. The kitty has as much as before.
import { inHours, now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatMoney } from '@/lib/base/text/money'
import { type Access, noAccess, type Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { noteWrite } from '@/lib/core/links/link-writes'
import { post } from '@/lib/core/outbox/outbox'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { canBeUndone } from './entries'
import { type HandOver, heldBy, readHandOvers, readHoldings } from './holdings'
import type { CashPassed } from './schema'
import { describeHandOver } from './words'

type Member = Access<'see-group'>
type Sides = Pick<HandOver, 'from' | 'to'>

/** Either of the two may record or undo it. Cash that nobody is down as holding is for those who keep the kitty. */
export function mayHandOver({ keepsKitty, playerId }: Member, { from, to }: Sides): boolean {
  return keepsKitty || (from !== null && to !== null && [from.id, to.id].some((id) => id === playerId))
}

function tellTheOthers(
  tx: Transaction,
  access: Proof,
  handOverId: string,
  { from, to }: Sides,
): Promise<void> {
  const letters = [from, to].flatMap((side) =>
    side && side.id !== access.playerId
      ? ({ kind: 'cash-handed', playerId: side.id, handOverId } as const)
      : [],
  )
  return post(tx, letters, { groupId: access.groupId, expiresAt: inHours(72) })
}

/** Both of them may well record the same one, so a repeat is asked about. */
async function doubtsAbout(
  tx: Transaction,
  { group }: Member,
  { from, to, amount }: Sides & Pick<HandOver, 'amount'>,
): Promise<string[]> {
  const repeat = (await readHandOvers(tx, group)).find(
    (other) =>
      canBeUndone(other) &&
      other.recordedAt > inHours(-7 * 24) &&
      other.from?.id === from?.id &&
      other.to?.id === to?.id &&
      other.amount === amount,
  )
  const held = heldBy(await readHoldings(tx, group.id), from?.id ?? null)
  const money = (sum: number): string => formatMoney(sum, group.currency)
  return [
    ...(repeat
      ? [`${repeat.recordedBy} has recorded this already: ${describeHandOver(repeat, group.currency)}.`]
      : []),
    ...(from && amount > held
      ? [
          `${from.name} is down as holding ${held > 0 ? `only ${money(held)}` : 'nothing'}, so the kitty would owe her ${money(amount - held)}.`,
        ]
      : []),
  ]
}

export function recordHandOver(access: Member, { fromId, toId, amount }: CashPassed): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const from = fromId ? await playerOnRoster(tx, groupId, fromId, 'fromId') : null
    const to = toId ? await playerOnRoster(tx, groupId, toId, 'toId') : null
    if (!mayHandOver(access, { from, to })) throw noAccess()
    if (fromId === toId) throw new Refusal('bad-entry', 'Choose two different people.', 'toId')
    const consequences = await doubtsAbout(tx, access, { from, to, amount })
    if (consequences.length > 0)
      access.ask?.({ title: 'Record this hand-over?', consequences, yes: 'Yes, record it' })
    const { id } = await tx.cashHandOver.create({
      data: { groupId, fromId, toId, amount, recordedBy: access.actor, recordedAt: now() },
    })
    await noteWrite(tx, access, 'hand-over', id)
    await tellTheOthers(tx, access, id, { from, to })
  })
}

export async function insertReversal(tx: Transaction, access: Proof, handOver: HandOver): Promise<void> {
  const { id, from, to, amount } = handOver
  await tx.cashHandOver.create({
    data: {
      groupId: access.groupId,
      fromId: to?.id,
      toId: from?.id,
      amount,
      reversesId: id,
      recordedBy: access.actor,
      recordedAt: now(),
    },
  })
  await tellTheOthers(tx, access, id, handOver)
}

export function reverseHandOver(access: Member, id: string): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const handOver = (await readHandOvers(tx, group)).find((each) => each.id === id)
    if (!handOver || !mayHandOver(access, handOver)) throw noAccess()
    if (!canBeUndone(handOver)) throw new Refusal('done-already', 'That entry has already been undone.')
    access.ask?.({
      title: 'Undo this hand-over?',
      consequences: [
        `${describeHandOver(handOver, group.currency)}.`,
        'It stays in the list, marked as undone.',
      ],
      yes: 'Yes, undo it',
    })
    await insertReversal(tx, access, handOver)
  })
}
