import type { Prize, PrizePlan } from './prizes'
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

/** The prizes with the amounts that they really pay from this pot. */
export function prizesForPot({ prizes, scale, unit }: PrizePlan, pot: number): Prize[] {
  const listed = sumOf(prizes.filter(isCash), (prize) => prize.amount)
  if (!scale || listed === 0) return prizes
  const available = BigInt(Math.max(0, pot - giftCostsOf(prizes)))
  const scaled = (amount: number): number =>
    roundDown(Number((BigInt(amount) * available) / BigInt(listed)), unit)
  return prizes.map((prize) => (isCash(prize) ? { ...prize, amount: scaled(prize.amount) } : prize))
}

/** Each player's share of the pooled prizes, or null when they cannot be split. */
export function shareOf(pool: Prize[], players: number, unit: number): number | null {
  if (!pool.every(isCash)) return null
  return roundDown(Math.floor(sumOf(pool, (prize) => prize.amount) / players), unit) || null
}
