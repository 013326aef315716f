import type { Count } from './rules'

/** Won, lost, sat out, or not marked. */
export const MARKS = ['W', 'L', 'S', '-'] as const
export type Mark = (typeof MARKS)[number]

/** Null is "not written down here", which is not the same as 0. */
export type Counts = Record<Count, number | null>

/** A card kept round by round: `marks` has one character for each round. */
export type MarkedCard = Counts & { marks: string }

export const COUNT_LIMITS: Record<Count, number> = {
  buncos: 99,
  babies: 99,
  wipeOuts: 99,
  takes: 99,
  points: 99_999,
}

export const UNMARKED_CARD: MarkedCard = {
  marks: '',
  buncos: null,
  babies: null,
  wipeOuts: null,
  takes: null,
  points: null,
}

export type CardChange =
  | { kind: 'mark'; round: number; mark: Mark }
  | { kind: 'count'; count: Exclude<Count, 'points'>; by: 1 | -1 }
  | { kind: 'points'; points: number | null }

/** The phone makes the id, so that a retry can be told from a second tap. */
export type CardOperation = CardChange & { id: string }

export function markAt(marks: string, round: number): Mark {
  const mark = marks[round - 1]
  return mark === 'W' || mark === 'L' || mark === 'S' ? mark : '-'
}

export function countMarks(marks: string, mark: Mark): number {
  let count = 0
  for (const each of marks) if (each === mark) count += 1
  return count
}

/** The phone and the server both run this, so a tap shows at once exactly what will be stored. */
export function applyChange(card: MarkedCard, change: CardChange): MarkedCard {
  switch (change.kind) {
    case 'mark': {
      const before = card.marks.slice(0, change.round - 1).padEnd(change.round - 1, '-')
      return { ...card, marks: (before + change.mark + card.marks.slice(change.round)).replace(/-+$/, '') }
    }
    case 'count': {
      const value = (card[change.count] ?? 0) + change.by
      return { ...card, [change.count]: Math.min(Math.max(value, 0), COUNT_LIMITS[change.count]) }
    }
    case 'points':
      return { ...card, points: change.points }
  }
}
