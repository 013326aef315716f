import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { LinkRow, Rows } from '@/components/ui/rows'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { listEarlierDebts } from '@/lib/features/kitty/queries'
import { nightPath } from '@/lib/web/paths'

/** Those who are here and have not paid for a recent night. Each row leads to where that is ticked. */
export async function EarlierDebts({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const debts = await listEarlierDebts(viewer, night)
  if (debts.length === 0) return null
  return (
    <Card title="Still owed from before">
      <Rows>
        {debts.map(({ night: earlier, line }) => (
          <LinkRow
            key={earlier.id + line.player}
            href={nightPath(earlier, 'money')}
            title={`${line.name} owes ${formatMoney(outstanding(line), earlier.currency)}`}
            detail={`For ${formatDate(earlier.date, 'day')}`}
          />
        ))}
      </Rows>
    </Card>
  )
}
