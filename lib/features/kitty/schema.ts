import { z } from 'zod'
import { checkbox, choice, date, line, money, optional, optionalId, text, id } from '@/lib/base/forms/fields'
import { DEBT_KINDS, type DebtKind } from '@/lib/bunco/kitty'
import { attendeeSchema } from '@/lib/web/night-schemas'

/**
 * `what` picks the lines, and with `playerId` it is one person's. `seen` is their fingerprint on her page.
 * With `writeOff` their debts end with no cash.
 */
export const settleSchema = z.object({
  nightId: optionalId,
  seasonId: optionalId,
  collectionId: optionalId,
  playerId: optionalId,
  what: choice(['at-the-door', 'buy-ins', 'payouts', 'everything']),
  writeOff: checkbox,
  undo: checkbox,
  seen: text,
})
export type Settling = Omit<z.infer<typeof settleSchema>, 'nightId' | 'seasonId' | 'collectionId'>

export const KINDS_SETTLED: Record<Settling['what'], readonly DebtKind[]> = {
  'at-the-door': ['buy-in'],
  'buy-ins': ['buy-in'],
  payouts: ['prize', 'gift-cost'],
  everything: DEBT_KINDS,
}

export function someMoney(currency: string): z.ZodType<number, string | undefined> {
  return money(currency).refine((amount) => amount > 0, 'Type an amount above zero.')
}

export type OtherEntry = {
  amount: number
  note: string
  date?: string | null
  collectionId?: string | null
  nightId?: string | null
}

export function otherEntrySchema({ currency }: { currency: string }): z.ZodType<OtherEntry> {
  return z
    .object({
      amount: someMoney(currency),
      note: line('Say what it was for.'),
      collectionId: optionalId,
      nightId: optionalId,
      date: optional(text.pipe(date)),
      direction: z.enum(['in', 'out'], 'Choose money out or money in.'),
    })
    .transform(({ amount, direction, ...entry }) => ({
      ...entry,
      amount: direction === 'in' ? amount : -amount,
    }))
}

export type Savings = { collectionId: string; amount: number; isInKitty: boolean }

export function savingsSchema({ currency }: { currency: string }): z.ZodType<Savings> {
  const isInKitty = choice(['yes', 'no']).transform((answer) => answer === 'yes')
  return z.object({ collectionId: id, amount: someMoney(currency), isInKitty })
}

type PartPayment = { nightId: string | null; collectionId: string | null; playerId: string; amount: number }

export function partPaymentSchema({ currency }: { currency: string }): z.ZodType<PartPayment> {
  return z.object({
    nightId: optionalId,
    collectionId: optionalId,
    playerId: id,
    amount: someMoney(currency),
  })
}

/** A side that is null is the cash that nobody is down as holding. */
export type CashPassed = { fromId: string | null; toId: string | null; amount: number }

export function cashPassedSchema({ currency }: { currency: string }): z.ZodType<CashPassed> {
  return z.object({ fromId: optionalId, toId: optionalId, amount: someMoney(currency) })
}

export function ownBuyInSchema({
  currency,
}: {
  currency: string
}): z.ZodType<{ nightId: string; playerId: string; buyIn: number | null; owedById: string | null }> {
  return attendeeSchema.extend({ buyIn: optional(money(currency)), owedById: optionalId })
}
