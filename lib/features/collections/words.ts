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

/** What it should have, and the kitty has no cash for. */
export function owedByKitty({ raised, spent, left }: Total): number {
  return left === null ? 0 : raised - spent - left
}

export function figuresOf(total: Total): Record<string, string> {
  const { collection, book, raised, spent, left } = total
  const { kind } = collection
  const money = (amount: number): string => formatMoney(amount, book.currency)
  if (kind === 'fundraiser')
    return { 'Taken in': money(raised), Costs: money(spent), Raised: money(raised - spent) }
  return {
    [kind === 'share' ? 'Set aside' : 'Collected']: money(raised),
    Spent: money(spent),
    ...(owedByKitty(total) > 0 && { 'Owed by the kitty': money(owedByKitty(total)) }),
    ...(left !== null && { [left < 0 ? 'From the kitty' : 'Left']: money(Math.abs(left)) }),
  }
}

/** "Collected $120, spent $45, left $75". */
export function describeTotal(total: Total): string {
  const isUntouched = total.spent === 0 && owedByKitty(total) === 0
  const figures = Object.entries(figuresOf(total)).slice(0, isUntouched ? 1 : undefined)
  return capitalized(figures.map(([label, amount]) => `${label.toLowerCase()} ${amount}`).join(', '))
}
