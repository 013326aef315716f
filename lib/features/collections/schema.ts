import { z } from 'zod'
import { id, line, optional, optionalId, text, wholeNumber } from '@/lib/base/forms/fields'
import type { ShareSize } from '@/lib/bunco/prizes'
import { someMoney } from '@/lib/features/kitty/schema'

/** A share's size as it is typed, in one box or the other. */
export type TypedShare = { each?: number | null; percent?: number | null }

export function sizeOf({ each, percent }: TypedShare): ShareSize | null {
  return each ? { each } : percent ? { percent } : null
}

const NAMED = { name: line('Say what it is for.'), collectorId: id }

const percent = text
  .transform((typed): string | undefined => typed.replace('%', ''))
  .pipe(wholeNumber(1, 100))

function shareFields(currency: string): Record<keyof TypedShare, z.ZodType<number | null>> {
  return { each: optional(someMoney(currency)), percent: optional(percent) }
}

const hasOneSize = ({ each, percent }: TypedShare): boolean => !each || !percent
const ONE_SIZE = { path: ['percent'], error: 'Fill in an amount or a percentage, not both.' }

export type NewCollection = { name: string; collectorId: string | null } & (
  | { kind: 'dues'; amount: number; seasonId: string }
  | { kind: 'gift'; amount: number; forPlayerId: string | null }
  | ({ kind: 'share' } & TypedShare)
)

export function newCollectionSchema({ currency }: { currency: string }): z.ZodType<NewCollection> {
  return z.discriminatedUnion(
    'kind',
    [
      z.object({ ...NAMED, kind: z.literal('dues'), amount: someMoney(currency), seasonId: id }),
      z.object({ ...NAMED, kind: z.literal('gift'), amount: someMoney(currency), forPlayerId: optionalId }),
      z
        .object({ ...NAMED, kind: z.literal('share'), ...shareFields(currency) })
        .refine(hasOneSize, ONE_SIZE)
        .refine(sizeOf, { path: ['each'], error: 'Fill in an amount or a percentage.' }),
    ],
    'Choose one.',
  )
}

export type CollectionDetails = {
  collectionId: string
  name: string
  collectorId: string | null
} & TypedShare

export function collectionDetailsSchema({ currency }: { currency: string }): z.ZodType<CollectionDetails> {
  return z
    .object({ ...NAMED, collectionId: id, collectorId: optionalId, ...shareFields(currency) })
    .refine(hasOneSize, ONE_SIZE)
}
