import { type Count, COUNTS, type HouseRules } from './rules'

export const CATEGORIES = [
  'most-wins',
  'most-losses',
  'most-buncos',
  'most-babies',
  'most-wipe-outs',
  'most-takes',
  'high-score',
  'fewest-wins',
  'low-score',
  'even',
  'traveler',
  'named',
  'draw',
] as const
export type Category = (typeof CATEGORIES)[number]

/** A gift card is a gift that costs its face value: it cannot be split, and the pot repays it. */
export const REWARDS = ['cash', 'gift-card', 'gift'] as const
export type Reward = (typeof REWARDS)[number]

export type Prize = {
  id: string
  name: string
  category: Category
  reward: Reward
  /** In minor units: the cash, or what the pot repays for a gift. A donated gift costs 0. */
  amount: number
  /** What the gift is, such as "a candle". Empty for cash. */
  gift: string
  /** Cash as a share of the pot, from 1 to 100, in place of an amount. */
  percent?: number
}

/** A percentage of the pot, or an amount from `each` buy-in. */
export type ShareSize = { percent: number } | { each: number }

/** A share of each pot that goes to a collection before the prizes are worked out. */
export type SetAside = { collectionId: string; name: string } & ShareSize

export const TIE_RULES = ['split', 'roll-off'] as const

export type PrizePlan = {
  buyIn: number
  /** Otherwise the member whom she replaces pays it. */
  subOwes: boolean
  /** Whether a member who is away with no sub still pays. */
  absentOwes: boolean
  prizes: Prize[]
  ties: (typeof TIE_RULES)[number]
  /** A tie on wins goes to whoever has more Buncos, before any split or roll-off. */
  buncosBreakTies: boolean
  /** Everyone who took the traveler in the last round shares its cash. */
  sharesTraveler: boolean
  onePrizeEach: boolean
  subsWin: boolean
  /** Scaled amounts and shares round down to a multiple of this. */
  unit: number
  scale: boolean
  setAside: SetAside[]
  /** The hostess has whatever the cash prizes leave of the pot, for food and gifts. */
  hostessKeepsPot: boolean
  /** Everyone brings a gift, and they pick in finishing order. */
  bringsGifts: boolean
}

export type Decision =
  | { kind: 'roll-off' | 'draw'; winner: string; between: string[] }
  | { kind: 'split'; between: string[] }
  | { kind: 'named'; winner: string | null }
  /** Who won by a show of hands. It is `upheld` once the hostess has kept it against cards that say otherwise. */
  | { kind: 'announced'; winners: string[]; upheld: boolean }

export const BRAGGING_RIGHTS = 'bragging rights'

/** There is nothing to hand over, so any number can share it. */
export function isForFun({ reward, amount, gift }: Prize): boolean {
  return reward === 'gift' && amount === 0 && gift.toLowerCase() === BRAGGING_RIGHTS
}

export function needsTraveler({ category }: Prize): boolean {
  return category === 'traveler' || category === 'most-takes'
}

const FOR_LOSING_OR_LUCK: Category[] = ['most-losses', 'fewest-wins', 'low-score', 'most-wipe-outs', 'draw']

/** Whether it lifts its winner in a season that is ranked by prizes. */
export function isForWinning({ category }: Prize): boolean {
  return !FOR_LOSING_OR_LUCK.includes(category)
}

export function usesMoney({ buyIn, prizes }: Pick<PrizePlan, 'buyIn' | 'prizes'>): boolean {
  return buyIn > 0 || prizes.some(({ reward, amount }) => reward !== 'gift' || amount > 0)
}

/** With one prize each, a share may be worth less than the later prize that it would cost. */
export function tieRuleOf({
  ties,
  onePrizeEach,
}: Pick<PrizePlan, 'ties' | 'onePrizeEach'>): PrizePlan['ties'] {
  return onePrizeEach ? 'roll-off' : ties
}

/** The site follows one traveler. Each further traveler prize is another toy, whose holder the hostess names. */
export function isSecondTraveler({ id, category }: Prize, prizes: Prize[]): boolean {
  return category === 'traveler' && prizes.find((prize) => prize.category === category)?.id !== id
}

/** Whether those who tie can all win it. A traveler has one holder, unless the house splits its cash. */
export function canBeShared(prize: Prize, { sharesTraveler, prizes }: PrizePlan): boolean {
  if (prize.category !== 'traveler') return prize.reward === 'cash' || isForFun(prize)
  return sharesTraveler && prize.reward === 'cash' && !isSecondTraveler(prize, prizes)
}

/** The figure on a card that decides a prize, where one does. */
export const FIGURE_OF: Partial<Record<Category, 'wins' | 'losses' | Count>> = {
  'most-wins': 'wins',
  'most-losses': 'losses',
  'most-buncos': 'buncos',
  'most-babies': 'babies',
  'most-wipe-outs': 'wipeOuts',
  'most-takes': 'takes',
  'high-score': 'points',
  'fewest-wins': 'wins',
  'low-score': 'points',
}

/** Buncos, whatever else the house counts, and anything that a prize could not be settled without. */
export function countsOnCard(
  rules: Pick<HouseRules, 'counts'>,
  { prizes }: Pick<PrizePlan, 'prizes'>,
): Count[] {
  const wanted = new Set(['buncos', ...rules.counts, ...prizes.map(({ category }) => FIGURE_OF[category])])
  return COUNTS.filter((count) => wanted.has(count))
}
