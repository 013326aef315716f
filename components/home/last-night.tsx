import { MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { PrizeList } from '@/components/prizes/prize-list'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { allowed } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import type { NightRecord } from '@/lib/nights/record'
import { settlementOf } from '@/lib/nights/results'
import { nightPath } from '@/lib/site/paths'
import { formatDate } from '@/lib/text/dates'

export function LastNight({ viewer, night }: { viewer: Viewer; night: NightRecord }): ReactNode {
  return (
    <Card title={`Winners on ${formatDate(night.date, 'short')}`}>
      <PrizeList night={night} outcomes={settlementOf(night).outcomes} />
      {allowed(viewer, 'see-group') && (
        <ButtonLink look="secondary" href={nightPath(night, 'recap')}>
          <MessageCircle /> Share the recap
        </ButtonLink>
      )}
      <ButtonLink look="quiet" href={nightPath(night)}>
        See everyone’s card
      </ButtonLink>
    </Card>
  )
}
