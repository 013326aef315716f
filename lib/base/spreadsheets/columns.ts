import { groupsOf } from '@/lib/base/lists'
import { type CellKind, isNothing, kindOf } from './cell-kinds'
import { type Grid, widthOf } from './grid'

/** What there is to judge a column by. `values` and `kinds` are of the cells that hold something. */
export type Column = { index: number; heading: string; words: string; values: string[]; kinds: CellKind[] }

const VALUES_JUDGED = 60
const LONGEST_HEADING = 200

/** A heading as lower-case words with single spaces between them. "$" and "%" are words too. */
export function wordsIn(heading: string): string {
  const spaced = heading
    .slice(0, LONGEST_HEADING)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
  return (spaced.toLowerCase().match(/\p{L}+|\d+|[\p{Sc}%#]/gu) ?? []).join(' ')
}

export function columnsOf(header: string[], body: Grid): Column[] {
  const columns = Array.from({ length: Math.max(header.length, widthOf(body)) }, (_, index): Column => {
    const heading = header[index] ?? ''
    return { index, heading, words: wordsIn(heading), values: [], kinds: [] }
  })
  for (const cells of body)
    cells.forEach((cell, index) => {
      const column = columns[index]
      if (!column || column.values.length >= VALUES_JUDGED || isNothing(cell)) return
      column.values.push(cell)
      column.kinds.push(kindOf(cell))
    })
  return columns
}

/** From 0 to 1, and 0 of nothing. */
export function shareWhere<T>(items: T[], holds: (item: T) => unknown): number {
  return items.filter((item) => holds(item)).length / (items.length || 1)
}

export function shareOf(column: Column, ...kinds: CellKind[]): number {
  return shareWhere(column.kinds, (kind) => kinds.includes(kind))
}

export function isMostly(column: Column, ...kinds: CellKind[]): boolean {
  return shareOf(column, ...kinds) >= 0.5
}

/** The best first, and among equals the earliest. */
export function ranked<T>(items: T[], scoreOf: (item: T) => number): { item: T; score: number }[] {
  return items.map((item) => ({ item, score: scoreOf(item) })).sort((one, other) => other.score - one.score)
}

/** The value that most have, and how many have it. */
export function commonest<T>(values: T[]): { value: T | undefined; count: number } {
  const [best] = ranked(
    groupsOf(values, (value) => value),
    ({ length }) => length,
  )
  return { value: best?.item[0], count: best?.score ?? 0 }
}
