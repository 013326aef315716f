import { type FormValues, formValues, ticks } from '@/lib/base/forms/form-values'
import { MONTHS } from '@/lib/base/text/dates'
import type { Pattern } from '@/lib/bunco/dates'
import { choicesOf } from './pattern'
import type { RotaMember } from './queries'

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
