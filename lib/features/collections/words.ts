import type { CollectionKind } from '@/lib/base/generated/client'
import { formatMoney } from '@/lib/base/text/money'
import { capitalized } from '@/lib/base/text/words'
import type { Total } from '@/lib/features/kitty/totals'

export const COLLECTION_WORDS: Record<CollectionKind, string> = {
  dues: 'Dues for a season',
  share: 'A share of each pot',
  gift: 'A one-off collection',
  fundraiser: 'A fundraiser',
}

export function figuresOf({ collection: { kind }, book, raised, spent }: Total): Record<string, string> {
  const money = (amount: number): string => formatMoney(amount, book.currency)
  if (kind === 'fundraiser')
    return { 'Taken in': money(raised), Costs: money(spent), Raised: money(raised - spent) }
  return {
    [kind === 'share' ? 'Set aside' : 'Collected']: money(raised),
    Spent: money(spent),
    [spent > raised ? 'From the kitty' : 'Left']: money(Math.abs(raised - spent)),
  }
}

/** "Collected $120, spent $45, left $75". */
export function describeTotal(total: Total): string {
  const figures = Object.entries(figuresOf(total)).slice(0, total.spent > 0 ? undefined : 1)
  return capitalized(figures.map(([label, amount]) => `${label.toLowerCase()} ${amount}`).join(', '))
}
