import type { ReactNode } from 'react'
import { Card, Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { Row, Rows } from '@/components/ui/rows'
import { formatDate } from '@/lib/base/text/dates'

import { describeProgress } from '@/lib/features/standings/words'
import type { PublicStandings } from '@/lib/features/story/public'
import { Podium } from './podium'
import { StandingsTable } from './standings-table'

export function PublicStandingsView({
  group,
  season,
  members,
  lastNight,
  children,
}: PublicStandings & { children?: ReactNode }): ReactNode {
  return (
    <main className="grow px-3 py-6">
      <Page
        wide
        title={group}
        lead={
          season &&
          `The ${season.name} standings, after ${describeProgress(season)}${season.withoutWins > 0 ? `, ${season.withoutWins} with no wins written down` : ''}`
        }
      >
        {season ? (
          <>
            <Podium members={members} rankBy={season.rankBy} />
            <StandingsTable caption="Members" lines={members} rankBy={season.rankBy} />
          </>
        ) : (
          <Empty title="No results yet">
            <p>Come back after the first night.</p>
          </Empty>
        )}
        {lastNight && lastNight.prizes.length > 0 && (
          <Card title={`Winners on ${formatDate(lastNight.date, 'short')}`}>
            <Rows>
              {lastNight.prizes.map(({ name, winners }, index) => (
                <Row key={index} title={winners} detail={name} />
              ))}
            </Rows>
          </Card>
        )}
        {children}
      </Page>
    </main>
  )
}
