import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { formatMoney } from '@/lib/base/text/money'
import { seasonName } from '@/lib/bunco/seasons'
import type { GroupRecord } from '@/lib/core/records/group'
import type { SeasonRecord } from '@/lib/core/records/season'
import { rankingChoiceOf } from './words'

export function seasonFormValues(season: SeasonRecord): FormValues {
  const { from, to, minNights, subCards } = season
  // A name that came from the dates is left empty, so that it follows them.
  const name = season.name === seasonName(season) ? '' : season.name
  return formValues({ from, to, rankBy: rankingChoiceOf(season), minNights, subCards, name })
}

export function seasonPrizesFormValues({ prizePlan }: SeasonRecord, group: GroupRecord): FormValues {
  const amounts = (prizePlan?.prizes ?? []).map(({ id, amount }) => [id, formatMoney(amount, group.currency)])
  return formValues({ amounts: Object.fromEntries(amounts), ties: (prizePlan ?? group.prizePlan).ties })
}
