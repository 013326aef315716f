import type { NightSummary } from '@/lib/core/records/night-summary'

type Sort = Pick<NightSummary, 'kind' | 'counts' | 'isTurn'>

/** What the night's form offers, as one list. */
export const KIND_CHOICES = {
  game: { label: 'Bunco', kind: 'game', counts: true, isTurn: true },
  fun: { label: 'Bunco, just for fun', kind: 'game', counts: false, isTurn: true },
  club: { label: 'Club day, with no hostess', kind: 'club', counts: true, isTurn: true },
  party: { label: 'A party, with no game', kind: 'party', counts: false, isTurn: false },
  'party-turn': { label: 'A party, as her turn to host', kind: 'party', counts: false, isTurn: true },
  fundraiser: { label: 'A fundraiser', kind: 'fundraiser', counts: false, isTurn: false },
} as const satisfies Record<string, Sort & { label: string }>

export type KindChoice = keyof typeof KIND_CHOICES

export function kindChoiceOf({ kind = 'game', counts = true, isTurn }: Partial<Sort>): KindChoice {
  if (kind === 'party') return isTurn ? 'party-turn' : 'party'
  return kind === 'game' && !counts ? 'fun' : kind
}
