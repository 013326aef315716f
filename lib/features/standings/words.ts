import { counted } from '@/lib/base/text/words'
import type { Settlement } from '@/lib/bunco/settle'
import { prizesThatCount, type RankColumn, type Tally } from '@/lib/bunco/standings'
import { amountOf } from '@/lib/core/words/cards'

const percent = new Intl.NumberFormat('en', { style: 'percent', minimumFractionDigits: 1 })

export function winRate({ wins, losses }: Pick<Tally, 'wins' | 'losses'>): string {
  return wins + losses === 0 ? '–' : percent.format(wins / (wins + losses))
}

/** The figure that decides her rank. */
export function describeLead(tally: Tally, rankBy: RankColumn): string {
  if (rankBy === 'prizes') return counted(prizesThatCount(tally), 'prize')
  return rankBy === 'win-rate' ? `${winRate(tally)} won` : amountOf(rankBy, tally[rankBy])
}

/** Why players who are level do not share a rank. */
export function describeRollOffs({ outcomes }: Settlement, nameOf: (player: string) => string): string[] {
  return outcomes
    .filter(({ prize, status }) => prize.category === 'high-score' && status === 'decided')
    .map(({ prize, winners: [winner = ''] }) => `${nameOf(winner)} won the roll-off for ${prize.name}.`)
}
