import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import type { NoticePlan } from '@/lib/core/records/stored-json'
import { daysFor, SCHEDULED_STEPS } from './schedule'

export function noticePlanFormValues(plan: NoticePlan): FormValues {
  return formValues({
    days: Object.fromEntries(SCHEDULED_STEPS.map((name) => [name, daysFor(name, plan)])),
    subs: plan.subsInOrder ? 'in-order' : 'at-once',
  })
}
