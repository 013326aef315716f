import { type Card, isFull, isPointsOnly } from './cards'
import { type Category, FIGURE_OF } from './prizes'

type ScoredCategory = Exclude<Category, 'traveler' | 'named' | 'draw'>

/** `figure` is what they lead with, such as their 13 wins. */
export type Leaders = {
  players: string[]
  figure: number | null
  /** Those who had as many wins, and fewer Buncos. */
  fewerBuncos?: string[]
}

export function playersOf(cards: Card[]): string[] {
  return cards.map((card) => card.player).sort()
}

export function leadersIn(category: ScoredCategory, cards: Card[], rounds: number): Leaders {
  // Leaving early is no way to have the fewest of anything, or to break even.
  const fullCards = cards.filter((card) => isFull(card, rounds))
  const field = FIGURE_OF[category]
  // Breaking even is the one category that no single figure decides.
  if (!field) {
    return {
      players: playersOf(fullCards.filter((card) => Math.abs(card.wins - card.losses) <= 1)),
      figure: null,
    }
  }

  const lowestWins = category === 'fewest-wins' || category === 'low-score'
  const byPoints = field === 'points' ? cards.filter((card) => isPointsOnly(card) && !card.playedPart) : []
  const contenders = lowestWins
    ? [...fullCards, ...byPoints]
    : cards.filter((card) => (card[field] ?? 0) >= 1)
  const figures = contenders.flatMap((card) => card[field] ?? [])
  if (figures.length === 0) return { players: [], figure: null }
  const figure = lowestWins ? Math.min(...figures) : Math.max(...figures)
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
