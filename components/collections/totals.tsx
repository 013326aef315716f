import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { FirstFew, LinkRow } from '@/components/ui/rows'
import { describeTotal } from '@/lib/features/collections/words'
import type { Total } from '@/lib/features/kitty/totals'
import { collectionPath } from '@/lib/web/paths'

export function CollectionTotals({ title, totals }: { title: string; totals: Total[] }): ReactNode {
  if (totals.length === 0) return null
  const rows = totals.map((total) => (
    <LinkRow
      key={total.collection.id}
      href={collectionPath(total.collection)}
      title={total.collection.name}
      detail={describeTotal(total)}
    />
  ))
  return (
    <Card title={title}>
      <FirstFew rows={rows} shown={8} more="Earlier collections" />
    </Card>
  )
}
