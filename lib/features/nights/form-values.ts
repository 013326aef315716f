import { type FormValues, formValues, ticks } from '@/lib/base/forms/form-values'
import type { DependsOn } from '@/lib/base/forms/merge'
import type { NightRecord } from '@/lib/core/records/night'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { textsOf } from '@/lib/core/records/night-texts'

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

/** An address becomes the hostess's own, so one that was typed for Ann must not be saved for Bea. */
export const VENUE_DEPENDS_ON: DependsOn = { address: ['hostessId', 'where'], place: ['where'] }

export function nightFormValues(night: NightRecord): FormValues {
  const { date, time, hosts, atHome, place, directions } = night
  const [hostessId, ...coHostessIds] = hosts.map(({ id }) => id)
  return formValues({
    date,
    time,
    hostessId,
    coHostessIds: ticks(coHostessIds),
    where: atHome ? 'home' : 'elsewhere',
    address: atHome ? place : '',
    place: atHome ? '' : place,
    directions,
    ...textsOf(night),
    kind: kindChoiceOf(night),
  })
}
