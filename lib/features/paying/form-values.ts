import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import type { PayNames } from '@/lib/core/records/stored-json'

export function payNamesFormValues(names: PayNames): FormValues {
  return formValues(names)
}

export function treasurerFormValues(playerId: string | undefined): FormValues {
  return formValues({ playerId })
}
