import { Refusal } from '@/lib/base/errors/refusal'
import type { SizeLimit } from '@/lib/base/settings/file-limits'
import { MB } from '@/lib/base/settings/limits'

/** For a whole file. Its bytes say little of the memory that it takes once it is laid out. */
export const GRID_LIMITS = {
  sheets: 1100,
  rows: 50_000,
  columns: 4000,
  cells: 500_000,
  /** In a workbook, counted sheet by sheet. */
  'different values': 100_000,
  characters: 10_000_000,
} as const

/** A phone puts each contact's photo in the file. */
export const CONTACTS_LIMIT: SizeLimit = {
  bytes: 50 * MB,
  refusal: 'That file is over the limit of 5 MB, or 50 MB for a phone’s contacts.',
}

export function checkGridSize(what: keyof typeof GRID_LIMITS, count: number): void {
  if (count > GRID_LIMITS[what])
    throw new Refusal(
      'over-limit',
      `That file is over the limit of ${GRID_LIMITS[what].toLocaleString('en')} ${what}.`,
    )
}
