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
