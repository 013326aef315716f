import type { HouseRules } from './rules'

export type Roll = { result: 'miss' | 'hit' | 'baby' | 'bunco' | 'wipe-out'; points: number }

export function scoreRoll(
  dice: number[],
  target: number,
  rules: Pick<HouseRules, 'buncoPoints' | 'babyPoints' | 'wipeOut'>,
): Roll {
  const hits = dice.filter((die) => die === target).length
  if (hits === 3) return { result: 'bunco', points: rules.buncoPoints }
  if (hits > 0) return { result: 'hit', points: hits }
  if (new Set(dice).size > 1) return { result: 'miss', points: 0 }
  return rules.wipeOut && dice[0] === 1
    ? { result: 'wipe-out', points: 0 }
    : { result: 'baby', points: rules.babyPoints }
}

export function takesTraveler(
  { result }: Pick<Roll, 'result'>,
  { traveler }: Pick<HouseRules, 'traveler'>,
): boolean {
  if (traveler === 'three-of-a-kind') return result !== 'miss' && result !== 'hit'
  return result === traveler
}
