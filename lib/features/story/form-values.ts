import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import type { PublicPerson } from './public'

export function publicNamesFormValues(people: PublicPerson[]): FormValues {
  return formValues({ names: Object.fromEntries(people.map(({ id, shown }) => [id, shown])) })
}
