import { isForFun, type Prize, type PrizePlan } from './prizes'
import { sumOf } from './sum'

function roundDown(amount: number, unit: number): number {
  return amount - (amount % unit)
}

function isCash(prize: Prize): boolean {
  return prize.reward === 'cash'
}

/** Owed to the hostess whether or not the gifts are won. */
export function giftCostsOf(prizes: Prize[]): number {
  return sumOf(prizes, (prize) => (isCash(prize) ? 0 : prize.amount))
}

function partOf(whole: number, part: number, parts: number, unit: number): number {
  return roundDown(Number((BigInt(whole) * BigInt(Math.max(0, part))) / BigInt(parts)), unit)
}

export function variesWithPot({ scale, prizes }: PrizePlan): boolean {
  return scale || prizes.some(({ percent }) => percent)
}

/**
 * What each share takes, by its collection's id. `buyIns` is how many paid into the pot. Together they never take more
 * than there is, and the oldest comes first.
 */
export function sharesOf(
  { setAside, unit }: Pick<PrizePlan, 'setAside' | 'unit'>,
  pot: number,
  buyIns: number,
): { collectionId: string; amount: number }[] {
  let left = pot
  return setAside.map((share) => {
    const amount = Math.min(
      left,
      'each' in share ? share.each * buyIns : partOf(pot, share.percent, 100, unit),
    )
    left -= amount
    return { collectionId: share.collectionId, amount }
  })
}

export function setAsideFrom(
  plan: Pick<PrizePlan, 'setAside' | 'unit'>,
  pot: number,
  buyIns: number,
): number {
  return sumOf(sharesOf(plan, pot, buyIns), ({ amount }) => amount)
}

/** The prizes with the amounts that they really pay from this pot. Percentages come first, and scaled prizes share the rest. */
export function prizesForPot(plan: PrizePlan, pot: number, buyIns: number): Prize[] {
  const { prizes, scale, unit } = plan
  if (!variesWithPot(plan)) return prizes
  const available = Math.max(0, pot - giftCostsOf(prizes) - setAsideFrom(plan, pot, buyIns))
  const fixed = prizes.filter((prize) => isCash(prize) && !prize.percent)
  const listed = sumOf(fixed, ({ amount }) => amount)
  const forTheFixed = partOf(available, 100 - sumOf(prizes, ({ percent = 0 }) => percent), 100, 1)
  return prizes.map((prize) => {
    if (prize.percent) return { ...prize, amount: partOf(available, prize.percent, 100, unit) }
    const scales = scale && listed > 0 && isCash(prize)
    return scales ? { ...prize, amount: partOf(forTheFixed, prize.amount, listed, unit) } : prize
  })
}

/** Each player's share of the pooled prizes, or null when they cannot be split. */
export function shareOf(pool: Prize[], players: number, unit: number): number | null {
  if (pool.every(isForFun)) return 0
  if (!pool.every(isCash)) return null
  return roundDown(Math.floor(sumOf(pool, (prize) => prize.amount) / players), unit) || null
}
