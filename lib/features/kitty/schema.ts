import { z } from 'zod'
import { checkbox, choice, date, id, line, money, optional, optionalId, text } from '@/lib/base/forms/fields'
import type { GroupRecord } from '@/lib/core/records/group'
import { attendeeSchema } from '@/lib/web/night-schemas'

/**
 * `what` picks the lines, and with `playerId` it is one person's. `seen` is their fingerprint as the page showed them.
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

export function otherEntrySchema({ currency }: GroupRecord): z.ZodType<OtherEntry> {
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

export function savingsSchema({ currency }: GroupRecord): z.ZodType<Savings> {
  const isInKitty = choice(['yes', 'no']).transform((answer) => answer === 'yes')
  return z.object({ collectionId: id, amount: someMoney(currency), isInKitty })
}

type PartPayment = { nightId: string | null; collectionId: string | null; playerId: string; amount: number }

export function partPaymentSchema({ currency }: GroupRecord): z.ZodType<PartPayment> {
  return z.object({
    nightId: optionalId,
    collectionId: optionalId,
    playerId: id,
    amount: someMoney(currency),
  })
}

/** A side that is null is the cash that nobody is down as holding. */
export type CashPassed = { fromId: string | null; toId: string | null; amount: number }

export function cashPassedSchema({ currency }: GroupRecord): z.ZodType<CashPassed> {
  return z.object({ fromId: optionalId, toId: optionalId, amount: someMoney(currency) })
}

type OwnBuyIn = { nightId: string; playerId: string; buyIn: number | null; owedById: string | null }

export function ownBuyInSchema({ currency }: GroupRecord): z.ZodType<OwnBuyIn> {
  return attendeeSchema.extend({ buyIn: optional(money(currency)), owedById: optionalId })
}
