import type { ReactNode } from 'react'
import { Select } from '@/components/ui/fields'
import { personOptions } from '@/components/ui/options'
import { formatMoney } from '@/lib/base/text/money'
import type { Spendable } from '@/lib/features/kitty/totals'

/** For a form that spends: what there is, and the choice of where it comes from. */
export function SpendFrom({
  spendable: { funds, rest },
  currency,
  label,
}: {
  spendable: Spendable
  currency: string
  label: string
}): ReactNode {
  if (funds.length === 0)
    return <p className="text-soft">The kitty has {formatMoney(rest, currency)} to spend.</p>
  const withAmount = (name: string, amount: number): string => `${name} (${formatMoney(amount, currency)})`
  return (
    <Select
      name="collectionId"
      label={label}
      options={personOptions(
        funds.map(({ id, name, left }) => ({ id, name: withAmount(name, left) })),
        withAmount('The rest of the kitty', rest),
      )}
    />
  )
}
