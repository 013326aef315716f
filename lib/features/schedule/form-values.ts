import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { MONTHS } from '@/lib/base/text/dates'
import type { RotaMember } from './queries'

export function wishesFormValues({ blockedMonths, wishedMonths, excused }: RotaMember): FormValues {
  const answerFor = (month: number): string =>
    blockedMonths.includes(month) ? 'blocked' : wishedMonths.includes(month) ? 'wished' : 'fine'
  return formValues({ months: Object.fromEntries(MONTHS.map((month) => [month, answerFor(month)])), excused })
}
