import { type FormValues, formValues, ticks } from '@/lib/base/forms/form-values'
import { MONTHS } from '@/lib/base/text/dates'
import type { Pattern } from '@/lib/bunco/dates'
import { USUAL_TIME } from '@/lib/bunco/presets'
import { coHostessesOf, needsHostess, type NightSummary } from '@/lib/core/records/night-summary'
import { choicesOf } from './pattern'
import type { RotaMember } from './queries'
import type { RotaRow } from './rota-rows'

export function wishesFormValues({ blockedMonths, wishedMonths, excused }: RotaMember): FormValues {
  const answerFor = (month: number): string =>
    blockedMonths.includes(month) ? 'blocked' : wishedMonths.includes(month) ? 'wished' : 'fine'
  return formValues({ months: Object.fromEntries(MONTHS.map((month) => [month, answerFor(month)])), excused })
}

export function patternFormValues(pattern: Pattern): FormValues {
  const { skipMonths, ...choices } = choicesOf(pattern)
  return formValues({
    ...choices,
    months: ticks(MONTHS.filter((month) => !skipMonths.includes(month)).map(String)),
  })
}

export function rotaRowOf(night: NightSummary): RotaRow {
  const hostessId = needsHostess(night) ? null : (night.hosts[0]?.id ?? null)
  return { date: night.date, hostessId, coHostessIds: coHostessesOf(night).join(' ') }
}

/** `time` is for the nights that she adds. */
export function rotaFormValues(nights: NightSummary[]): FormValues {
  return formValues({
    nights: Object.fromEntries(nights.map((night) => [night.id, rotaRowOf(night)])),
    time: nights.at(-1)?.time ?? USUAL_TIME,
  })
}
