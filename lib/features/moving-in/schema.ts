import { z } from 'zod'
import { choice, money, optional } from '@/lib/base/forms/fields'
import { PRESET_IDS, type PresetId } from '@/lib/bunco/presets'
import { hasBuyIn, type Stakes, STAKES } from '@/lib/bunco/stakes'

export type StakesChoice = { preset: PresetId; stakes: Stakes; buyIn: number | null }

export function stakesSchema({ currency }: { currency: string }): z.ZodType<StakesChoice> {
  return z
    .object({ preset: choice(PRESET_IDS), stakes: choice(STAKES), buyIn: optional(money(currency)) })
    .refine(({ stakes, buyIn }) => !hasBuyIn(stakes) || buyIn, {
      path: ['buyIn'],
      error: 'Type what each of you puts in.',
    })
}

/** `forParty` is part of `amount`, and `each` is what every buy-in adds to it from now on. */
export type OpeningBalance = { amount: number; forParty?: number | null; each?: number | null }

export function openingBalanceSchema({ currency }: { currency: string }): z.ZodType<OpeningBalance> {
  return z
    .object({ amount: money(currency), forParty: optional(money(currency)), each: optional(money(currency)) })
    .refine(({ amount, forParty }) => (forParty ?? 0) <= amount, {
      path: ['forParty'],
      error: 'That is more than the whole kitty.',
    })
}
