import { ClipboardPen } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { LinkRow, Rows } from '@/components/ui/rows'
import { formatDate } from '@/lib/base/text/dates'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { postponedOrCancelled, titleOf } from '@/lib/core/words/nights'
import { calledOffSoon } from '@/lib/features/nights/queries'
import { groupPath, nightPath } from '@/lib/web/paths'

export function CalledOff({ nights, today }: { nights: NightSummary[]; today: string }): ReactNode {
  return calledOffSoon(nights, today).map((night) => (
    <Notice key={night.id} tone="warning">
      <p>
        <strong>{postponedOrCancelled(night)}:</strong> {titleOf(night)}, on {formatDate(night.date, 'day')}.
      </p>
    </Notice>
  ))
}

/** However many they are, they take one line. */
export function UnclosedNights({ nights }: { nights: NightSummary[] }): ReactNode {
  const latest = nights.at(-1)
  return (
    latest && (
      <Card>
        <Rows>
          <LinkRow
            href={nights.length > 1 ? groupPath(latest.groupId, 'nights') : nightPath(latest)}
            icon={<ClipboardPen />}
            title="Not closed yet"
            detail={
              nights.length > 1
                ? `${nights.length} nights, the latest on ${formatDate(latest.date, 'day')}`
                : formatDate(latest.date, 'day')
            }
          />
        </Rows>
      </Card>
    )
  )
}
