import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { LinkRow, Rows } from '@/components/ui/rows'
import type { NightSummary } from '@/lib/nights/summary'
import { describeHosts } from '@/lib/nights/words'
import { nightPath } from '@/lib/site/paths'
import { formatDate } from '@/lib/text/dates'
import { DateTile, NightBadges } from './night-heading'

function byHeading(nights: NightSummary[], today: string): Map<string, NightSummary[]> {
  const isComing = ({ date, status }: NightSummary): boolean => date >= today && status !== 'closed'
  const sections = new Map<string, NightSummary[]>()
  for (const night of [...nights.filter(isComing), ...nights.filter((night) => !isComing(night)).reverse()]) {
    const heading = isComing(night) ? 'Coming up' : night.date.slice(0, 4)
    sections.set(heading, [...(sections.get(heading) ?? []), night])
  }
  return sections
}

export function NightList({ nights, today }: { nights: NightSummary[]; today: string }): ReactNode {
  return [...byHeading(nights, today)].map(([heading, section]) => (
    <Card key={heading} title={heading}>
      <Rows>
        {section.map((night) => (
          <LinkRow
            key={night.id}
            href={nightPath(night)}
            icon={<DateTile date={night.date} />}
            title={
              <>
                {formatDate(night.date, 'day')} <NightBadges night={night} today={today} />
              </>
            }
            detail={[describeHosts(night), night.theme].filter(Boolean).join(' · ')}
          />
        ))}
      </Rows>
    </Card>
  ))
}
