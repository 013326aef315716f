import { type Card, isFull, isPointsOnly } from './cards'
import type { Category } from './prizes'

export type ScoredCategory = Exclude<Category, 'traveler' | 'named' | 'draw'>

/** `figure` is what they lead with, such as their 13 wins. */
export type Leaders = {
  players: string[]
  figure: number | null
  /** Those who had as many wins, and fewer Buncos. */
  fewerBuncos?: string[]
}

const MEASURES = {
  'most-wins': { field: 'wins', best: 'highest' },
  'most-losses': { field: 'losses', best: 'highest' },
  'most-buncos': { field: 'buncos', best: 'highest' },
  'most-babies': { field: 'babies', best: 'highest' },
  'most-wipe-outs': { field: 'wipeOuts', best: 'highest' },
  'most-takes': { field: 'takes', best: 'highest' },
  'high-score': { field: 'points', best: 'highest' },
  'fewest-wins': { field: 'wins', best: 'lowest' },
  'low-score': { field: 'points', best: 'lowest' },
} as const

export function playersOf(cards: Card[]): string[] {
  return cards.map((card) => card.player).sort()
}

export function leadersIn(category: ScoredCategory, cards: Card[], rounds: number): Leaders {
  // Leaving early is no way to have the fewest of anything, or to break even.
  const fullCards = cards.filter((card) => isFull(card, rounds))
  if (category === 'even') {
    return {
      players: playersOf(fullCards.filter((card) => Math.abs(card.wins - card.losses) <= 1)),
      figure: null,
    }
  }

  const { field, best } = MEASURES[category]
  const byPoints = field === 'points' ? cards.filter((card) => isPointsOnly(card) && !card.playedPart) : []
  const contenders =
    best === 'highest' ? cards.filter((card) => (card[field] ?? 0) >= 1) : [...fullCards, ...byPoints]
  const figures = contenders.flatMap((card) => card[field] ?? [])
  if (figures.length === 0) return { players: [], figure: null }
  const figure = best === 'highest' ? Math.max(...figures) : Math.min(...figures)
  return { players: playersOf(contenders.filter((card) => card[field] === figure)), figure }
}

/** Of those level on wins, only those with the most Buncos still lead. */
export function byBuncos({ players, figure }: Leaders, cards: Card[]): Leaders {
  const leaders = new Set(players)
  const level = cards.filter(({ player }) => leaders.has(player))
  const most = Math.max(...level.map(({ buncos }) => buncos))
  return {
    players: playersOf(level.filter(({ buncos }) => buncos === most)),
    figure,
    fewerBuncos: playersOf(level.filter(({ buncos }) => buncos < most)),
  }
}
