import type { ReactNode } from 'react'
import { PrizeList } from '@/components/prizes/prize-list'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import type { NightRecord } from '@/lib/nights/record'
import { settlementOf } from '@/lib/nights/results'
import { nightPath } from '@/lib/site/paths'
import { formatDate } from '@/lib/text/dates'

export function LastNight({ night }: { night: NightRecord }): ReactNode {
  return (
    <Card title={`Winners on ${formatDate(night.date, 'short')}`}>
      <PrizeList night={night} outcomes={settlementOf(night).outcomes} />
      <ButtonLink look="quiet" href={nightPath(night)}>
        See everyone’s card
      </ButtonLink>
    </Card>
  )
}
