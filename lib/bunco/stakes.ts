import { prizesForPot } from './payouts'
import { PRESETS } from './presets'
import { BRAGGING_RIGHTS, type Prize, type PrizePlan } from './prizes'

/** What a group plays for. */
export const STAKES = ['cash', 'hostess-gifts', 'hostess-keeps', 'own-gifts', 'fun'] as const
export type Stakes = (typeof STAKES)[number]

/** Nobody has $1.66 in an envelope. */
const WHOLE_DOLLAR = 100

export const FULL_NIGHT = 12

export function hasBuyIn(stakes: Stakes): boolean {
  return stakes !== 'own-gifts' && stakes !== 'fun'
}

/** The same prizes, as gifts that cost the group nothing. */
export function withoutMoney(plan: PrizePlan, gift = ''): PrizePlan {
  const prizes = plan.prizes.map(({ percent, ...prize }): Prize => ({
    ...prize,
    reward: 'gift',
    amount: 0,
    gift,
  }))
  return { ...plan, prizes, buyIn: 0, scale: false, setAside: [], hostessKeepsPot: false }
}

/** A preset's prizes, in the same proportions, for these stakes. `players` is how many the amounts are listed for. */
export function planFor(preset: PrizePlan, stakes: Stakes, buyIn: number, players = FULL_NIGHT): PrizePlan {
  if (stakes === 'fun') return withoutMoney(preset, BRAGGING_RIGHTS)
  if (stakes === 'hostess-keeps') return { ...withoutMoney(preset), buyIn, hostessKeepsPot: true }
  if (stakes === 'own-gifts')
    return { ...withoutMoney(preset, 'an early pick of the gifts'), bringsGifts: true }
  const cash = { ...preset, buyIn, scale: true, unit: buyIn < WHOLE_DOLLAR ? 1 : WHOLE_DOLLAR }
  if (stakes === 'cash')
    return { ...cash, prizes: prizesForPot({ ...cash, unit: 1 }, FULL_NIGHT * buyIn, FULL_NIGHT) }
  const gifts = prizesForPot(cash, players * buyIn, players).map((prize): Prize => ({
    ...prize,
    reward: 'gift',
  }))
  return { ...cash, scale: false, prizes: gifts }
}

const USUAL = PRESETS['cow-a-bunco']

/** How a new group plays until it says otherwise. */
export const FIRST_HOUSE = { ...USUAL, prizePlan: planFor(USUAL.prizePlan, 'cash', USUAL.prizePlan.buyIn) }
