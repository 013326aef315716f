import { counted } from '@/lib/base/text/words'
import { hasRounds, type Score, type TotalsField } from '@/lib/bunco/cards'
import type { CountedRoll } from '@/lib/bunco/play'
import { COUNTS } from '@/lib/bunco/rules'

export const UNITS: Record<TotalsField, [one: string, many: string]> = {
  wins: ['win', 'wins'],
  losses: ['loss', 'losses'],
  satOut: ['round sat out', 'rounds sat out'],
  buncos: ['Bunco', 'Buncos'],
  babies: ['baby', 'babies'],
  wipeOuts: ['wipe-out', 'wipe-outs'],
  takes: ['time with the traveler', 'times with the traveler'],
  points: ['point', 'points'],
}

export const FIELD_LABELS: Record<TotalsField, string> = {
  wins: 'Wins',
  losses: 'Losses',
  satOut: 'Sat out',
  buncos: 'Buncos',
  babies: 'Babies',
  wipeOuts: 'Wipe-outs',
  takes: 'Traveler',
  points: 'Points',
}

export const ROLL_WORDS: Record<CountedRoll, string> = {
  bunco: 'Bunco',
  baby: 'Baby',
  'wipe-out': 'Wipe-out',
}

export function amountOf(field: TotalsField, value: number): string {
  return counted(value, ...UNITS[field])
}

/** "11 wins, 7 losses, 2 Buncos". */
export function describeScore(score: Score): string {
  const rounds = hasRounds(score) ? [amountOf('wins', score.wins), amountOf('losses', score.losses)] : []
  const others = (['satOut', ...COUNTS] as const).flatMap((field) => {
    const value = score[field]
    return value ? amountOf(field, value) : []
  })
  return [...rounds, ...others].join(', ') || 'nothing'
}
