import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { formatMoney } from '@/lib/base/text/money'
import type { GroupRecord } from '@/lib/core/records/group'
import type { CollectionRecord } from '@/lib/features/kitty/funds'

export function collectionFormValues(
  { id, name, collectorId }: CollectionRecord,
  { prizePlan, currency }: GroupRecord,
): FormValues {
  const share = prizePlan.setAside.find(({ collectionId }) => collectionId === id)
  return formValues({
    name,
    collectorId,
    each: share && 'each' in share ? formatMoney(share.each, currency) : '',
    percent: share && 'percent' in share ? share.percent : '',
  })
}
