import { type FormValues, formValues, ticks } from '@/lib/base/forms/form-values'
import type { DependsOn } from '@/lib/base/forms/merge'
import type { NightRecord } from '@/lib/core/records/night'
import { textsOf } from '@/lib/core/records/night-texts'
import { kindChoiceOf } from './kind-choices'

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
