import type { Source } from '@/lib/base/spreadsheets/grid'
import { type PeopleReading, readPeopleFrom } from './people'
import { readResults, type ResultsReading } from './results'
import type { ImportOptions } from './schema'

/** `rounds` is the group's usual number. */
export type Upload = { bytes: Uint8Array<ArrayBuffer>; options: ImportOptions; rounds: number }

/** What a file says, before it is set against the group. */
export type Reading = PeopleReading | ResultsReading

export function readingOf(source: Source, options: ImportOptions, rounds: number): Reading {
  return options.kind === 'people'
    ? readPeopleFrom(source, options)
    : readResults(source, { ...options, rounds })
}
