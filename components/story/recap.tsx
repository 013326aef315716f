import type { ReactNode } from 'react'
import { DateTile } from '@/components/nights/night-heading'
import { Movement, Rank } from '@/components/standings/rank'
import { Card } from '@/components/ui/card'
import { LinkRow, Row, Rows } from '@/components/ui/rows'
import type { NightSummary } from '@/lib/nights/summary'
import { describeHosts, describeWhen } from '@/lib/nights/words'
import { nightPath } from '@/lib/site/paths'
import { describeLead } from '@/lib/standings/words'
import type { Recap } from '@/lib/story/recap'

export function RecapLeaders({ season, leaders }: Pick<Required<Recap>, 'season' | 'leaders'>): ReactNode {
  return (
    <Card title={`Leading ${season.name}`}>
      <Rows>
        {leaders.map((leader) => (
          <Row
            key={leader.player}
            title={
              <span className="flex items-center gap-2">
                <Rank rank={leader.rank} /> {leader.name} <Movement places={leader.moved} />
              </span>
            }
          >
            <span className="text-soft">{describeLead(leader, season.rankBy)}</span>
          </Row>
        ))}
      </Rows>
    </Card>
  )
}

export function NextTime({ next }: { next: NightSummary }): ReactNode {
  return (
    <Card title="Next time">
      <Rows>
        <LinkRow
          href={nightPath(next)}
          icon={<DateTile date={next.date} />}
          title={describeWhen(next)}
          detail={describeHosts(next)}
        />
      </Rows>
    </Card>
  )
}
