import { type FormValues, formValues, ticks } from '@/lib/base/forms/form-values'
import { formatMoney } from '@/lib/base/text/money'
import type { Prize, PrizePlan } from '@/lib/bunco/prizes'
import type { HouseRules } from '@/lib/bunco/rules'

export function rulesFormValues(rules: HouseRules): FormValues {
  return formValues({
    ...rules,
    partners: `${rules.partners}`,
    targets: rules.targets.join(', '),
    counts: ticks(rules.counts.filter((count) => count !== 'buncos')),
    tableNames: rules.tableNames.join(', '),
  })
}

function worthOf({ percent, amount, reward }: Prize, currency: string): string {
  if (percent) return `${percent}%`
  return amount || reward !== 'gift' ? formatMoney(amount, currency) : ''
}

export function prizePlanFormValues({ prizes, setAside, ...plan }: PrizePlan, currency: string): FormValues {
  return formValues({
    ...plan,
    buyIn: formatMoney(plan.buyIn, currency),
    unit: formatMoney(plan.unit, currency),
    subOwes: `${plan.subOwes}`,
    prizes: Object.fromEntries(
      prizes.map((prize) => {
        const { id, name, category, reward, gift } = prize
        return [id, { name, category, reward, amount: worthOf(prize, currency), gift }]
      }),
    ),
  })
}
