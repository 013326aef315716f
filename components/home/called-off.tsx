import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import { formatDate } from '@/lib/base/text/dates'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { postponedOrCancelled, titleOf } from '@/lib/core/words/nights'
import { calledOffSoon } from '@/lib/features/nights/queries'

export function CalledOff({ nights, today }: { nights: NightSummary[]; today: string }): ReactNode {
  return calledOffSoon(nights, today).map((night) => (
    <Notice key={night.id} tone="warning">
      <p>
        <strong>{postponedOrCancelled(night)}:</strong> {titleOf(night)}, on {formatDate(night.date, 'day')}.
      </p>
    </Notice>
  ))
}
