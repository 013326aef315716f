import { formatDate } from '@/lib/base/text/dates'
import type { DateRange } from '@/lib/bunco/dates'
import { DEFAULT_RANKING, type Ranking, type RankingSettings } from '@/lib/bunco/standings'

export const USUAL_RANKING = 'usual'

type RankingChoice = Ranking | typeof USUAL_RANKING

export const RANK_BY_WORDS: Record<RankingChoice, string> = {
  usual: 'Wins, or prizes if we keep no cards',
  wins: 'Wins, then Buncos',
  'win-rate': 'Win rate, then Buncos',
  buncos: 'Buncos, then wins',
  prizes: 'Prizes won',
  'every-prize': 'All prizes won, then wins',
}

export function rankingChoiceOf({ rankBy, rankedBy }: RankingSettings): RankingChoice {
  return rankedBy ?? (rankBy === DEFAULT_RANKING.rankBy ? USUAL_RANKING : rankBy)
}

export const SUB_CARDS_WORDS: Record<RankingSettings['subCards'], string> = {
  apart: 'Listed apart',
  member: 'Count for the member she replaced',
}

export function describeRange({ from, to }: DateRange): string {
  return `${formatDate(from, 'short')} to ${formatDate(to, 'short')}`
}

export function describeRanking(season: DateRange & RankingSettings): string {
  return [
    `${describeRange(season)}.`,
    `Ranked by ${RANK_BY_WORDS[rankingChoiceOf(season)].replace(/^[WPA]/, (letter) => letter.toLowerCase())}.`,
    season.rankedBy === 'prizes' && 'A prize for losing or for the luck of a draw doesn’t count.',
    season.minNights > 1 && `It takes ${season.minNights} nights to get a rank.`,
    season.subCards === 'member' && 'A sub’s card counts for the member she replaced.',
  ]
    .filter(Boolean)
    .join(' ')
}
