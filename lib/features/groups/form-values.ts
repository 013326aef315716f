import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import type { GroupRecord } from '@/lib/core/records/group'

export function groupFormValues({ name, timeZone, currency, silenceIsYes }: GroupRecord): FormValues {
  return formValues({ name, timeZone, currency, silenceIsYes: `${silenceIsYes}` })
}

export function ownPlayerFormValues(playerId: string | null | undefined): FormValues {
  return formValues({ playerId })
}
