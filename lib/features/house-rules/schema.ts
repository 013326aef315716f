import { z } from 'zod'
import {
  checkbox,
  choice,
  id,
  line,
  money,
  optional,
  optionalId,
  optionalLine,
  shortList,
  text,
  ticked,
  wholeNumber,
} from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { suitsNoPartners } from '@/lib/bunco/no-partners'
import { PRESET_IDS } from '@/lib/bunco/presets'
import { CATEGORIES, type Prize, type PrizePlan, REWARDS, TIE_RULES } from '@/lib/bunco/prizes'
import {
  BELL_RULES,
  COUNTS,
  GHOST_BUNCO_RULES,
  type HouseRules,
  ROTATIONS,
  TABLE_NAMINGS,
  TRAVELER_RULES,
} from '@/lib/bunco/rules'
import { sumOf } from '@/lib/bunco/sum'

/** Rules and prizes are the group's when `nightId` is null, and otherwise that night's own. */
type Scoped<T> = T & { nightId: string | null }

function expandRange(_match: string, first: string, last: string): string {
  const [from, to] = [Number(first), Number(last)]
  return Array.from(
    { length: Math.abs(to - from) + 1 },
    (_, step) => from + step * Math.sign(to - from),
  ).join(' ')
}

const BAD_TARGETS = 'List numbers from 1 to 6, like “1, 2, 3, 4, 5, 6” or “2 to 6”.'

const targets = text
  .transform((typed) =>
    typed.replace(/([1-6])\s*(?:\p{Pd}|(?:down )?to)\s*([1-6])/giu, expandRange).replace(/[\s,;]/g, ''),
  )
  .pipe(z.string().regex(new RegExp(`^[1-6]{1,${LIMITS.rounds}}$`), BAD_TARGETS))
  .transform((digits) => [...digits].map(Number))

export const rulesSchema: z.ZodType<Scoped<{ rules: HouseRules }>> = z
  .object({
    nightId: optionalId,
    rounds: wholeNumber(1, LIMITS.rounds),
    partners: z.stringbool().default(true),
    targets,
    buncoPoints: wholeNumber(0, 999),
    babyPoints: wholeNumber(0, 999),
    bellPoints: wholeNumber(1, 999),
    atBell: choice(BELL_RULES),
    wipeOut: checkbox,
    traveler: choice(TRAVELER_RULES),
    travelerName: optionalLine.transform((name) => name.replace(/^the /i, '') || 'Traveler'),
    ghostBunco: choice(GHOST_BUNCO_RULES),
    counts: ticked.transform((chosen) =>
      COUNTS.filter((count) => count === 'buncos' || chosen.includes(count)),
    ),
    rotation: choice(ROTATIONS),
    tableNaming: choice(TABLE_NAMINGS),
    tableNames: shortList,
  })
  .refine(({ traveler, wipeOut }) => traveler !== 'wipe-out' || wipeOut, {
    path: ['traveler'],
    error: 'Turn on wipe-outs too, or nothing will ever take the traveler.',
  })
  .refine(({ partners, rotation }) => partners || suitsNoPartners(rotation), {
    path: ['rotation'],
    error:
      'With no partners, choose a way between rounds in which only the winners move, or only the losers.',
  })
  .transform(({ nightId, ...rules }) => ({ nightId, rules }))

const PERCENT = /\s*(%|per ?cent)( of the pot)?\s*$/i

/** Money, or a share of the pot. */
function worth(currency: string): z.ZodType<Pick<Prize, 'amount' | 'percent'>, string | undefined> {
  return text.transform((typed, context) => {
    const isShare = PERCENT.test(typed)
    const { data = 0, error } = isShare
      ? wholeNumber(1, 100).safeParse(typed.replace(PERCENT, ''))
      : money(currency).safeParse(typed)
    if (error) context.addIssue(isShare ? 'Type a share from 1% to 100%.' : (error.issues[0]?.message ?? ''))
    return isShare ? { amount: 0, percent: data } : { amount: data }
  })
}

function prizeSchema(currency: string): z.ZodType<Omit<Prize, 'id'>> {
  return z
    .object({
      name: line('Give the prize a name.'),
      category: choice(CATEGORIES),
      reward: choice(REWARDS),
      amount: optional(worth(currency)),
      gift: optionalLine,
    })
    .refine(({ reward, amount }) => reward === 'gift' || amount !== null, {
      path: ['amount'],
      error: 'Type an amount.',
    })
    .refine(({ reward, amount }) => reward === 'cash' || !amount?.percent, {
      path: ['amount'],
      error: 'Only cash can be a share of the pot.',
    })
    .transform((prize) => ({
      ...prize,
      ...(prize.amount ?? { amount: 0 }),
      gift: prize.reward === 'cash' ? '' : prize.gift,
    }))
}

export function prizePlanSchema({
  currency,
}: {
  currency: string
}): z.ZodType<Scoped<{ prizePlan: PrizePlan }>> {
  return z
    .object({
      nightId: optionalId,
      buyIn: money(currency),
      subOwes: z.stringbool().default(true),
      absentOwes: checkbox,
      // In the form's order. An id starts with a letter, since an object would sort keys that are numbers.
      prizes: z
        .record(id.regex(/^[a-z]/), prizeSchema(currency))
        .default({})
        .transform((byId) => Object.entries(byId).map(([prizeId, prize]) => ({ id: prizeId, ...prize })))
        .refine(({ length }) => length <= LIMITS.prizes, `A night can have at most ${LIMITS.prizes} prizes.`)
        .refine(
          (prizes) => sumOf(prizes, ({ percent = 0 }) => percent) <= 100,
          'The shares come to more than the whole pot.',
        ),
      bringsGifts: checkbox,
      ties: choice(TIE_RULES),
      buncosBreakTies: checkbox,
      sharesTraveler: checkbox,
      hostessKeepsPot: checkbox,
      onePrizeEach: checkbox,
      subsWin: checkbox,
      scale: checkbox,
      unit: money(currency).refine((unit) => unit > 0, 'Type an amount above zero.'),
    })
    .transform(({ nightId, ...prizePlan }) => ({ nightId, prizePlan: { ...prizePlan, setAside: [] } }))
}

export const presetSchema = z.object({ preset: choice(PRESET_IDS) })
