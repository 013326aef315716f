import type { RankingSettings, Tally } from '@/lib/bunco/standings'
import { amountOf } from '@/lib/cards/words'

const percent = new Intl.NumberFormat('en', { style: 'percent', minimumFractionDigits: 1 })

export function winRate({ wins, losses }: Pick<Tally, 'wins' | 'losses'>): string {
  return wins + losses === 0 ? '–' : percent.format(wins / (wins + losses))
}

/** The figure that decides her rank. */
export function describeLead(tally: Tally, rankBy: RankingSettings['rankBy']): string {
  return rankBy === 'win-rate' ? `${winRate(tally)} won` : amountOf(rankBy, tally[rankBy])
}
