import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import type { Collection } from '@/lib/base/generated/client'
import { formatMoney } from '@/lib/base/text/money'

type Saved = Pick<Collection, 'name' | 'about' | 'amount' | 'places' | 'collectorId'>

/** Empty until it has been set up, which two people may be doing at once. */
export function fundraiserFormValues(saved: Saved | null | undefined, currency: string): FormValues {
  if (!saved) return {}
  const { name, about, amount, places, collectorId } = saved
  return formValues({ name, about, amount: formatMoney(amount, currency), places, collectorId })
}
