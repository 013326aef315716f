import type { PrizePlan } from './prizes'
import type { Settlement } from './settle'
import { sumOf } from './sum'

export const DEBT_KINDS = ['buy-in', 'prize', 'gift-cost'] as const
export type DebtKind = (typeof DEBT_KINDS)[number]

// Every amount is into the kitty when positive, and out of it when negative.

/** `player` is null for gifts bought for a night that has no hostess. */
export type Amount = { kind: DebtKind; player: string | null; amount: number }

/** What should change hands with one person for one reason, beside what has. */
export type Line = Omit<Amount, 'amount'> & { due: number; paid: number; writtenOff: number }

export type Payer = {
  player: string
  role: string
  playing: boolean
  forPlayer: string | null
  buyIn: number | null
  owedBy: string | null
}

export function buyInsDue(
  attendees: Payer[],
  plan: Pick<PrizePlan, 'buyIn' | 'subOwes' | 'absentOwes'>,
): Amount[] {
  const replaced = new Set(attendees.map(({ forPlayer }) => forPlayer))
  return attendees
    .filter(
      ({ player, role, playing }) =>
        playing || (plan.absentOwes && role === 'member' && !replaced.has(player)),
    )
    .map(({ player, forPlayer, buyIn, owedBy }) => ({
      kind: 'buy-in',
      player: owedBy ?? (plan.subOwes ? null : forPlayer) ?? player,
      amount: buyIn ?? plan.buyIn,
    }))
}

export function payoutsDue({ paid, giftCosts }: Settlement, hostess: string | null): Amount[] {
  return [
    ...[...paid].map(([player, amount]): Amount => ({ kind: 'prize', player, amount: -amount })),
    ...(giftCosts > 0 ? [{ kind: 'gift-cost' as const, player: hostess, amount: -giftCosts }] : []),
  ]
}

/** A write-off only ever ends a debt. If the debt has shrunk since, nothing is owed the other way. */
function withinTheDebt(line: Line): Line {
  const debt = line.due - line.paid
  return { ...line, writtenOff: Math.min(Math.max(line.writtenOff, Math.min(0, debt)), Math.max(0, debt)) }
}

/** A payment is never rewritten, so after a correction a line simply shows the difference. */
export function linesFor(due: Amount[], paid: Amount[], writtenOff: Amount[]): Line[] {
  const lines = new Map<string, Line>()
  for (const [column, amounts] of [
    ['due', due],
    ['paid', paid],
    ['writtenOff', writtenOff],
  ] as const) {
    for (const { kind, player, amount } of amounts) {
      const line = lines.get(`${kind} ${player}`) ?? { kind, player, due: 0, paid: 0, writtenOff: 0 }
      line[column] += amount
      lines.set(`${kind} ${player}`, line)
    }
  }
  return [...lines.values()].filter((line) => line.due !== 0 || line.paid !== 0).map(withinTheDebt)
}

export function outstanding({ due, paid, writtenOff }: Line): number {
  return due - paid - writtenOff
}

export function balanceOf(
  lines: Line[],
  otherEntries: number,
): { cash: number; owedToIt: number; owedByIt: number } {
  return {
    cash: sumOf(lines, ({ paid }) => paid) + otherEntries,
    owedToIt: sumOf(lines, (line) => Math.max(0, outstanding(line))),
    owedByIt: sumOf(lines, (line) => Math.max(0, -outstanding(line))),
  }
}
