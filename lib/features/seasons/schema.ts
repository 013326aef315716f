import { z } from 'zod'
import {
  choice,
  date,
  id,
  money,
  optional,
  optionalId,
  optionalLine,
  wholeNumber,
} from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { type PrizePlan, TIE_RULES } from '@/lib/bunco/prizes'
import { seasonName } from '@/lib/bunco/seasons'
import { DEFAULT_RANKING, RANKINGS } from '@/lib/bunco/standings'
import { USUAL_RANKING } from './words'

export const seasonSchema = z
  .object({
    seasonId: optionalId,
    name: optionalLine,
    from: date,
    to: date,
    rankBy: choice([USUAL_RANKING, ...RANKINGS]),
    minNights: wholeNumber(1, LIMITS.nightsInGroup),
    subCards: choice(['apart', 'member']),
  })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'The last day comes before the first.' })
  .transform(({ rankBy, ...season }) => ({
    ...season,
    name: season.name || seasonName(season),
    ...(rankBy === USUAL_RANKING
      ? { rankBy: DEFAULT_RANKING.rankBy, rankedBy: null }
      : { rankBy, rankedBy: rankBy }),
  }))

export type SeasonPrizes = {
  seasonId: string
  ties: PrizePlan['ties']
  amounts: Record<string, number | null>
}

export function seasonPrizesSchema({ currency }: { currency: string }): z.ZodType<SeasonPrizes> {
  return z.object({
    seasonId: id,
    ties: choice(TIE_RULES),
    amounts: z.record(id, optional(money(currency))).default({}),
  })
}
