import type { NightKind } from '@/lib/base/generated/client'

type Traits = {
  /** There are cards, tables and winners. */
  hasGame: boolean
  hasHostess: boolean
  /** Each member has a seat of her own, which a sub can take. */
  takesSubs: boolean
  /** A member who has said nothing is taken to be coming. */
  expectsMembers: boolean
  /** Members say how many guests they bring, and the kitty can pay the costs. */
  takesGuests: boolean
  /** Anyone can book a place on a public page, where members would otherwise answer an invitation. */
  hasSignUp: boolean
  /** It has none of the group's usual money, and messages call it by its kind. */
  isSpecial: boolean
}

const NONE: Traits = {
  hasGame: false,
  hasHostess: false,
  takesSubs: false,
  expectsMembers: false,
  takesGuests: false,
  hasSignUp: false,
  isSpecial: false,
}

/** What each kind of night allows. Code asks for a trait, and never for a kind. */
const NIGHT_KINDS: Record<NightKind, Traits> = {
  game: { ...NONE, hasGame: true, hasHostess: true, takesSubs: true, expectsMembers: true },
  club: { ...NONE, hasGame: true },
  party: { ...NONE, hasHostess: true, expectsMembers: true, takesGuests: true, isSpecial: true },
  fundraiser: { ...NONE, hasGame: true, hasHostess: true, hasSignUp: true, isSpecial: true },
}

export function traitsOf({ kind }: { kind: NightKind }): Traits {
  return NIGHT_KINDS[kind]
}

/** For a query. */
export function kindsWhere(trait: keyof Traits, value = true): NightKind[] {
  return (Object.keys(NIGHT_KINDS) as NightKind[]).filter((kind) => NIGHT_KINDS[kind][trait] === value)
}
