import { nested } from '@/lib/base/forms/form-data'
import { SHOWN_FIELD, TOLD_FIELD } from '@/lib/base/forms/state'
import { savingMerged } from '@/lib/base/forms/stored-form'
import { prizePlanFormValues } from '@/lib/features/house-rules/form-values'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { prizePlanSchema } from '@/lib/features/house-rules/schema'

/** The group's form of prizes as it is now. `save` sends it, however much later, with some fields typed over. */
export async function openPrizeForm(group) {
  const { prizePlan, currency } = (await group.manage()).group
  const [shown, schema] = [prizePlanFormValues(prizePlan, currency), prizePlanSchema({ currency })]
  return {
    prizeFields: prizePlan.prizes.map(({ id }) => `prizes.${id}.amount`),
    /** `told` is from the clash that her last try met. */
    save: (typed, told = {}) =>
      savingMerged(
        { ...shown, ...typed, [SHOWN_FIELD]: JSON.stringify(shown), [TOLD_FIELD]: JSON.stringify(told) },
        (values) => schema.safeParse(nested(values)).success,
        async (values) =>
          reviseGroupRules(await group.manage(), { ...schema.parse(nested(values)), form: 'prizes' }),
      ),
  }
}
